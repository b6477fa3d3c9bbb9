"""Compare the 8-bit graphs that gleanery builds with transformers' own models, in float32.

python benchmarks/search_models.py      # needs torch and transformers beside gleanery
"""

import csv
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from gleanery.index.models.encoder import Encoder
from gleanery.index.models.hub import model_folder

QUESTIONS = Path(__file__).with_name("retrieval_questions.csv")
EMBEDDERS = ["ibm-granite/granite-embedding-107m-multilingual", "intfloat/e5-small-v2"]
RERANKERS = ["cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "cross-encoder/ms-marco-MiniLM-L6-v2"]


def both(name: str, kind: type, inputs: list[tuple[str, ...]]) -> list[tuple[np.ndarray, ...]]:
    folder = model_folder(name)
    ours, tokenizer = Encoder(folder, threads=1), AutoTokenizer.from_pretrained(folder)
    theirs = kind.from_pretrained(folder, dtype=torch.float32)
    with torch.no_grad():
        return [
            (ours(*texts), theirs(**tokenizer(*texts, return_tensors="pt"))[0][0].numpy())
            for texts in inputs
        ]


def main() -> None:
    with QUESTIONS.open(encoding="utf-8") as file:
        texts = [row["question"] for row in csv.DictReader(file)][::4]
    for name in EMBEDDERS:
        firsts = [(a[0], b[0]) for a, b in both(name, AutoModel, [(text,) for text in texts])]
        cosines = [a @ b / np.linalg.norm(a) / np.linalg.norm(b) for a, b in firsts]
        print(f"{name}: cosine {np.mean(cosines):.3f} on average, {min(cosines):.3f} at least")
    pairs = [(text, texts[at - at % 2]) for at, text in enumerate(texts)]
    for name in RERANKERS:
        scores = np.array(both(name, AutoModelForSequenceClassification, pairs))[:, :, 0].T
        print(f"{name}: scores correlate by {np.corrcoef(scores)[0, 1]:.3f}")


if __name__ == "__main__":
    main()
