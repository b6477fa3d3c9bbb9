"""Compare the 8-bit graphs that gleanery builds with transformers' own models in float32.

python benchmarks/search_models.py reference FILE.npz    # in the environment envs/torch.yaml
python benchmarks/search_models.py compare FILE.npz      # in gleanery's own
"""

import csv
import sys
from pathlib import Path

import numpy as np

EMBEDDER = "ibm-granite/granite-embedding-107m-multilingual"
RERANKERS = ["cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "cross-encoder/ms-marco-MiniLM-L6-v2"]

with Path(__file__).with_name("retrieval_questions.csv").open(encoding="utf-8") as file:
    TEXTS = [row["question"] for row in csv.DictReader(file)][::4]
PAIRS = [(text, TEXTS[at - at % 2]) for at, text in enumerate(TEXTS)]


def reference(path: Path) -> None:
    import torch
    from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

    def outputs(name: str, kind: type, inputs: list[tuple[str, ...]]) -> np.ndarray:
        tokenizer = AutoTokenizer.from_pretrained(name)
        model = kind.from_pretrained(name, dtype=torch.float32)
        with torch.no_grad():
            return np.array([model(**tokenizer(*t, return_tensors="pt"))[0][0, 0] for t in inputs])

    vectors = outputs(EMBEDDER, AutoModel, [(text,) for text in TEXTS])
    scores = [outputs(name, AutoModelForSequenceClassification, PAIRS) for name in RERANKERS]
    np.savez(path, vectors=vectors, scores=scores)


def compare(path: Path) -> None:
    from gleanery.index.models.encoder import Encoder
    from gleanery.index.models.hub import model_folder

    theirs, encoder = np.load(path), Encoder(model_folder(EMBEDDER), threads=1)
    pairs = zip((encoder(text)[0] for text in TEXTS), theirs["vectors"], strict=True)
    cosines = [a @ b / np.linalg.norm(a) / np.linalg.norm(b) for a, b in pairs]
    print(f"{EMBEDDER}: cosine {np.mean(cosines):.3f} on average, {min(cosines):.3f} at least")
    for name, scores in zip(RERANKERS, theirs["scores"], strict=True):
        encoder = Encoder(model_folder(name), threads=1)
        ours = [encoder(*pair)[0] for pair in PAIRS]
        print(f"{name}: scores correlate by {np.corrcoef(ours, scores)[0, 1]:.4f}")


if __name__ == "__main__":
    {"reference": reference, "compare": compare}[sys.argv[1]](Path(sys.argv[2]))
