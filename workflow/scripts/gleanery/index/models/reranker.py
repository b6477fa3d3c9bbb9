"""A cross-encoder, which reads a query and a passage together."""

from collections.abc import Sequence

import numpy as np

from gleanery.index.models.encoder import Encoder
from gleanery.index.models.hub import model_folder
from gleanery.model.errors import GleaneryError


class Reranker:
    def __init__(self, name: str, threads: int = 1) -> None:
        self._name = name
        self._encoder = Encoder(model_folder(name), threads)

    def scores(self, query: str, texts: Sequence[str]) -> np.ndarray:
        """How likely each text answers the query, from 0 to 1."""
        outputs = [self._encoder(query, text) for text in texts]
        if any(output.shape != (1,) for output in outputs):
            raise GleaneryError(f"{self._name} is no cross-encoder (index.reranker).")
        return 1 / (1 + np.exp(-np.array([output[0] for output in outputs])))
