"""The terms of an index, and which of them stand for a word of a query.

Compounds are resolved here, at query time, so that a document's rows never depend on what else
is in the corpus.
"""

import re
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from gleanery.index.terms import LONGEST_TERM, STOP_WORDS, term_of, terms_in, words_in
from gleanery.model.lexicon import lexicon_of

COMPOUNDING_LANGUAGES = {"da", "de", "fi", "nl", "no", "sv"}
SHORTEST_PART = 4
MOST_COMPOUNDS = 30
# `Wärmenetz` says less about `Netz` than the word itself does, and the other way round.
WEIGHT_OF_COMPOUND = 0.5
WEIGHT_OF_PART = 0.5
TERMS_CACHED = 2000


@dataclass(frozen=True)
class Concept:
    """Terms that count as one word of the query, each with what an occurrence of it is worth."""

    terms: dict[str, float]
    weight: float = 1.0


class Vocabulary:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        # Terms are bound as values, and a phrase is quoted stems: no text reaches FTS5's syntax.
        database.execute(
            "CREATE VIRTUAL TABLE temp.uses USING fts5vocab(main, passage_terms, instance)"
        )
        languages = database.execute("SELECT DISTINCT language FROM index_sources ORDER BY 1")
        self._languages = [language for (language,) in languages]
        self._compounding = sorted(COMPOUNDING_LANGUAGES.intersection(self._languages))
        self.occurrences = lru_cache(TERMS_CACHED)(self._occurrences)

    def concepts(self, query: str) -> list[Concept]:
        words = [*dict.fromkeys(words_in(query))]
        concepts = []
        for word in [word for word in words if word not in STOP_WORDS] or words:
            parts = self._parts(word)
            concepts.append(Concept(self._forms(word), WEIGHT_OF_PART if parts else 1.0))
            concepts += [Concept(self._forms(part), WEIGHT_OF_PART) for part in parts]
        return concepts

    def stems(self, word: str) -> list[str]:
        """The query's language is unknown, so the word is stemmed in each of the corpus's."""
        return sorted({term_of(word, language) for language in self._languages})

    def phrases(self, spellings: Iterable[str]) -> list[str]:
        """Each as its terms with spaces between them; also without `and`, which may be `&`."""
        joins = lexicon_of().pattern("common.and")
        texts = {text for spelling in spellings for text in (spelling, joins.sub("", spelling))}
        terms = (terms_in(text, language) for text in texts for language in self._languages)
        return sorted({" ".join(phrase) for phrase in terms if phrase})

    def _occurrences(self, term: str) -> np.ndarray:
        """A passage's id for each time that it has the term, or once if it has the phrase."""
        query = "SELECT group_concat(doc) FROM temp.uses WHERE term = ?"
        if " " in term:
            query = "SELECT group_concat(rowid) FROM passage_terms WHERE terms MATCH ?"
            term = f'"{term}"'
        (ids,) = self._database.execute(query, [term]).fetchone()
        return np.fromstring(ids or "", np.int64, sep=",")

    def _forms(self, word: str) -> dict[str, float]:
        stems = {term_of(word, language) for language in self._compounding if word.isalpha()}
        compounds = [term for stem in sorted(stems) for term in self._compounds_with(stem)]
        return dict.fromkeys(compounds, WEIGHT_OF_COMPOUND) | dict.fromkeys(self.stems(word), 1.0)

    def _compounds_with(self, stem: str) -> list[str]:
        found: list[str] = []
        terms = self._long_terms if len(stem) >= SHORTEST_PART - 1 else ""
        for match in re.finditer(re.escape(stem), terms):
            start, end = terms.rfind(" ", 0, match.start()) + 1, terms.find(" ", match.end())
            rests = (match.start() - start, end - match.end())
            # Three letters are a word only at an end: `Erdgas` and `Gasnetz`, but not `Vergaser`.
            if max(rests) >= SHORTEST_PART - 1 and (len(stem) >= SHORTEST_PART or not min(rests)):
                found.append(terms[start:end])
            if len(found) == MOST_COMPOUNDS:
                break
        return found

    @cached_property
    def _long_terms(self) -> str:
        """The commonest first, in one string, which is quick to scan."""
        rows = self._database.execute("SELECT term FROM long_terms ORDER BY passages DESC, term")
        return f" {' '.join(term for (term,) in rows)} "

    def _parts(self, word: str) -> list[str]:
        """The most even cut into two words of the corpus, or into one and a further compound."""
        if not self._compounding or not word.isalpha() or len(word) > LONGEST_TERM:
            return []
        cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
        tails = [cut for cut in cuts if self._is_word(word[cut:])]
        for cut in sorted(tails, key=lambda cut: abs(2 * cut - len(word))):
            head = word[:cut]
            # A joining s: Versorgung-s-netz.
            if known := next(filter(self._is_word, (head, head.removesuffix("s"))), None):
                return [known, word[cut:]]
        if tails and (parts := self._parts(word[: tails[0]])):
            return [*parts, word[tails[0] :]]
        return []

    def _is_word(self, word: str) -> bool:
        query = "SELECT 1 FROM temp.uses WHERE term = ? LIMIT 1"
        stems = (term_of(word, language) for language in self._compounding)
        return word not in STOP_WORDS and any(
            len(stem) >= SHORTEST_PART and self._database.execute(query, [stem]).fetchone()
            for stem in stems
        )
