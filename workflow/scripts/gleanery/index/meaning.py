"""Search by vectors, on a scale that is the same for every model."""

import numpy as np

from gleanery.index.models.embedder import Embedder
from gleanery.index.scope import Scope
from gleanery.index.vectors import VectorIndex

# Some models give unrelated texts a cosine of 0.05 and others of 0.75. These find that level.
UNRELATED = (
    "How long should bread dough rest?",
    "The committee postponed its vote until spring.",
    "Der Zug nach Hamburg hat Verspätung.",
    "Which planets have rings?",
    "Sie spielt seit ihrer Kindheit Geige.",
    "Replace the battery when the light turns red.",
)


class MeaningSearch:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        probes = np.array([embedder.embed_query(text) for text in UNRELATED])
        self._chance = float((probes @ probes.T)[np.triu_indices(len(probes), 1)].mean())

    def scores(
        self, query: str, vectors: VectorIndex, scope: Scope, allowed: np.ndarray, depth: int
    ) -> tuple[np.ndarray, float]:
        """From 0 (unrelated) to 1 for the `depth` nearest passages, NaN for the others.

        Also returns the most that those others could have scored.
        """
        among = None if allowed.all() else scope.ids[allowed]
        ids, cosines = vectors.nearest(self._embedder.embed_query(query), depth, among)
        nearest = np.clip((cosines - self._chance) / (1 - self._chance), 0, 1)
        scores = np.full(len(allowed), np.nan)
        scores[scope.places_of(ids)] = nearest
        return scores, float(nearest.min()) if len(nearest) else 0.0
