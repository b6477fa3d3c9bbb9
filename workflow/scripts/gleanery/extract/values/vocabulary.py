"""Classes with their spellings, and finding them in text."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import itemgetter

from pydantic import ConfigDict, RootModel, model_validator

from gleanery.model.lexicon import lexicon_of

OUT = "out:"
# Shorter spellings are found by chance inside other words, so they match only as they stand.
MIN_INFLECTED = 4
# In a word this long, one wrong letter is a slip of the pen or of OCR.
MIN_MISSPELT = 16
# A narrow column may cut the last word of a spelling down to this.
MIN_CUT_SHORT = 3
_ENDINGS = ("", *lexicon_of().words("common.endings"))
_WORD = re.compile(r"[^\W_]+")
_SPELLING_WORD = re.compile(r"\*?[^\W_]+\*?")
_JOINT = re.compile(r"[\s\-‐‑–_/.,&+'’]{0,3}")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def is_out(class_id: object) -> bool:
    """An `out:` entry is a valid answer that is no class of the ontology."""
    return isinstance(class_id, str) and class_id.startswith(OUT)


@lru_cache(maxsize=65536)
def fold(word: str) -> str:
    """Letter case, `ß`, umlauts and subscript digits make no difference."""
    return unicodedata.normalize("NFKC", word).casefold().translate(_UMLAUTS)


@dataclass(frozen=True, slots=True)
class Mention:
    """`start` and `end` enclose whole words, even where the spelling is part of a compound."""

    id: str
    start: int
    end: int
    tail_only: bool = False  # The spelling is the end of a compound, whose start is unexplained.


@dataclass(frozen=True, slots=True)
class _Part:
    """One word of a spelling."""

    stem: str
    open_start: bool
    open_end: bool
    endings: tuple[str, ...] = field(compare=False)

    @classmethod
    def of(cls, word: str) -> _Part:
        stem = word.strip("*")
        endings: tuple[str, ...] = _ENDINGS if len(stem) >= MIN_INFLECTED else ("",)
        # A spelling may give an adjective with its ending, as "private Haushalte" does.
        if stem.islower() and stem.endswith("e") and len(stem) >= MIN_INFLECTED:
            endings += ("r", "m")
        return cls(fold(stem), word.startswith("*"), word.endswith("*"), endings)

    def position_in(self, word: str) -> int | None:
        at = word.rfind(self.stem) if self.open_start else 0 if word.startswith(self.stem) else -1
        fits = at >= 0 and (self.open_end or word[at + len(self.stem) :] in self.endings)
        return at if fits else None


class Vocabulary(RootModel[dict[str, list[str]]]):
    """Class ids, each with its spellings. `Gas*` and `*gas` also match inside compounds."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="after")
    def _check_spellings(self) -> Vocabulary:
        owners: dict[tuple[_Part, ...], str] = {}
        for class_id, spellings in self.root.items():
            for spelling in spellings:
                parts = _parts(spelling)
                if not parts:
                    raise ValueError(f"the spelling '{spelling}' of {class_id} has no word in it")
                if owners.setdefault(parts, class_id) != class_id:
                    raise ValueError(f"'{spelling}' spells both {owners[parts]} and {class_id}")
        return self

    @property
    def ids(self) -> list[str]:
        return list(self.root)

    def find(self, text: str) -> list[Mention]:
        """All mentions from left to right; of two that overlap, the longer spelling wins."""
        return self._matcher.find(text)

    def classify(self, text: str) -> str | None:
        """The one class that a text mentions, or None if it has none or several."""
        ids = {mention.id for mention in self.find(text)}
        return ids.pop() if len(ids) == 1 else None

    @cached_property
    def _matcher(self) -> _Matcher:
        return _Matcher(self.root)


@lru_cache(maxsize=16)
def vocabulary_of(spellings: tuple[str, ...]) -> Vocabulary:
    """A vocabulary of one class, for finding any of some words."""
    return Vocabulary({"": list(spellings)})


def _parts(spelling: str) -> tuple[_Part, ...]:
    return tuple(map(_Part.of, _SPELLING_WORD.findall(unicodedata.normalize("NFC", spelling))))


@lru_cache(maxsize=256)
def _words(text: str) -> list[tuple[str, int, int]]:
    return [(fold(word[0]), word.start(), word.end()) for word in _WORD.finditer(text)]


class _Matcher:
    """Looks each distinct word up once, so the cost follows the text and not the vocabulary."""

    def __init__(self, classes: dict[str, list[str]]) -> None:
        self._by_stem: dict[str, list[tuple[str, tuple[_Part, ...]]]] = defaultdict(list)
        for class_id, spellings in classes.items():
            for parts in map(_parts, spellings):
                self._by_stem[parts[0].stem].append((class_id, parts))
        self._any_stem = re.compile("|".join(map(re.escape, self._by_stem)))
        self._long_stems = tuple(stem for stem in self._by_stem if len(stem) >= MIN_MISSPELT)
        self._starting_with = lru_cache(maxsize=65536)(self._look_up)
        self._cut_down_to = lru_cache(maxsize=4096)(self._look_up_short)

    def _look_up(self, word: str) -> list[tuple[str, tuple[_Part, ...], int]]:
        """The spellings that may begin in this word, each with its position there."""
        if len(word) >= MIN_MISSPELT and not word.startswith(self._long_stems):
            word = next((stem for stem in self._long_stems if _is_a_slip(word, stem)), word)
        if not self._any_stem.search(word):
            return []
        return [
            (class_id, parts, at)
            for stem, spellings in self._by_stem.items()
            if stem in word
            for class_id, parts in spellings
            if (at := parts[0].position_in(word)) is not None
        ]

    def _look_up_short(self, word: str) -> list[tuple[str, tuple[_Part, ...], int]]:
        """Of several words, the first may be abbreviated, as the others say which it is."""
        longer = (s for stem, s in self._by_stem.items() if stem.startswith(word) and stem != word)
        return [(one, parts, 0) for spellings in longer for one, parts in spellings if parts[1:]]

    def find(self, text: str) -> list[Mention]:
        """Overlap is judged by letters, so both halves of a compound are found."""
        if "." not in text and not any(map(self._starting_with, map(itemgetter(0), _words(text)))):
            return []
        taken: set[int] = set()
        mentions = []
        for letters, mention in sorted(self._candidates(text), key=lambda found: -len(found[0])):
            if taken.isdisjoint(letters):
                taken.update(letters)
                mentions.append(mention)
        return sorted(dict.fromkeys(mentions), key=lambda mention: mention.start)

    def _candidates(self, text: str) -> Iterator[tuple[range, Mention]]:
        words = _words(text)
        offset = 0
        for first, (word, start, end) in enumerate(words):
            spellings = self._starting_with(word)
            if text[end : end + 1] == "." and len(word) >= MIN_CUT_SHORT:
                spellings = spellings + self._cut_down_to(word)
            for class_id, parts, at in spellings:
                run = words[first : first + len(parts)]
                if len(run) == len(parts) and all(
                    _JOINT.fullmatch(text, previous[2], following[1])
                    and (
                        part.position_in(following[0]) == 0 or _is_cut_short(text, following, part)
                    )
                    for part, previous, following in zip(parts[1:], run, run[1:], strict=False)
                ):
                    last = at + len(parts[0].stem) if len(run) == 1 else sum(len(w[0]) for w in run)
                    tail_only = all(other[2] for other in spellings)
                    mention = Mention(class_id, start, run[-1][2], tail_only)
                    yield range(offset + at, offset + last), mention
            offset += len(word)


def _is_cut_short(text: str, word: tuple[str, int, int], part: _Part) -> bool:
    is_last = text[word[2] : word[2] + 1] in ("", ".")
    # A stop after a single letter makes it a short word: "Gewerbe u. Industrie".
    is_long_enough = len(word[0]) >= MIN_CUT_SHORT or (
        len(part.stem) <= MIN_CUT_SHORT and text[word[2] :].startswith(".")
    )
    return is_last and is_long_enough and part.stem.startswith(word[0])


def _is_a_slip(word: str, stem: str) -> bool:
    if abs(len(word) - len(stem)) > 1:
        return False
    from rapidfuzz.distance import Levenshtein

    return Levenshtein.distance(word, stem, score_cutoff=1) == 1
