"""Search by vectors, on a scale that is the same for every model."""

import numpy as np

from gleanery.index.models.embedder import QueryEmbedder
from gleanery.index.ranking import Signal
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
RELEVANT_SCORE = 0.36
# A table is less like a question than prose that merely talks about it.
TABLE_FACTOR = 1.1


class MeaningSearch:
    def __init__(self, embedder: QueryEmbedder) -> None:
        self._embedder = embedder
        probes = np.array([embedder.embed_query(text) for text in UNRELATED])
        self._chance = float((probes @ probes.T)[np.triu_indices(len(probes), 1)].mean())

    def scores(
        self, query: str, vectors: VectorIndex, scope: Scope, allowed: np.ndarray, depth: int
    ) -> Signal:
        """Finds the `depth` nearest passages, and scores the rest like the last of those."""
        among = None if allowed.all() else scope.ids[allowed]
        ids, cosines = vectors.nearest(self._embedder.embed_query(query), depth, among)
        places = scope.places_of(ids)
        nearest = np.clip((cosines - self._chance) / (1 - self._chance), 0, 1)
        scores, found = allowed * nearest.min(initial=1 if len(ids) else 0), np.zeros_like(allowed)
        scores[places] = np.minimum(nearest * np.where(scope.is_table[places], TABLE_FACTOR, 1), 1)
        found[places] = True
        return Signal(scores, found, scores >= RELEVANT_SCORE)
