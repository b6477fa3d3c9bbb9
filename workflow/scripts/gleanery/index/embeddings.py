"""The vectors of one document's passages, as a shard job leaves them for the index."""

import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from gleanery.index.models.embedder import Embedder
from gleanery.index.passage import Passage
from gleanery.model.files import replacing
from gleanery.model.heartbeat import beat

BATCH = 16

Vectors = dict[str, np.ndarray]
"""By `Passage.key`."""


def embed_missing(
    passages: Sequence[Passage], known: Vectors, embedder: Callable[[], Embedder]
) -> Vectors:
    """The model is not even loaded when every passage is known."""
    by_key = {passage.key: passage for passage in passages}
    vectors = {key: known[key] for key in by_key if key in known}
    missing = [key for key in by_key if key not in known]
    for start in range(0, len(missing), BATCH):
        keys = missing[start : start + BATCH]
        rows = embedder().embed_passages([by_key[key] for key in keys])
        vectors.update(zip(keys, rows.astype(np.float16), strict=True))
        beat()
    return {key: vectors[key] for key in by_key}


def write_embeddings(path: Path, space: str, vectors: Vectors) -> None:
    """`space` names the model and the code that ran it."""
    with replacing(path) as partial, partial.open("wb") as file:
        keys = np.array([*vectors], np.bytes_)
        np.savez(file, space=space, keys=keys, vectors=np.array([*vectors.values()], np.float16))


def read_embeddings(path: Path, space: str) -> Vectors:
    """A file that is missing, damaged or of another space holds no vectors."""
    try:
        with np.load(path) as stored:
            if stored["space"] != space:
                return {}
            return dict(zip(stored["keys"].astype(str).tolist(), stored["vectors"], strict=True))
    except (OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile):
        return {}
