"""Where a label's value stands: after it, beside it, or below it in its box."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from gleanery.extract.forms.fitting import NUMERIC, Shape, Value, is_currency, is_filler
from gleanery.extract.forms.labels import BOX_NUMBER, Hit
from gleanery.extract.forms.sheet import Phrase, Sheet, Token, box_of, rows_of, same_style, text_of
from gleanery.model.box import Box

# Distances are in heights of the label's line.
REACH_BELOW = 2.6
REACH_IN_UNRULED_BOX = 4.5
TALLEST_BOX = 16.0
WIDEST_UNRULED_BOX = 25.0
ROOM_FOR_A_LINE = 0.8
FARTHEST_BOX_NUMBER = 2.0
# Print this much smaller than the label is part of the form.
SMALL_PRINT = 0.72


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
        self._label_words: set[Token] = set()
        self._numbers: dict[Hit, Token] = {}
        for hit in self.hits:
            self.by_key[hit.key].append(hit)
            self._label_words.update(hit.tokens)
            if number := self._box_number(hit.phrase, hit.start):
                self._numbers[hit] = number
        self._label_words.update(self._numbers.values())

    def values_of(self, hit: Hit, shape: Shape) -> list[Placed]:
        """The value of a label; of a row of amounts, all of them from left to right."""
        rest = self._after(hit)
        if hit.is_open:
            rest = _past_open_end(hit, rest, shape)
        elif rest and not self._ends_before(hit, rest, shape):
            return []
        if not all(map(is_filler, rest)):
            inline = self._along(hit, [rest], shape, "after")
            return inline and inline + self._beside(hit, shape, self.sheet.box.x1, amounts=True)
        label = self._whole_label(hit)
        cell = self._cell(label, hit)
        is_box = cell is not None and _has_room_below(cell, label, _height(hit))
        beside = self._beside(hit, shape, cell.x1 if cell and is_box else self.sheet.box.x1)
        below = self._below(hit, label, shape, cell, is_box)
        if beside and below:
            return below if is_box or hit in self._numbers else self._either(beside, below, shape)
        return beside or below

    def is_label(self, phrase: Phrase) -> bool:
        first = phrase.tokens[0]
        if first in self._label_words:
            return True
        return first.text[:1].isalpha() and any(t.text.endswith(":") for t in phrase.tokens[:4])

    def _box_number(self, phrase: Phrase, start: int) -> Token | None:
        """The small "12a" or "b" before a label."""
        first = phrase.tokens[start]
        if start:
            before = phrase.tokens[start - 1]
        else:
            left = [p for p in self.sheet.row_of(first.box) if p.box.x0 < first.box.x0]
            before = left[-1].tokens[-1] if left else first
        is_near = first.box.x0 - before.box.x1 < FARTHEST_BOX_NUMBER * first.box.height
        if before is not first and is_near and BOX_NUMBER.fullmatch(before.text):
            return before
        return first if first.text[0].isdigit() and BOX_NUMBER.fullmatch(first.text) else None

    def _own_words(self, tokens: Sequence[Token]) -> list[Token]:
        """The words up to the next label, without the colon or leader before them."""
        own = takewhile(lambda token: token not in self._label_words, tokens)
        return list(dropwhile(_is_punctuation, own))

    def _after(self, hit: Hit) -> list[Token]:
        """The rest of the label's phrase, past a remark in brackets."""
        rest = self._own_words(hit.rest)
        if rest and rest[0].text.startswith("(") and rest[0].text[1:2].isalpha():
            closing = next((n for n, token in enumerate(rest) if ")" in token.text), len(rest))
            return self._own_words(rest[closing + 1 :])
        return rest

    def _ends_before(self, hit: Hit, rest: list[Token], shape: Shape) -> bool:
        """Whether the words after a label can be its value, and not more of a longer label."""
        if not shape.is_free_text:
            return True
        return (
            _has_colon(hit) or not same_style(hit.tokens[-1], rest[0]) or rest[0].text[0].isdigit()
        )

    def _whole_label(self, hit: Hit) -> Box:
        """The label with its number, the rest of its phrase and the lines that it wraps into."""
        last = [hit.tokens[-1], *self._own_words(hit.rest)]
        number = [self._numbers[hit]] if hit in self._numbers else []
        box = box_of([*number, *hit.tokens, *last])
        while (line := self.sheet.next_line(box_of(last))) and _wraps_into(last[-1], line):
            if self.is_label(line) or self.sheet.floors_between(
                box.y_mid, line.box.y_mid, box.x_mid
            ):
                break
            box, last = Box.around([box, line.box]), line.tokens
        return box

    def _cell(self, label: Box, hit: Hit) -> Box | None:
        """The ruled box around a label. A form's outer sides may be open."""
        sheet, reach, at = self.sheet, TALLEST_BOX * _height(hit), hit.tokens[0].box
        above = sheet.floors_between(label.y0 - reach, at.y_mid, at.x_mid)
        under = sheet.floors_between(label.y1 - at.height / 2, label.y1 + reach, at.x_mid)
        left = sheet.walls_between(0, at.x0 + at.height / 2, at.y_mid)
        right = sheet.walls_between(hit.box.x1 - at.height / 2, sheet.box.x1, at.y_mid)
        if not (above and under and (left or right)):
            return None
        return Box(
            left[-1] if left else 0, above[-1], right[0] if right else sheet.box.x1, under[0]
        )

    def _beside(self, hit: Hit, shape: Shape, limit: float, amounts: bool = False) -> list[Placed]:
        if amounts and shape.type not in NUMERIC:
            return []
        end = (hit.rest or hit.tokens)[-1]
        if any(token in self._label_words for token in hit.rest):
            return []
        row = [phrase for phrase in self.sheet.right_of(end.box) if phrase.box.x_mid < limit]
        row = list(takewhile(lambda phrase: not self._is_caption(phrase, hit), row))
        first = next((p for p in row if not all(map(is_filler, p.tokens))), None)
        if first is None or self._belongs_above(first, hit):
            return []
        walls = self.sheet.walls_between(end.box.x1, first.box.x0 + 1, end.box.y_mid)
        if len(walls) > 1 and (shape.type not in NUMERIC or hit in self._numbers):
            return []
        return self._along(hit, [self._own_words(p.tokens) for p in row], shape, "beside")

    def _belongs_above(self, phrase: Phrase, hit: Hit) -> bool:
        """Whether words beside a box's label fill another box, whose label is above them."""
        if hit not in self._numbers:
            return False
        top = phrase.box.y0 - REACH_BELOW * _height(hit)
        return any(
            self.is_label(other) and hit.box.x1 < other.box.x0 < phrase.box.x1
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
                found.append(Placed(value, hit, box_of(run[: value.used]), place, currency))
                run = run[value.used :] if value.amount is not None else []
            if run or shape.type not in NUMERIC:
                break
        return [placed for placed in found if placed.value.is_evident] or found

    def _below(
        self, hit: Hit, label: Box, shape: Shape, cell: Box | None, is_box: bool
    ) -> list[Placed]:
        rows = self._rows_below(hit, label, cell, is_box)
        currency = None
        for row in rows:
            runs = [self._own_words(phrase.tokens) for phrase in row]
            currency = next((run[0] for run in runs if run and is_currency(run[0])), currency)
            if not (runs := [run for run in runs if not all(map(is_filler, run))]):
                continue
            if shape.is_free_text:
                runs = [[token for run in runs for token in run]]
            found = [one for run in runs for one in self._along(hit, [run], shape, "below")]
            if (
                found
                and not (is_box or hit in self._numbers)
                and self._heads_column(found[0], shape)
            ):
                return []
            return [replace(one, currency=currency) for one in found[:1]]
        return []

    def _rows_below(
        self, hit: Hit, label: Box, cell: Box | None, is_box: bool
    ) -> Iterator[list[Phrase]]:
        """The lines under a label, down to the end of its box or the next label."""
        height, is_numbered = _height(hit), hit in self._numbers
        left, right = self._sides(hit, label, cell)
        bottom = label.y1 + (REACH_IN_UNRULED_BOX if is_numbered else REACH_BELOW) * height
        if cell and is_box:
            bottom = cell.y1
        elif cell:
            floors = self.sheet.floors_between(cell.y1 + height / 2, bottom, label.x_mid)
            bottom = min([bottom, *floors])
        inside = [
            phrase
            for phrase in self.sheet.between(label.y1 - height / 4, bottom)
            if _lies_between(phrase.box, left, right, label)
            and phrase.box.height > SMALL_PRINT * height
            and phrase.tokens[0] not in hit.tokens
        ]
        for row in rows_of(inside):
            if any(self._is_caption(phrase, hit) for phrase in row):
                return
            yield row

    def _sides(self, hit: Hit, label: Box, cell: Box | None) -> tuple[float, float]:
        height, first_line = _height(hit), hit.tokens[0].box
        starts = [token.box.x0 for token in hit.rest if token in self._label_words]
        starts += [
            phrase.box.x0
            for phrase in self.sheet.row_of(first_line)
            if phrase.box.x0 >= label.x1 - height / 2 and not all(map(is_filler, phrase.tokens))
        ]
        if cell:
            shares_cell = label.x0 - cell.x0 > 3 * height and any(
                cell.x0 < phrase.box.x_mid < label.x0 for phrase in self.sheet.row_of(first_line)
            )
            return label.x0 - height if shares_cell else cell.x0, min([cell.x1, *starts])
        reach = WIDEST_UNRULED_BOX * height if hit in self._numbers else 0
        right = min(starts, default=max(label.x1 + 2 * height, label.x0 + reach))
        return label.x0 - height, min(right, label.x1 + WIDEST_UNRULED_BOX * height)

    def _is_caption(self, phrase: Phrase, hit: Hit) -> bool:
        """A label, known or not. Next to a numbered box, a number in small type starts one."""
        if self.is_label(phrase):
            return True
        first, number = phrase.tokens[0], self._numbers.get(hit)
        if not (number and BOX_NUMBER.fullmatch(first.text) and same_style(first, number)):
            return False
        if phrase.tokens[1:]:
            return phrase.tokens[1].text[0].isalpha() and same_style(
                phrase.tokens[1], hit.tokens[-1]
            )
        following = self.sheet.right_of(first.box)[:1]
        return abs(first.box.x1 - number.box.x1) < first.box.height / 2 or any(
            p.text[0].isalpha() and self._box_number(p, 0) is first for p in following
        )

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
        is_far = aside.box.x0 - hit.box.x1 > WIDEST_UNRULED_BOX * _height(hit)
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


def _height(hit: Hit) -> float:
    return hit.tokens[-1].box.height


def _has_colon(hit: Hit) -> bool:
    return any(token.text.endswith(":") for token in [hit.tokens[-1], *hit.rest[:1]])


def _is_punctuation(token: Token) -> bool:
    return not token.key and not is_currency(token) and token.text not in "-−("


def _stands_out(placed: Placed) -> bool:
    """Whether a value looks unlike a label."""
    word = placed.value.words[0]
    token = Token(word, placed.box, "")
    return not same_style(token, placed.hit.tokens[-1]) or any(map(str.isdigit, word.text))


def _has_room_below(cell: Box, label: Box, height: float) -> bool:
    """Whether the label sits at the top of its cell, with space for the value under it."""
    above, under = label.y0 - cell.y0, cell.y1 - label.y1
    return above < height and under > max(ROOM_FOR_A_LINE * height, above + height / 2)


def _lies_between(box: Box, left: float, right: float, label: Box) -> bool:
    if box.x_overlap(label) > min(box.width, label.width) / 2:
        return True
    return box.x0 >= left - 1 and min(box.x_mid, box.x0 + 2 * box.height) < right


def _wraps_into(last: Token, line: Phrase) -> bool:
    first = line.tokens[0]
    runs_on = last.text.endswith(",") or last.text in ("and", "or") or first.text[0].islower()
    is_words = first.text[0].isalpha() and "@" not in line.text
    return ((runs_on and is_words) or first.text.startswith("(s")) and same_style(last, first)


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
