"""Where a label's value stands: after it, beside it, or below it in its box."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from gleanery.extract.geometry.phrase import Phrase, Token, box_of, same_style, text_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.boxes import (
    REACH_BELOW,
    WIDEST_UNRULED_BOX,
    cell_around,
    has_room_below,
    rows_below,
)
from gleanery.extract.readers.form.captions import Captions
from gleanery.extract.readers.form.fitting import NUMERIC, Shape, Value, is_currency, is_filler
from gleanery.extract.readers.form.labels import Hit
from gleanery.model.box import Box

DEBIT_MARKS = frozenset({"S", "Soll", "DR", "Dr", "OD", "D"})
LONGEST_UNIT = 4


@dataclass(frozen=True, slots=True)
class Placed:
    value: Value
    hit: Hit
    box: Box
    place: str
    currency: Token | None = None
    doubt: str = ""


class LabelledSheet:
    """A sheet and the labels found on it. No word of a label is ever taken for a value."""

    def __init__(self, sheet: Sheet, hits: Sequence[Hit]) -> None:
        self.sheet = sheet
        self.hits = [hit for hit in hits if hit.stands_alone]
        self.by_key: dict[str, list[Hit]] = defaultdict(list)
        for hit in self.hits:
            self.by_key[hit.key].append(hit)
        self._captions = Captions(sheet, self.hits)

    def values_of(self, hit: Hit, shape: Shape) -> list[Placed]:
        """The value of a label; of a row of amounts, all of them from left to right."""
        rest = self._captions.words_after(hit)
        if hit.is_open:
            rest = _past_open_end(hit, rest, shape)
        elif rest and not self._ends_before(hit, rest, shape):
            return []
        if not all(map(is_filler, rest)):
            inline = self._along(hit, [rest], shape, "after")
            return inline and inline + self._beside(hit, shape, self.sheet.box.x1, amounts=True)
        label = self._captions.extent(hit)
        cell = cell_around(self.sheet, hit, label)
        is_box = cell is not None and has_room_below(cell, label, hit.line_height)
        beside = self._beside(hit, shape, cell.x1 if cell and is_box else self.sheet.box.x1)
        below = self._below(hit, label, shape, cell, is_box)
        if beside and below:
            return (
                below
                if is_box or self._captions.heads_box(hit)
                else self._either(beside, below, shape)
            )
        return beside or below

    def _ends_before(self, hit: Hit, rest: list[Token], shape: Shape) -> bool:
        """Whether the words after a label can be its value, and not more of a longer label."""
        if not shape.is_free_text:
            return True
        return (
            _has_colon(hit) or not same_style(hit.tokens[-1], rest[0]) or rest[0].text[0].isdigit()
        )

    def _beside(self, hit: Hit, shape: Shape, limit: float, amounts: bool = False) -> list[Placed]:
        if amounts and shape.type not in NUMERIC:
            return []
        end = (hit.rest or hit.tokens)[-1]
        if any(token in self._captions.words for token in hit.rest):
            return []
        row = [phrase for phrase in self.sheet.right_of(end.box) if phrase.box.x_mid < limit]
        row = list(takewhile(lambda phrase: not self._captions.starts(phrase), row))
        first = next((p for p in row if not all(map(is_filler, p.tokens))), None)
        if first is None or self._belongs_above(first, hit):
            return []
        walls = self.sheet.walls_between(end.box.x1, first.box.x0 + 1, end.box.y_mid)
        if len(walls) > 1 and (shape.type not in NUMERIC or self._captions.heads_box(hit)):
            return []
        return self._along(hit, [self._captions.free_words(p.tokens) for p in row], shape, "beside")

    def _belongs_above(self, phrase: Phrase, hit: Hit) -> bool:
        """Whether words beside a box's label fill another box, whose label is above them."""
        if not self._captions.heads_box(hit):
            return False
        top = phrase.box.y0 - REACH_BELOW * hit.line_height
        return any(
            self._captions.starts(other) and hit.box.x1 < other.box.x0 < phrase.box.x1
            for other in self.sheet.between(top, phrase.box.y0)
        )

    def _along(
        self, hit: Hit, runs: Sequence[list[Token]], shape: Shape, place: str
    ) -> list[Placed]:
        """The value that the first run starts with, and any amounts that follow it."""
        found: list[Placed] = []
        currency = next(filter(is_currency, hit.rest[:2]), None)
        for run in runs:
            if all(map(is_filler, run)):
                currency = next(filter(is_currency, run), currency)
                continue
            while run and (value := shape.read(run)) and _may_end(value, run, shape, place):
                box = box_of(run[: value.used])
                run = run[value.used :] if value.amount is not None else []
                is_debit = len(run) == 1 and run[0].text in DEBIT_MARKS
                doubt = (
                    f"it is marked {run[0].text}, which may reverse its sign" if is_debit else ""
                )
                found.append(Placed(value, hit, box, place, currency, doubt))
            if shape.type == "money" and not found and place == "beside" and _is_count(run):
                continue
            if run or shape.type not in NUMERIC:
                break
        found = found and _with_loose_cents(found)
        return [placed for placed in found if placed.value.is_evident] or found

    def _below(
        self, hit: Hit, label: Box, shape: Shape, cell: Box | None, is_box: bool
    ) -> list[Placed]:
        """The value in the first filled line under a label."""
        currency = None
        for row in rows_below(self.sheet, self._captions, hit, label, cell, is_box):
            runs = [self._captions.free_words(phrase.tokens) for phrase in row]
            currency = next((run[0] for run in runs if run and is_currency(run[0])), currency)
            runs = [run for run in runs if not all(map(is_filler, run))]
            if runs and shape.is_free_text:
                runs = [[token for run in runs for token in run]]
            found = [one for run in runs for one in self._along(hit, [run], shape, "below")]
            if found:
                in_box = is_box or self._captions.heads_box(hit)
                if not in_box and self._heads_column(found[0], shape):
                    return []
                return [replace(_with_loose_cents(found)[0], currency=currency)]
            # Words off to the side of an unruled box may be a remark in the margin.
            if runs and (cell or runs[0][0].box.x0 < label.x1):
                return _garbled(hit, runs[0], shape) if is_box else []
        return []

    def _heads_column(self, first: Placed, shape: Shape) -> bool:
        """Whether a label is the header of a column of such values, as "Total" or "Date" is."""
        if shape.type == "text":
            return False
        box = first.box
        under = self.sheet.between(box.y1, box.y1 + REACH_BELOW * box.height)
        next_down = next((phrase for phrase in under if phrase.box.x_overlap(box) > 0), None)
        return next_down is not None and shape.read(next_down.tokens) is not None

    def _either(self, beside: list[Placed], below: list[Placed], shape: Shape) -> list[Placed]:
        """Settle a label that has something fitting both beside it and below it."""
        hit, aside, under = beside[0].hit, beside[0], below[0]
        if aside.value.identity == under.value.identity:
            return beside
        is_far = aside.box.x0 - hit.box.x1 > WIDEST_UNRULED_BOX * hit.line_height
        if not shape.is_free_text or _has_colon(hit):
            doubt = "its label has a value beside it and another below it" if is_far else ""
            return [replace(one, doubt=doubt) for one in beside]
        if _stands_out(aside) != _stands_out(under):
            return beside if _stands_out(aside) else below
        others = [other.box for other in self.hits if other is not hit]
        in_column = any(abs(box.x0 - hit.box.x0) < 2 for box in others)
        in_row = any(abs(box.y0 - hit.box.y0) < 2 for box in others)
        if in_row != in_column:
            return below if in_row else beside
        return [replace(aside, doubt="its label has words beside it and below it")]


def _has_colon(hit: Hit) -> bool:
    return any(token.text.endswith(":") for token in [hit.tokens[-1], *hit.rest[:1]])


def _is_count(run: Sequence[Token]) -> bool:
    """A row of totals may sum the quantities, as `100 kg`, before the amounts."""
    return len(run) == 2 and run[0].text.isdigit() and len(run[1].text) <= LONGEST_UNIT


def _stands_out(placed: Placed) -> bool:
    """Whether a value looks unlike a label."""
    word = placed.value.words[0]
    token = Token(word, placed.box, "")
    return not same_style(token, placed.hit.tokens[-1]) or any(map(str.isdigit, word.text))


def _with_loose_cents(found: list[Placed]) -> list[Placed]:
    """Two figures after a whole amount may be its cents, in a column of their own."""
    first, rest = found[0], found[1:2]
    if rest and first.value.amount is not None and first.value.words[-1].text[-3:].isdigit():
        cents = rest[0].value.words[0].text
        if len(cents) == 2 and cents.isdigit():
            return [replace(first, doubt=f"the '{cents}' after it may be its cents")]
    return found


def _garbled(hit: Hit, run: list[Token], shape: Shape) -> list[Placed]:
    """A box with figures that make no value of its type is not blank: it is for review."""
    text = text_of(run)
    if shape.type == "text" or shape.pattern or 2 * sum(map(str.isdigit, text)) <= len(text):
        return []
    value = Value([token.word for token in run], len(run), text)
    return [Placed(value, hit, box_of(run), "below", doubt="its box cannot be read")]


def _may_end(value: Value, run: list[Token], shape: Shape, place: str) -> bool:
    """Whether what follows a value lets it be one: "12 Main Street" holds no amount."""
    rest = run[value.used :]
    if not rest or not rest[0].text[0].isalpha():
        return True
    if value.amount is not None:
        return value.is_evident
    return place == "after" or shape.type == "date" or ":" in text_of(rest[:3])


def _past_open_end(hit: Hit, rest: list[Token], shape: Shape) -> list[Token]:
    """An open label takes the words up to a colon, a change of type or a closing amount."""
    if _has_colon(hit):
        return rest
    for position, token in enumerate(rest):
        if token.text.endswith(":"):
            return rest[position + 1 :]
        value = shape.read(rest[position:]) if shape.type in NUMERIC else None
        if value and value.is_evident:
            return rest[position:]
    return []
