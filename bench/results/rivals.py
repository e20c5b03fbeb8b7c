"""Ranks each document's phrases with YAKE or KeyBERT. Reads {"method", "documents": [{"text", "chunks"}]} as JSON."""

import json
import sys
from collections import Counter

TOP = 15
# KeyBERT encodes every candidate, and a full paper has thousands.
MOST_CANDIDATES = 100


def with_yake(documents):
    import yake

    extractor = yake.KeywordExtractor(lan="en", n=3, top=TOP)
    return [extractor.extract_keywords(document["text"]) for document in documents]


def with_keybert(documents):
    from keybert import KeyBERT
    from sklearn.feature_extraction.text import CountVectorizer

    ngrams = CountVectorizer(ngram_range=(1, 2), stop_words="english").build_analyzer()
    candidates = {}
    for document in documents:
        counts = Counter(document.get("chunks") or ngrams(document["text"]))
        candidates[document["text"]] = [phrase for phrase, _ in counts.most_common(MOST_CANDIDATES)]

    model = KeyBERT("sentence-transformers/all-MiniLM-L6-v2")
    texts = [document["text"] for document in documents]
    rankings = model.extract_keywords(texts, vectorizer=CountVectorizer(analyzer=candidates.get), top_n=TOP)
    # KeyBERT unwraps the answer for a single document.
    return [rankings] if len(texts) == 1 else rankings


request = json.load(sys.stdin)
rank = {"yake": with_yake, "keybert": with_keybert}[request["method"]]
print(json.dumps([[phrase for phrase, _ in ranking] for ranking in rank(request["documents"])]))
