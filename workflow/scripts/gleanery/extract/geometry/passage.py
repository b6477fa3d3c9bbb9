"""Text for reading that still knows which printed words it came from."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from gleanery.extract.evidence import evidence_of, part_of_word
from gleanery.model.document import Block, Cell, Document, Word
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence

# In heights of a line: words as close as this are one, split only by a change of font.
TOUCHING = 0.08

_HYPHENS = "-‐‑\u00ad"
_LENGTH_UNIT = re.compile(r"(?<![^\W\d])k?m$")


@dataclass(frozen=True, slots=True)
class _Piece:
    start: int
    end: int
    page: int
    word: Word


class Passage:
    """Split words are joined again, with their hyphen if `spelled` has it, and marks left out."""

    def __init__(self, words: Iterable[tuple[int, Word]], spelled: str = "") -> None:
        self._pieces: list[_Piece] = []
        texts: list[str] = []
        length = 0
        for page, word in words:
            text, joint = word.text, ""
            if word.raised:
                text = _exponent(texts[-1] if texts else "", word.text)
            elif texts and _is_split(self._pieces[-1].word, word):
                if word.text[:1].islower() and texts[-1].strip() + text not in spelled:
                    texts[-1], length = texts[-1][:-1], length - 1
            elif texts and not _touches(self._pieces[-1].word, word):
                joint = " "
            if text:
                start = length + len(joint)
                length = start + len(text)
                self._pieces.append(_Piece(start, length, page, word))
                texts.append(joint + text)
        self.text = "".join(texts)
        self._starts = [piece.start for piece in self._pieces]
        self._evidence: dict[tuple[int, int, str, str], list[Evidence]] = {}

    @classmethod
    def of(cls, document: Document, *holders: Block | Cell) -> Passage:
        words = ((holder.page, word) for holder in holders for word in document.words_of(holder))
        return cls(words, " ".join(holder.text for holder in holders))

    def evidence(self, start: int, end: int, place: str, role: str = "value") -> list[Evidence]:
        """Where `text[start:end]` is printed. Every cell of a table asks for its headers."""
        if (key := (start, end, place, role)) not in self._evidence:
            self._evidence[key] = self._locate(*key)
        return list(self._evidence[key])

    def _locate(self, start: int, end: int, place: str, role: str) -> list[Evidence]:
        first = max(bisect_right(self._starts, start) - 1, 0)
        pieces = self._pieces[first : bisect_right(self._starts, end - 1)]
        found = []
        for page, on_page in groupby((p for p in pieces if p.end > start), lambda p: p.page):
            words = [
                part_of_word(p.word, max(start - p.start, 0), self._cut(p, end)) for p in on_page
            ]
            found += evidence_of(page, words, role=role, place=place)
        return found

    @staticmethod
    def _cut(piece: _Piece, end: int) -> int:
        return min(end - piece.start, len(piece.word.text))


def _exponent(before: str, mark: str) -> str:
    """The raised 2 of `m²` is part of the unit; any other raised mark is a footnote's."""
    if mark in ("2", "3", "²", "³") and _LENGTH_UNIT.search(before):
        return mark.translate(str.maketrans("23", "²³"))
    return mark if mark == "2" and before.endswith("CO") else ""


def _is_split(before: Word, word: Word) -> bool:
    return (
        len(before.text) > 1
        and before.text[-1] in _HYPHENS
        and word.text[:1].isalpha()
        and word.text not in lexicon_of().words("common.after_shortened")
        and word.box.x0 < before.box.x1 - before.box.height / 2
    )


def _touches(before: Word, word: Word) -> bool:
    gap = abs(word.box.x0 - before.box.x1)
    is_level = not word.angle and before.box.y_overlap(word.box) > 0
    return is_level and gap < TOUCHING * before.box.height
