"""The pages that hold a table of the glossary, such as the balance sheet.

Many pages mention a statement. The one that is it has most of its usual rows, under its title.
"""

from functools import cache

import numpy as np

from gleanery.index.scope import Scope
from gleanery.index.vocabulary import Vocabulary
from gleanery.model.glossary import Glossary

FEWEST_ROWS = 4
# The parser may have taken rows for running text, but so does a note read that discusses them.
ROW_IN_PROSE = 0.3
WITHOUT_TITLE = 0.7
# In a passage of so few terms, a name is a title and no mention.
LONGEST_TITLE = 30
# A page with nine tenths of the best one's rows keeps two thirds of its weight.
STEEPNESS = 4


class KnownTables:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary, scope: Scope) -> None:
        self._glossary = glossary
        self._vocabulary = vocabulary
        self._scope = scope
        self.likeness = cache(self._likeness)
        """For each page: 1 if none of its document is more like the table, and down to 0."""

    def _likeness(self, table: str) -> np.ndarray:
        scope = self._scope
        worth = np.where(scope.is_table, 1, ROW_IN_PROSE)
        rows = sum(self._on_pages(row, worth) for row in self._glossary.rows_of(table))
        is_titled = self._on_pages(table, scope.is_table | (scope.length <= LONGEST_TITLE))
        fit = rows * (rows >= FEWEST_ROWS) * np.where(is_titled, 1, WITHOUT_TITLE)
        best = np.ones(len(scope.number_of))
        np.maximum.at(best, scope.document_of_page, fit)
        return (fit / best[scope.document_of_page]) ** STEEPNESS

    def _on_pages(self, term: str, worth: np.ndarray) -> np.ndarray:
        """For each page, the greatest `worth` among its passages that print the term."""
        found = np.zeros(len(self._scope.document_of_page))
        for phrase in self._vocabulary.phrases(self._glossary.terms[term].names):
            places = self._scope.places_of(self._vocabulary.occurrences(phrase))
            np.maximum.at(found, self._scope.page[places], worth[places])
        return found
