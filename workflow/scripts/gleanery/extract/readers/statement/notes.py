"""What a header, a label or a line near a table says of the unit of its figures."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from gleanery.extract.geometry.entries import Row
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.geometry.passage import Passage
from gleanery.extract.proposal import Claim, Source
from gleanery.model.document import Block
from gleanery.model.lexicon import Lexicon
from gleanery.values.currencies import Currency, find_currencies, find_currency
from gleanery.values.scales import Scale, find_scale

Place = Literal["head", "corner", "label", "prose", "general"]

WORDS_OF_NOTE = 10
# In characters: how far from a scale the currency that it multiplies may stand.
REACH = 32
# Beyond so many blocks above a table, only a short line speaks of it.
NEAR_BLOCKS = 2

_AMOUNT_AFTER = re.compile(r" ?\(?(?!(?:19|20)\d\d\b)[.\d]*[1-9]")


@dataclass(frozen=True, eq=False)
class Note:
    """Such as `(In millions of euros, except per share data)`, `£'000` or `in EUR`."""

    text: str
    scale: Claim | None
    currency: Claim | None
    count_scale: Claim | None
    """The scale of numbers of shares; None where the note leaves that open."""


class Notes:
    """Reads the notes of one part of a document."""

    def __init__(self, source: Source, lexicon: Lexicon) -> None:
        self._source, self._lexicon = source, lexicon
        self.says = cache(lambda key, text: bool(lexicon.find(f"statement.{key}", text)))

    def currency(self, passage: Passage, start: int, sign: str) -> Claim:
        return self._source.currency_claim(sign, passage.evidence(start, start + len(sign), ""))

    def read(self, passage: Passage, place: Place) -> Note | None:
        text = passage.text
        scales = [s for s in _scales(text, is_head=place == "head") if self._sets(text, s, place)]
        starts = [0, *(scale.end for scale in scales)]
        of_counts = [
            s for s, start in zip(scales, starts, strict=False) if self._counts(text, start, s)
        ]
        scale = next((s for s in scales if s not in of_counts), scales[0] if scales else None)
        currency = self._currency(text, scale, place)
        if not scale and not currency:
            return None
        money = _claim(passage, scale) if scale else None
        if of_counts:
            counts: Claim | None = _claim(passage, of_counts[0])
        elif self.says("except_shares", text):
            counts = Claim(value=1, state="derived")
        else:
            counts = None if currency else money
        named = self.currency(passage, currency.start, currency.sign) if currency else None
        return Note(text, money, named, counts)

    def says_unknown_unit(self, text: str) -> bool:
        """Such as `Rs. in` and a word that is no known scale."""
        follows = self._lexicon.pattern(r"\.? <values.stated_in> [^\W\d]+\W*$").match
        return any(follows(text, currency.end) for currency in find_currencies(text))

    def unit_line(self, row: Row) -> Note | None:
        """Of a line such as `In millions of euros`, which looks like a heading and is none."""
        passage = row.cells[0].passage
        opens = self._lexicon.pattern(r"\(|<values.stated_in> ").match(passage.text)
        return self.read(passage, "prose") if opens or len(row.cells[0].words) <= 2 else None

    def around(self, grid: Grid) -> list[Note]:
        """Those of its caption, of the lines above it, and of the top of its page."""
        around = grid.around
        near = [b for n, b in enumerate(around.above) if n < NEAR_BLOCKS or _is_short(b)]
        top = [b for b in around.page_top if _is_short(b, 3) and not b.text.endswith(":")]
        under = [b for b in around.below[:1] if _is_short(b) and self.says("for_all", b.text)]
        blocks = {
            block.id: block for block in [*filter(None, [around.caption]), *near, *top, *under]
        }
        # A footnote above it belongs to the table before.
        own = (b for b in blocks.values() if not grid.document.words_of(b)[0].raised)
        notes = (self.read(around.passage(block), "prose") for block in own)
        return [note for note in notes if note]

    def general(self, page: int) -> Note | None:
        """What the document states once for all its amounts: the last such note up to this page."""
        earlier = [note for number, note in self._for_all if number <= page]
        return earlier[-1] if earlier else None

    @cached_property
    def _for_all(self) -> list[tuple[int, Note]]:
        document, found = self._source.document, []
        for before, block in zip([None, *document.blocks], document.blocks, strict=False):
            # The note under the title of the notes holds for all of them.
            title = before.text if before and block.text.startswith("(") else ""
            if self._source.has_page(block.page) and self.says("for_all", f"{title} {block.text}"):
                note = self.read(Passage.of(document, block), "general")
                found += [(block.page, note)] if note else []
        return found

    def _counts(self, text: str, start: int, scale: Scale) -> bool:
        """`shares in thousands`, or `in thousands of shares`."""
        clause = self._lexicon.pattern("statement.per_share").sub("", text[start : scale.start])
        before = self._lexicon.pattern(r"<statement.shares>[^;)]{0,45}$").search(clause)
        after = self._lexicon.pattern(r" (?:<statement.of> )?<statement.shares>").match(
            text, scale.end
        )
        return bool(before or after)

    def _is_set_off(self, text: str, start: int) -> bool:
        """After `in`, or early in a bracket."""
        pattern = self._lexicon.pattern(
            r"(?:<values.stated_in>|\bx) ?(?:\S{1,4} )?$|[(\[][^()\[\]\d]{0,24}$"
        )
        return bool(pattern.search(text[max(start - REACH, 0) : start]))

    def _sets(self, text: str, scale: Scale, place: Place) -> bool:
        """Neither "millions of customers" nor "rounded to the nearest thousand" sets a scale."""
        near = find_currency(text[max(scale.start - 12, 0) : scale.end + REACH])
        goes_on = self._lexicon.pattern(r" <statement.of> (?!<statement.shares>)[^\W\d]")
        if (goes_on.match(text, scale.end) and not near) or self.says(
            "rounded", text[max(scale.start - REACH, 0) : scale.start]
        ):
            return False
        is_short = len(text.split()) <= WORDS_OF_NOTE and (place == "prose" or near is not None)
        return (
            place in ("head", "corner")
            or is_short
            or self._is_set_off(text, scale.start + (text[scale.start] == "("))
        )

    def _currency(self, text: str, scale: Scale | None, place: Place) -> Currency | None:
        """Not that of an amount in the text, nor one that it only speaks of."""
        is_aside = place != "prose" or len(text.split()) <= WORDS_OF_NOTE
        found = []
        for currency in find_currencies(text):
            start, end = currency.start, currency.end
            in_scale = scale and scale.start <= start < scale.end
            is_name = currency.sign[-1].islower() and len(currency.sign) > len("Fr.")
            if _AMOUNT_AFTER.match(text, end) and not (in_scale or is_name):
                continue
            is_by_scale = scale and scale.start - REACH < start < scale.end + REACH
            is_alone = len(text.strip("() ")) == end - start
            in_brackets = text.rfind("(", 0, start) > text.rfind(")", 0, start)
            is_stated = (is_aside or in_brackets) and self._is_set_off(text, start)
            if is_by_scale or is_alone or is_stated or place in ("head", "corner"):
                found.append(currency)
        # `US dollar £000` heads what is owed in dollars, and stated in pounds.
        found = [
            c for c in found if scale and c.code and scale.start <= c.end <= scale.end
        ] or found
        exact = find_currency(" ".join(currency.sign for currency in found))
        return next((currency for currency in found if exact and currency.sign == exact.sign), None)


def _is_short(block: Block, times: int = 2) -> bool:
    return len(block.words) <= times * WORDS_OF_NOTE


def _scales(text: str, *, is_head: bool) -> Iterator[Scale]:
    offset = 0
    while scale := find_scale(text[offset:], is_head=is_head):
        yield Scale(scale.factor, offset + scale.start, offset + scale.end)
        offset += scale.end


def _claim(passage: Passage, scale: Scale) -> Claim:
    """With the whole words that reach into it."""
    start = passage.text.rfind(" ", 0, scale.start + 1) + 1
    end = f"{passage.text} ".index(" ", scale.end - 1)
    return Claim(passage.evidence(start, end, ""), scale.factor)
