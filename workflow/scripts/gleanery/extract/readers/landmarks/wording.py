"""Find printed words on a page, however they are spaced or misread."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from gleanery.extract.geometry.phrase import Phrase, Token, box_of, key_of, same_row, same_style
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.landmarks.options import MORE
from gleanery.model.box import Box

# OCR may get one character in so many wrong. Visible text may be a scan's OCR too.
CHARACTERS_PER_TYPO, CHARACTERS_PER_TYPO_IN_TEXT = 6, 16
FEWEST_IN_PROSE = 4  # Words in a line.
REMARK = re.compile(r"\([^)]*[^\W\d]{2}")
NUMBERING = re.compile(r"\(?(?:\d{1,2}(?:\.\d{1,2})*[a-z]?|[a-zIl])[.),]*")


@dataclass(eq=False)
class Hit:
    """Words as printed. They start at `start` in `first` and end before `end` in `phrase`."""

    wording: Wording
    tokens: list[Token]
    first: Phrase
    start: int
    phrase: Phrase
    end: int

    @cached_property
    def box(self) -> Box:
        """Of those on the last line."""
        return box_of(t for t in self.tokens if same_row(t.box, self.tokens[-1].box))

    @property
    def starts_alone(self) -> bool:
        before = [token for token in self.first.tokens[: self.start] if token.key]
        if not before or (len(before) <= 2 and all(NUMBERING.fullmatch(t.text) for t in before)):
            return True
        last = self.first.tokens[self.start - 1]
        is_parted = not last.key or last.text[-1] in ",;" or has_digit(last.text)
        return (is_parted and last.text not in "/&-") or not same_style(last, self.tokens[0])

    @property
    def ends_alone(self) -> bool:
        rest, last = self.rest, self.phrase.tokens[self.end - 1]
        if not rest or last.text[-1] in ":?" or len(rest) < len(self.phrase.tokens) - self.end:
            return True
        is_parted = (not rest[0].key and rest[0].text not in "/&") or has_digit(rest[0].text)
        return is_parted or not same_style(last, rest[0])

    @property
    def is_narrowed(self) -> bool:
        """`Total (net)` is not `Total`, where a page has both."""
        rest = " ".join(token.text for token in self.phrase.tokens[self.end :])
        return self.tokens[-1].text[-1] != ":" and bool(REMARK.match(rest))

    @cached_property
    def rest(self) -> list[Token]:
        """What follows in the phrase, after a remark in brackets that is part of the label."""
        rest = self.phrase.tokens[self.end :]
        if rest and rest[0].text[0] == "(" and self.tokens[-1].text[-1] != ":":
            closed = next((n for n, token in enumerate(rest) if ")" in token.text), None)
            if closed is not None and not has_digit(rest[0].text):
                return rest[closed + 1 :]
        return rest


class Wording:
    """The letters and digits of a page as one text, line by line."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.page = sheet, sheet.page.number
        self.slots = [
            (phrase, position)
            for row in sheet.rows
            for phrase in row
            for position, token in enumerate(phrase.tokens)
            if token.key
        ]
        keys = [phrase.tokens[position].key for phrase, position in self.slots]
        self.letters = "".join(keys)
        self._offsets = [0, *accumulate(map(len, keys))]
        self._found: dict[str, list[Hit]] = {}

    def find(self, words: str) -> list[Hit]:
        """From top to bottom. A misreading counts only where the page has no exact one."""
        if words not in self._found:
            key = key_of(words)
            hits = [hit for hit in self._exact(key) if _stands_as(hit, words)]
            hits = [hit for hit in hits if not hit.is_narrowed] or hits
            self._found[words] = hits or [h for h in self._misread(key) if _stands_as(h, words)]
        return self._found[words]

    def _exact(self, key: str) -> Iterator[Hit]:
        at = self.letters.find(key) if key else -1
        while at >= 0:
            first, end = bisect_left(self._offsets, at), bisect_left(self._offsets, at + len(key))
            if (self._offsets[first], self._offsets[end]) == (at, at + len(key)):
                yield self._hit(first, end)
            at = self.letters.find(key, at + 1)

    def _misread(self, key: str) -> Iterator[Hit]:
        if not (allowed := typos_allowed(key, is_scan=self.sheet.is_scan)):
            return
        cutoff = 100 * (1 - (allowed + 0.5) / len(key))
        match = fuzz.partial_ratio_alignment(key, self.letters, score_cutoff=cutoff)
        if not match or len(self.letters) < len(key):
            return
        start = bisect_right(self._offsets, match.dest_start) - 1
        stop = bisect_left(self._offsets, match.dest_end)
        spans = [(a, b) for a in (start, start + 1) for b in (stop, stop - 1) if a < b]
        spelt = {
            span: self.letters[self._offsets[span[0]] : self._offsets[span[1]]] for span in spans
        }
        best = min(spans, key=lambda span: Levenshtein.distance(key, spelt[span]), default=None)
        if not best or Levenshtein.distance(key, spelt[best]) > allowed:
            return
        # `Line 2` is no misreading of `Line 3`.
        if not has_digit(key) or re.findall(r"\d", key) == re.findall(r"\d", spelt[best]):
            yield self._hit(*best)

    def _hit(self, first: int, end: int) -> Hit:
        slots = self.slots[first:end]
        tokens = [phrase.tokens[position] for phrase, position in slots]
        return Hit(self, tokens, *slots[0], slots[-1][0], slots[-1][1] + 1)


def _stands_as(hit: Hit, words: str) -> bool:
    is_open_before, is_open_after = words.startswith(MORE), words.endswith(MORE)
    may_wrap = is_open_before and is_open_after and len(hit.first.tokens) >= FEWEST_IN_PROSE
    if not (may_wrap or same_row(hit.first.box, hit.phrase.box)):
        return False
    return (is_open_before or hit.starts_alone) and (is_open_after or hit.ends_alone)


def typos_allowed(key: str, *, is_scan: bool) -> int:
    return len(key) // (CHARACTERS_PER_TYPO if is_scan else CHARACTERS_PER_TYPO_IN_TEXT)


@lru_cache(maxsize=1 << 14)
def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
