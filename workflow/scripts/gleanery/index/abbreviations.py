"""The abbreviations that documents define for themselves: `Home Heating Programme (HHP)`."""

import re
import sqlite3

import numpy as np

from gleanery.index.scope import Scope
from gleanery.index.terms import STOP_WORDS
from gleanery.index.vocabulary import Vocabulary

# An abbreviation is defined where it is first used.
PASSAGES_READ = 20
MOST_IN_A_QUERY = 5
_ABBREVIATION = re.compile(r"\b[A-ZÄÖÜ]{2,7}\b")
_LETTERS = re.compile(r"[^\W\d_]+")


class Abbreviations:
    def __init__(self, database: sqlite3.Connection, vocabulary: Vocabulary, scope: Scope) -> None:
        self._database = database
        self._vocabulary = vocabulary
        self._scope = scope

    def spell_out(self, query: str, allowed: np.ndarray) -> str:
        """Each stays in its place, in brackets after what it stands for."""
        shorts = [*dict.fromkeys(_ABBREVIATION.findall(query))][:MOST_IN_A_QUERY]
        for short in shorts:
            meaning = self._meaning(short, allowed)
            if meaning and meaning.casefold() not in query.casefold():
                query = re.sub(rf"\b{short}\b", f"{meaning} ({short.lower()})", query)
        return query

    def is_printed(self, spelling: str, allowed: np.ndarray) -> bool:
        found = map(self._vocabulary.occurrences, self._vocabulary.phrases([spelling]))
        return any(allowed[self._scope.places_of(ids)].any() for ids in found)

    def _meaning(self, short: str, allowed: np.ndarray) -> str:
        """Nothing if the documents that may be searched disagree."""
        ids = np.concatenate([*map(self._vocabulary.occurrences, self._vocabulary.stems(short))])
        ids = np.unique(ids[allowed[self._scope.places_of(ids)]])[:PASSAGES_READ]
        bracketed = re.compile(rf"\((?:\w+ )?[\"“„]?{short}s?[\"”“]?\)")
        meanings = {}
        for passage in ids.tolist():
            rows = self._database.execute("SELECT text FROM passages WHERE id = ?", [passage])
            (text,) = rows.fetchone()
            for found in bracketed.finditer(text):
                if meaning := _words_with_initials(text[: found.start()], short):
                    meanings[meaning.casefold()] = meaning
        return next(iter(meanings.values())) if len(meanings) == 1 else ""


def _words_with_initials(before: str, short: str) -> str:
    """The last words, if their initials spell it. Small words may be left out."""
    letters = [*short.casefold()]
    for word in reversed([*_LETTERS.finditer(before)]):
        if word[0][0].casefold() == letters[-1]:
            letters.pop()
        elif word[0].casefold() not in STOP_WORDS:
            return ""
        if not letters:
            return " ".join(_LETTERS.findall(before[word.start() :]))
    return ""
