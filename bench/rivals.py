"""Times KeyBERT and YAKE, loaded and warm, on each text. Reads {warmUp, texts, threads}; prints milliseconds."""

import json
import sys
import time

import torch
import yake
from keybert import KeyBERT
from sentence_transformers import SentenceTransformer

job = json.load(sys.stdin)
torch.set_num_threads(job["threads"])
keybert = KeyBERT(SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu"))
rivals = {
    "KeyBERT": lambda text: keybert.extract_keywords(text, keyphrase_ngram_range=(1, 2), top_n=10),
    "YAKE": yake.KeywordExtractor(lan="en", n=3, top=10).extract_keywords,
}


def milliseconds(extract, text):
    began = time.perf_counter()
    if not extract(text):
        sys.exit("A rival found no keyphrases.")
    return 1000 * (time.perf_counter() - began)


for extract in rivals.values():
    extract(job["warmUp"])
print(json.dumps({name: [milliseconds(extract, text) for text in job["texts"]] for name, extract in rivals.items()}))
