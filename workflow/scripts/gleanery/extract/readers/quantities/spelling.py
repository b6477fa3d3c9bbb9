"""Trace a word that is in no list back to words that are: a compound's parts, or a slip's cause."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from gleanery.extract.values.vocabulary import fold

# Shorter parts are found by chance, and shorter words have honest neighbours one letter away.
MIN_PART, MIN_MISSPELT = 3, 9
MAX_WORD = 60
# A difference in the last letters makes another word, not a slip.
ENDING = 2


class Speller:
    def __init__(self, spellings: Iterable[str], joints: Iterable[str]) -> None:
        """`joints` are the letters that end a word or link two."""
        stems = {fold(spelling.strip("*")) for spelling in spellings}
        stems = {stem for stem in stems if re.fullmatch(r"\w+", stem) and len(stem) >= MIN_PART}
        self._stems = sorted(stems)
        self._forms = {stem + joint: stem for joint in (*joints, "") for stem in sorted(stems)}
        self._by_ends: dict[str, list[str]] = defaultdict(list)
        for form in (form for form in self._forms if len(form) >= MIN_MISSPELT):
            self._by_ends[form[0] + form[-ENDING:]].append(form)
        self._split = lru_cache(maxsize=16384)(self._parts)

    def parts_of(self, word: str, *, slips: bool = True) -> tuple[str, ...]:
        """The known words that make up all of it; none if some of it stays unknown."""
        word = fold(word)
        if len(word) > MAX_WORD:
            return ()
        return self._split(word) or (self._meant_in(word) if slips else ())

    def _meant_in(self, word: str) -> tuple[str, ...]:
        """The slip may be in the last part of a compound."""
        cuts = (
            cut for cut in range(len(word) - MIN_MISSPELT + 1) if not cut or self._split(word[:cut])
        )
        ways = (
            (*self._split(word[:cut]), *rest) for cut in cuts if (rest := self._meant(word[cut:]))
        )
        return next(ways, ())

    def completions_of(self, word: str) -> list[str]:
        """The known words that an abbreviation may stand for."""
        short = fold(word)
        return [s for s in self._stems if s.startswith(short)] if len(short) > MIN_PART else []

    def _parts(self, word: str) -> tuple[str, ...]:
        if word in self._forms:
            return (self._forms[word],)
        cuts = (
            cut for cut in range(MIN_PART, len(word) - MIN_PART + 1) if word[:cut] in self._forms
        )
        ways = [
            (self._forms[word[:cut]], *rest) for cut in cuts if (rest := self._split(word[cut:]))
        ]
        return min(ways, key=len, default=())

    def _meant(self, word: str) -> tuple[str, ...]:
        forms = self._by_ends.get(word[0] + word[-ENDING:], []) if len(word) >= MIN_MISSPELT else []
        slips = (form for form in forms if OSA.distance(word, form, score_cutoff=1) <= 1)
        return next(((self._forms[form],) for form in slips), ())


@lru_cache(maxsize=8)
def speller_of(spellings: tuple[str, ...], joints: tuple[str, ...]) -> Speller:
    return Speller(spellings, joints)
