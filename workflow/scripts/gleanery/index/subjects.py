"""Words of a query that say which document is meant, and not which page.

In "How much rent does Acme pay?", `Acme` would draw a vector search to the pages of Acme's report
that repeat its name, and away from the table of leases.
"""

import re
import sqlite3
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from gleanery.index.scope import Scope
from gleanery.index.terms import STOP_WORDS, terms_in, words_in
from gleanery.index.vocabulary import Vocabulary

# A subject is in a document's title, file name or metadata. It recurs on the document's pages,
# and is rare in the documents that it is not the subject of.
SHARE_OF_PAGES = 0.1
FEWEST_PAGES = 4
SHARE_OF_MENTIONS = 0.7
FEWEST_WORDS_LEFT = 2
_WORD = re.compile(r"\b([^\W\d_]{2,})(?:['’]s)?\b")


@dataclass(frozen=True)
class SplitQuery:
    rest: str  # The query without its subjects.
    named: np.ndarray  # For each document, the share of the subjects that are its own.


class Subjects:
    def __init__(self, database: sqlite3.Connection, vocabulary: Vocabulary, scope: Scope) -> None:
        self._vocabulary = vocabulary
        self._scope = scope
        self._page_counts = np.bincount(scope.document_of_page, minlength=len(scope.number_of))
        self._titled: dict[str, list[int]] = defaultdict(list)
        for document_id, language, text in database.execute(
            "SELECT id, language, title || ' ' || file || ' ' || "
            "(SELECT coalesce(group_concat(value, ' '), '') FROM json_each(metadata)) "
            "FROM documents JOIN index_sources ON document_id = id"
        ):
            for term in {*terms_in(text, language)}:
                self._titled[term].append(scope.number_of[document_id])

    def split(self, query: str) -> SplitQuery:
        documents_of: dict[str, np.ndarray] = {}

        def without_subject(match: re.Match[str]) -> str:
            word = match[1].lower()
            is_name = word != match[1] and word not in STOP_WORDS
            if is_name and (documents := self._documents_about(word)).any():
                documents_of[word] = documents
            return "" if word in documents_of else match[0]

        rest = " ".join(_WORD.sub(without_subject, query).split())
        if not documents_of or len({*words_in(rest)} - STOP_WORDS) < FEWEST_WORDS_LEFT:
            return SplitQuery(query, np.zeros(len(self._page_counts)))
        return SplitQuery(rest, np.mean([*documents_of.values()], axis=0))

    def _documents_about(self, word: str) -> np.ndarray:
        scope, stems = self._scope, self._vocabulary.stems(word)
        about = np.zeros(len(self._page_counts), bool)
        for stem in stems:
            about[self._titled.get(stem, [])] = True
        if not about.any():
            return about
        has_word = np.zeros(len(scope.document_of_page), bool)
        for stem in stems:
            has_word[scope.page[scope.places_of(self._vocabulary.occurrences(stem))]] = True
        pages = np.bincount(scope.document_of_page[has_word], minlength=len(about))
        about &= pages >= np.maximum(SHARE_OF_PAGES * self._page_counts, FEWEST_PAGES)
        return about & (pages[about].sum() >= SHARE_OF_MENTIONS * pages.sum())
