"""How alike two labels are in meaning."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache, lru_cache

from rapidfuzz import fuzz

from gleanery.extract.geometry.phrase import key_of
from gleanery.model.lexicon import lexicon_of

GENERAL_WEIGHT = 0.4
SHORTEST_STEM, SHORTEST_ENDING = 3, 5
MISSPELT = 82  # Of 100.


@lru_cache(maxsize=1 << 16)
def label_likeness(a: str, b: str) -> float:
    """From 0 to 1: the share of their words that they have in common, or synonyms of."""
    ours, theirs = _meanings(a), _meanings(b)
    total = sum(map(_weight, [*ours, *theirs]))
    shared = sum(_weight(word) for word in ours if any(_is_same(word, w) for w in theirs))
    shared += sum(_weight(word) for word in theirs if any(_is_same(word, w) for w in ours))
    return shared / total if total else 0.0


@cache
def _synonyms() -> dict[str, str]:
    """A word of several meanings has them all, with a space between."""
    meanings = defaultdict(list)
    for name, words in lexicon_of().meanings("teach.synonyms").items():
        for key in dict.fromkeys(map(key_of, words)):
            meanings[key].append(key_of(name))
    return {key: " ".join(names) for key, names in meanings.items()}


@cache
def _general() -> set[str]:
    return set(map(key_of, lexicon_of().words("teach.general")))


@lru_cache(maxsize=1 << 14)
def _meanings(label: str) -> frozenset[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=\w)(?=#)", " ", label)
    meanings = set()
    for word in re.findall(r"[^\W_]+|#", re.sub(r"(?<=\b\w)[./](?=\w\b)|['’]s\b", "", spaced)):
        if (key := key_of(word)) in _synonyms():
            meanings.add(_synonyms()[key])
        elif not lexicon_of().has("form.joiners", word):
            meanings.update(_parts(key))
    return frozenset(meanings)


def _parts(word: str) -> list[str]:
    """A compound ends in what it names."""
    for start in range(SHORTEST_STEM, len(word) - SHORTEST_ENDING + 1):
        if word[start:] in _synonyms():
            stems = (word[:start], word[: start - 1], word[: start - 2])
            stem = next((_synonyms()[one] for one in stems if one in _synonyms()), stems[0])
            return [stem, _synonyms()[word[start:]]]
    return [word]


def _weight(word: str) -> float:
    return GENERAL_WEIGHT if word in _general() else 1.0


def _is_same(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    is_stem = len(short) >= SHORTEST_STEM and long.startswith(short)
    return not set(a.split()).isdisjoint(b.split()) or is_stem or fuzz.ratio(a, b) >= MISSPELT
