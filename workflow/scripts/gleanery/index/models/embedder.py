"""The interface of an embedding model, and the one that runs on a CPU."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import msgspec
import numpy as np

from gleanery.index.models.hub import MODULES, POOLING, model_folder, revision_of
from gleanery.index.passage import Passage
from gleanery.model.errors import GleaneryError


class Model(msgspec.Struct, frozen=True):
    """All that a vector depends on besides its passage. An index has exactly one."""

    name: str
    revision: str
    query_prefix: str = ""
    passage_prefix: str = ""
    provider: str = ""  # That of `models.embedding`; none for the model that runs on the CPU.

    @property
    def sees(self) -> bool:
        return self.provider == "transformers"


class QueryEmbedder(Protocol):
    """Vectors have length 1, so that their inner product is the cosine."""

    def embed_query(self, query: str) -> np.ndarray: ...


class Embedder(QueryEmbedder, Protocol):
    def embed_passages(self, passages: Sequence[Passage]) -> np.ndarray:
        """One row for each passage."""


def load_embedder(model: Model, threads: int = 1) -> Embedder:
    folder = model_folder(model.name, model.revision)
    if revision_of(model.name, folder) != model.revision:
        raise GleaneryError(
            f"The model in {folder} is no longer the one that the index was made with. "
            "Run the workflow again."
        )
    return OnnxEmbedder(model, folder, threads)


class OnnxEmbedder:
    """A sentence-transformers model, pooled by its first token or by the mean of all."""

    def __init__(self, model: Model, folder: Path, threads: int) -> None:
        from gleanery.index.models.encoder import Encoder

        modules, pooling = folder / MODULES, folder / POOLING
        if modules.exists() and b"Dense" in modules.read_bytes():
            raise GleaneryError(f"{model.name} ends in a dense layer, which gleanery cannot run.")
        modes = json.loads(pooling.read_bytes()) if pooling.exists() else {}
        self._by_first_token = modes.get("pooling_mode_cls_token") or (
            modes.get("pooling_mode") == "cls"
        )
        self._model = model
        self._encoder = Encoder(folder, threads)

    def embed_passages(self, passages: Sequence[Passage]) -> np.ndarray:
        prefix = self._model.passage_prefix
        return np.array([self._embed(prefix + passage.gist) for passage in passages])

    def embed_query(self, query: str) -> np.ndarray:
        return self._embed(self._model.query_prefix + query)

    def _embed(self, text: str) -> np.ndarray:
        tokens = self._encoder(text)
        if tokens.ndim != 2:
            raise GleaneryError(f"{self._model.name} is a classifier, not an embedding model.")
        vector = tokens[0] if self._by_first_token else tokens.mean(axis=0)
        return vector / np.linalg.norm(vector)
