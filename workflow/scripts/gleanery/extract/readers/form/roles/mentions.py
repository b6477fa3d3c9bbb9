"""Every value of one kind on a sheet, with what the words around it mean."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.geometry.phrase import Phrase, box_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.model.box import Box
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Evidence, Witness
from gleanery.values.currencies import CURRENCY
from gleanery.values.dates import find_dates

# In heights of a line: how far above its value a caption may stand.
REACH_ABOVE = 2.2

HYPHENS = str.maketrans("‐‑", "--")
_SPACED_OUT = re.compile(r"(?:[^\W\d] ){3,}[^\W\d]")
_LETTERS = re.compile(r"[^\W\d_]+")
_WORD = re.compile(r"[^\W\d_]{2,}")
Typed = TypeVar("Typed")


@dataclass(frozen=True)
class Caption:
    """`unknown` counts the words that have no meaning in the lexicon."""

    text: str = ""
    meanings: frozenset[str] = frozenset()
    unknown: int = 0

    def says(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)


@lru_cache(maxsize=1 << 14)
def caption_of(text: str, lexicon: Lexicon, key: str) -> Caption:
    if _SPACED_OUT.fullmatch(text):
        return replace(caption_of(text.replace(" ", ""), lexicon, key), text=text)
    found = list(lexicon.find_meanings(key, text))
    known = [match.span() for _, match in found]
    known += [match.span() for match in re.finditer(CURRENCY, text)]
    known += [(date.start, date.end) for date in find_dates(text)]
    # Single letters count only in abbreviations, such as `N.I.F.` and `A/C`.
    letters = _LETTERS if re.search(r"\b[^\W\d][./][^\W\d]\b", text) else _WORD
    starts = [word.start() for word in letters.finditer(text)]
    unknown = sum(not any(start <= at < end for start, end in known) for at in starts)
    meanings = {meaning for name, _ in found for meaning in name.split("_")}
    return Caption(text, frozenset(meanings - {"link"}), unknown)


@dataclass(eq=False)
class Mention(Generic[Typed]):
    """A value at `phrase.text[start:end]`. `inline` is the text since the one before it."""

    sheet: Sheet
    phrase: Phrase
    start: int
    end: int
    value: Typed
    inline: str

    @property
    def text(self) -> str:
        return self.phrase.text[self.start : self.end]

    @property
    def after(self) -> str:
        return self.phrase.text[self.end :]

    @cached_property
    def box(self) -> Box:
        first, last = (self.phrase.text.count(" ", 0, at) for at in (self.start, self.end))
        return box_of(self.phrase.tokens[first : last + 1] or self.phrase.tokens)

    @cached_property
    def left(self) -> list[Phrase]:
        """The phrases before it on its line, the nearest first."""
        row = self.sheet.row_of(self.phrase.box)
        return [phrase for phrase in reversed(row) if phrase.box.x0 < self.phrase.box.x0]

    @cached_property
    def above(self) -> Phrase | None:
        return phrase_above(self.sheet, self.box)

    @cached_property
    def beside(self) -> str:
        """The words before it. A caption may be set apart from its colon or number sign."""
        text = self.inline
        for phrase in self.left[:2]:
            if not has_word(text):
                text = f"{self.wrapped(phrase)} {text}".strip()
        return text.rpartition(" | ")[2]

    def wrapped(self, caption: Phrase) -> str:
        """With the line above, if that starts the caption: `Delivery` over `date`."""
        above, text = phrase_above(self.sheet, caption.box, 1.3), caption.text
        if above is None or has_digit(above.text + text) or above.text.endswith(":"):
            return text
        has_value = any(has_digit(other.text) for other in self.sheet.right_of(above.box)[:1])
        is_cut = above.text[-1] in "-/" or text[0] == "/" or (text[0].islower() and not has_value)
        return f"{above.text} {text}" if is_cut else text

    def evidence(self) -> list[Evidence]:
        return self.phrase.evidence(self.start, self.end)

    def label(self, caption: Caption) -> list[Evidence]:
        """Where a caption of it is printed."""
        for phrase in filter(None, [self.phrase, *self.left, self.above]):
            if caption.text and (start := phrase.text.find(caption.text)) >= 0:
                words = words_in_span(phrase.words, start, start + len(caption.text))
                return evidence_of(phrase.page, words, role="label")
        return []


def mentions_of(
    sheets: Sequence[Sheet], find: Callable[[str], Iterable[tuple[int, int, Typed]]]
) -> Iterator[Mention[Typed]]:
    """In reading order. `find` gives the start, end and value of each in a text."""
    for sheet in sheets:
        for phrase in (phrase for row in sheet.rows for phrase in row if has_digit(phrase.text)):
            reached = 0
            for start, end, value in find(phrase.text.translate(HYPHENS)):
                yield Mention(sheet, phrase, start, end, value, phrase.text[reached:start].strip())
                reached = end


def phrase_above(sheet: Sheet, box: Box, reach: float = REACH_ABOVE) -> Phrase | None:
    over = sheet.between(box.y0 - reach * box.height, box.y0)
    return next((phrase for phrase in reversed(over) if phrase.box.x_overlap(box) > 0), None)


def printed_again(chosen: Mention[Typed], same: Iterable[Mention[Typed]]) -> list[Witness]:
    again = next((one for one in same if one is not chosen), None)
    return [Witness("repeat", "printed again", tuple(again.evidence()))] if again else []


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def has_word(text: str) -> bool:
    return bool(_WORD.search(re.sub(r"[./]", "", text)))
