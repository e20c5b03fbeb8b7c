"""Fits the corextopic package to a matrix. Reads {"words", "documents", "anchors", "rounds", "seeds"} as JSON."""

import json
import sys

import scipy.sparse
from corextopic.corextopic import Corex

request = json.load(sys.stdin)
matrix = scipy.sparse.lil_matrix((len(request["documents"]), request["words"]), dtype=int)
for row, words in enumerate(request["documents"]):
    matrix[row, words] = 1

anchors = [words for words in request["anchors"] if words]


def total_correlation(seed):
    model = Corex(n_hidden=len(request["anchors"]), max_iter=request["rounds"], seed=seed)
    return float(model.fit(matrix.tocsr(), anchors=anchors or None, anchor_strength=2).tc)


print(json.dumps([total_correlation(seed) for seed in request["seeds"]]))
