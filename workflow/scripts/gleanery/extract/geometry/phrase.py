"""Words side by side: the units that every reader sees a page in."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from statistics import median_high
from typing import Self, TypeVar

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.model.record import Evidence

# By how much two sizes of type may differ and be the same. OCR gives only the height of the ink.
SAME_SIZE, SAME_SIZE_SCANNED = 0.06, 0.25
# Characters that OCR takes for each other share a key.
_FOLDED = str.maketrans("i10°º|", "llooo ")


@dataclass(slots=True, eq=False)
class Token:
    """`box` is the word's with the page turned upright; `key` is what labels are compared by."""

    word: Word
    box: Box
    key: str

    @property
    def text(self) -> str:
        return self.word.text

    @property
    def size(self) -> float:
        return self.word.size or self.box.height


@dataclass(eq=False)
class Line:
    """Words on one line of a page, from left to right."""

    page: int
    tokens: list[Token]

    @classmethod
    def of(cls, page: int, words: Iterable[Word]) -> Self:
        return cls(page, [Token(word, word.box, key_of(word.text)) for word in words])

    @cached_property
    def words(self) -> list[Word]:
        return [token.word for token in self.tokens]

    @cached_property
    def box(self) -> Box:
        return box_of(self.tokens)

    @cached_property
    def text(self) -> str:
        return text_of(self.tokens)

    @cached_property
    def body(self) -> list[Word]:
        """The words without raised marks."""
        return [word for word in self.words if not word.raised] or self.words

    @cached_property
    def size(self) -> float:
        return median_high(word.size or word.box.height for word in self.body for _ in word.text)

    @property
    def bold(self) -> bool:
        return sum(word.bold for word in self.body) * 2 > len(self.body)

    @property
    def italic(self) -> bool:
        return sum(word.italic for word in self.body) * 2 > len(self.body)

    def has_size_of(self, other: Line) -> bool:
        return abs(self.size - other.size) <= _tolerance(self.words[0]) * other.size

    def gap_below(self, above: Line) -> float:
        """The space up to an earlier line, in heights of the text."""
        return (self.box.y0 - above.box.y1) / max(min(self.size, above.size), 1)

    def evidence(self, start: int, end: int) -> list[Evidence]:
        """Of the characters `[start:end]` of `text`."""
        return evidence_of(self.page, words_in_span(self.words, start, end))


class Phrase(Line):
    """The part of a line that no wide gap or rule divides."""


AnyLine = TypeVar("AnyLine", bound=Line)


def text_of(tokens: Iterable[Token]) -> str:
    return " ".join([token.word.text for token in tokens])


def box_of(tokens: Iterable[Token]) -> Box:
    return Box.around([token.box for token in tokens])


@lru_cache(maxsize=1 << 16)
def key_of(text: str) -> str:
    """Letters and digits alone, without case or accents."""
    plain = unicodedata.normalize("NFKD", text.casefold()).translate(_FOLDED)
    return "".join([character for character in plain if character.isalnum() or character == "#"])


def same_style(a: Token, b: Token) -> bool:
    """Whether nothing in the type sets two words apart."""
    is_same_size = abs(a.size - b.size) <= _tolerance(a.word) * max(a.size, b.size)
    return a.word.bold == b.word.bold and is_same_size


def _tolerance(word: Word) -> float:
    return SAME_SIZE if word.origin == "text" else SAME_SIZE_SCANNED


def same_row(a: Box, b: Box) -> bool:
    return a.y_overlap(b) > min(a.height, b.height) / 2


def rows_of(phrases: Iterable[AnyLine]) -> list[list[AnyLine]]:
    """Phrases from top to bottom, grouped into rows that read from left to right."""
    rows: list[list[AnyLine]] = []
    for phrase in phrases:
        if rows and same_row(rows[-1][0].box, phrase.box):
            rows[-1].append(phrase)
        else:
            rows.append([phrase])
    return [sorted(row, key=lambda phrase: phrase.box.x0) for row in rows]


def column_below(start: Line, lines: Sequence[Line]) -> Iterator[tuple[Line, float]]:
    """The lines under `start` that overlap it or each other sideways, each with its gap."""
    reach, above = start.box, start
    for line in lines[lines.index(start) + 1 :]:
        if line.box.y_mid > start.box.y1 and line.box.x_overlap(reach) > 0:
            yield line, line.gap_below(above)
            reach, above = Box.around([reach, line.box]), line
