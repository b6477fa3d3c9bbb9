"""BM25 over the word index, for passages and for whole pages.

FTS5's own ranking knows no pages, and would count each compound as a rare word of its own.
"""

import math
from collections.abc import Iterator

import numpy as np

from gleanery.index.query import Query
from gleanery.index.ranking import Signal
from gleanery.index.scope import Scope
from gleanery.index.vocabulary import Concept, Vocabulary
from gleanery.model.bm25 import damping_of, saturated

LENGTH_PENALTY = 0.6  # b
PAGE_SHARE = 0.5
# A page is relevant if it has this much of the query, rare words counting more.
RELEVANT_COVERAGE = 0.5


class WordSearch:
    def __init__(self, vocabulary: Vocabulary, scope: Scope) -> None:
        self._vocabulary = vocabulary
        self._scope = scope
        self._passage_damping = damping_of(scope.length, LENGTH_PENALTY)
        self._page_damping = damping_of(np.bincount(scope.page, scope.length), LENGTH_PENALTY)

    def scores(self, query: Query, allowed: np.ndarray) -> Signal:
        """Rarity is judged among the allowed passages: a town's name says nothing in its plan."""
        page_of, total = self._scope.page, int(allowed.sum())
        of_passage = np.zeros(len(page_of))
        of_page, covered = np.zeros((2, len(self._page_damping)))
        typed = most = 0.0
        for concept, is_typed in self._concepts(query):
            places, counts = self._counts(concept, allowed)
            if not (is_typed or len(places)):
                continue
            pages, page_counts = _summed(page_of[places], counts)
            worth = concept.weight * _rarity(len(places), total)
            of_passage[places] += worth * saturated(counts, self._passage_damping[places])
            of_page[pages] += worth * saturated(page_counts, self._page_damping[pages])
            covered[pages] += worth * is_typed
            typed, most = typed + worth * is_typed, most + worth
        score = (1 - PAGE_SHARE) * of_passage + (PAGE_SHARE * of_page)[page_of]
        relevant = covered >= RELEVANT_COVERAGE * typed
        return Signal(score * allowed / (most or 1), of_passage > 0, relevant[page_of])

    def _concepts(self, query: Query) -> Iterator[tuple[Concept, bool]]:
        """Each with whether it was typed. What the glossary adds need not be in the corpus."""
        for concept in self._vocabulary.concepts(query.text):
            yield concept, True
        for spellings, weight in query.phrases.items():
            yield Concept(dict.fromkeys(self._vocabulary.phrases(spellings), 1.0), weight), False

    def _counts(self, concept: Concept, allowed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        found = [self._vocabulary.occurrences(term) for term in concept.terms]
        places = self._scope.places_of(np.concatenate(found))
        weights = np.repeat([*concept.terms.values()], [*map(len, found)])
        if len(found) > 1:
            order = places.argsort(kind="stable")
            places, weights = places[order], weights[order]
        places, counts = _summed(places, weights)
        return places[allowed[places]], counts[allowed[places]]


def _summed(keys: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each of the sorted keys once, with the sum of its values."""
    is_last = np.ones(len(keys), bool)
    is_last[:-1] = keys[1:] != keys[:-1]
    return keys[is_last], np.diff(values.cumsum()[is_last], prepend=0)


def _rarity(having: int, total: int) -> float:
    having = max(having, 1)
    return math.log(1 + (total - having + 0.5) / (having + 0.5))
