"""The place that a label keeps for its answer: along its line, and under it.

A place ends at a rule or at the next caption. It knows nothing of the type of the value.
"""

from __future__ import annotations

from functools import cached_property

from gleanery.extract.geometry.phrase import Phrase, Token, box_of, rows_of, same_row, same_style
from gleanery.extract.readers.form.captions import (
    FARTHEST_ANSWER,
    Captions,
    has_figures,
    is_alike,
    is_in_line,
    ordinal,
)
from gleanery.extract.readers.form.fitting import is_filler
from gleanery.extract.readers.form.labels import Hit
from gleanery.model.box import Box

Run = list[Token]

# Distances are in heights of the label's line.
REACH_BELOW, REACH_IN_UNRULED_BOX, TALLEST_BOX = 2.6, 6.0, 16.0
ROOM_FOR_A_LINE = 0.8
OFF_THE_LINE, OFF_A_DRAWN_LINE = 0.9, 1.7
NEAREST_LINE, FARTHEST_LINE = 2.0, 8.0
LONGEST_ABBREVIATION = 5
SMALL_PRINT = 0.65  # Print this much smaller than the label is part of the form.


class Place:
    """`caption` is the label with what else is printed of it; `rest` follows on its last line."""

    def __init__(self, captions: Captions, hit: Hit) -> None:
        self.captions, self.sheet, self.hit = captions, captions.sheet, hit
        self.height = hit.line_height
        self.number = captions.numbers.get(hit.phrase.tokens[hit.start])
        self.caption, self.rest = self._whole_caption()
        self.end = self.caption[-1]
        self.label = box_of([*filter(None, [self.number]), *self.caption])
        self.has_colon = any(token.text[-1] in ":?" for token in self.caption[-2:])
        self.line = self.sheet.line_after(
            self.end.box, NEAREST_LINE if self.number else FARTHEST_LINE
        )
        self.cell = self._cell_around(hit.tokens[0].box, self.label)

    @cached_property
    def is_box(self) -> bool:
        """Whether the label heads a space of its own, by its number or at the top of a cell."""
        if self.number or not self.cell or self.line:
            return bool(self.number)
        above, under = self.label.y0 - self.cell.y0, self.cell.y1 - self.label.y1
        room = max(ROOM_FOR_A_LINE * self.height, above + self.height / 2)
        return above < self.height and under > room

    @cached_property
    def runs_on(self) -> bool:
        """Whether words follow the label with nothing to part them from it."""
        if not self.rest or self.has_colon or self.has_line or self.end.text[-1] == ")":
            return False
        if self.captions.up_to_break(self.rest)[-1].text[-1] == ":":
            return True
        return not self.captions.is_break(self.end, self.rest[0], self.hit.phrase.tokens)

    @property
    def standing(self) -> tuple[bool, ...]:
        """A label that stands alone outranks its words in a longer one, or in a question's part."""
        is_capital = not self.hit.tokens[0].text.islower() or self.has_colon
        return (
            not self.runs_on,
            is_capital,
            not self.hit.is_misread,
            bool(self.number),
            self.has_colon,
        )

    @property
    def has_line(self) -> bool:
        """Whether a line to write on follows the label, drawn or typed."""
        return bool(self.line) or any("__" in token.text for token in [self.end, *self.rest[:1]])

    @cached_property
    def leaning(self) -> int:
        """Above 0 its neighbours have their answers beside them, and below 0 under them."""
        column, row = self.captions.leaning(self.hit.phrase)
        # A row of headers has no empty cell.
        beside = self._cell_beside
        is_cell_empty = beside is not None and not self._rows_in(beside)
        votes = column - row + 2 * (self.has_colon + is_cell_empty + 2 * self.has_line)
        return min(votes, -1) if self.is_box and not self.has_line else votes

    @cached_property
    def next_cell(self) -> Box | None:
        """Where a label has a cell to itself, the next holds its answer or another label."""
        rows = self._rows_in(self._cell_beside) if self._cell_beside else []
        return None if rows and self._is_caption_beside(rows[0][0]) else self._cell_beside

    @cached_property
    def along(self) -> list[Run]:
        """The runs of words after the label on its line."""
        runs = [self.captions.entry(self.rest)]
        if len(runs[0]) == len(self.rest):
            for phrase in self._right:
                if phrase.box.x0 < self.right_end:
                    runs.append(self.captions.entry(phrase.tokens))
                    if len(runs[-1]) < len(phrase.tokens):
                        break
        return [run for run in runs if run and not self._is_remark(run)]

    @cached_property
    def right_end(self) -> float:
        ends = [p.box.x0 for p in self._right if self._is_caption_beside(p)][:1]
        ends += [token.box.x0 for token in self.rest[len(self.captions.entry(self.rest)) :]]
        if self.line and not all(has_figures(p.tokens) or not p.tokens[0].key for p in self._right):
            ends.append(self.line.x1)
        if self.cell and not self.next_cell:
            ends.append(self.cell.x1)
        return min(ends, default=self.sheet.box.x1)

    @cached_property
    def room_below(self) -> Box:
        """Down to the end of its box or the next caption, and across to the next caption."""
        label, step, cell = self.label, self.height, self.cell
        left, right = label.x0 - step, min(self.right_end, label.x1 + FARTHEST_ANSWER * step)
        reach = REACH_IN_UNRULED_BOX if self.is_box else REACH_BELOW + self.has_colon
        bottom = label.y1 + reach * step
        if cell:
            # A scan may have lost the rule on the left, so the box starts at its label.
            left, right = max(cell.x0, left - step), min(self.right_end, cell.x1)
        if cell and self.is_box and cell.y1 > label.y1 + step / 2:
            bottom = cell.y1
        elif floors := self.sheet.floors_between(label.y1 + step, bottom, label.x_mid):
            bottom = floors[0]
        for phrase in self.sheet.between(label.y1 - step / 4, bottom):
            if self._lies_between(phrase, left, right) and self.is_caption_under(phrase):
                # A caption off to the side heads the next column of boxes.
                if phrase.box.x0 < label.x1:
                    return Box(left, label.y1, right, min(phrase.box.y0 + 1, bottom))
                right = phrase.box.x0
        return Box(left, label.y1, right, bottom)

    @cached_property
    def under(self) -> list[list[Run]]:
        """The runs of each line under the label."""
        room = self.room_below
        phrases = [
            phrase
            for phrase in self.sheet.between(room.y0 - self.height / 4, room.y1)
            if self._lies_between(phrase, room.x0, room.x1) and phrase not in self._right
            if phrase.box.height > SMALL_PRINT * self.height and phrase not in self._own_rows
        ]
        rows = ([self.captions.entry(p.tokens) for p in row] for row in rows_of(phrases))
        kept = ([run for run in row if run and not self._is_remark(run)] for row in rows)
        return [row for row in kept if row]

    @cached_property
    def above(self) -> list[Run]:
        """The answer of a label that is printed under its line, as for a signature."""
        if self.is_box or self.has_colon or self.has_line or self.rest:
            return []
        near = self.sheet.between(self.label.y0 - REACH_BELOW * self.height, self.label.y0)
        own = (p for p in near if self.captions.named_beneath(p) is self.hit.phrase)
        return [phrase.tokens for row in rows_of(own)[-1:] for phrase in row]

    def is_caption_under(self, phrase: Phrase) -> bool:
        if phrase in self._own_rows:
            return False
        first, *rest = phrase.tokens
        if self.number and rest and self.captions.numbers.get(rest[0]) is first:
            # An answer may be a numbered list.
            is_indented = first.box.x0 > self.number.box.x1
            return not (is_indented and ordinal(first) <= ordinal(self.number))
        if self.captions.starts(phrase) or not self.is_like_label(phrase):
            other = None if self.is_box else self.captions.named_beneath(phrase)
            is_taken = other and same_style(other.tokens[0], self.hit.tokens[0])
            is_next = is_in_line(phrase, self.hit.phrase) and self.leaning > 2 + 2 * self.has_colon
            is_named = is_next and self.captions.names_a_field(phrase.tokens)
            return bool(is_taken) or is_named or self.captions.starts(phrase)
        is_named = self.captions.names_a_field(phrase.tokens)
        if self.is_box:
            return is_named and len(self.captions.up_to_break(phrase.tokens)) <= len(rest)
        # One vote is too few where the words beside the label may be a label too.
        is_sure = self.leaning > any(map(self.is_like_label, self._right[:1]))
        # It has an answer of its own where the label has none.
        answer, ours = self.captions.beside(phrase), self._right[:1]
        is_answered = answer and all(answer.box.x1 < one.box.x0 for one in ours) and bool(ours)
        return is_in_line(phrase, self.hit.phrase) and bool(is_sure or is_named or is_answered)

    def rows_beside(self) -> list[list[Run]]:
        rows = self._rows_in(self.next_cell) if self.next_cell else []
        return [[phrase.tokens for phrase in row] for row in rows]

    def _is_caption_beside(self, phrase: Phrase) -> bool:
        """Or the answer in another box, whose caption is above it."""
        above = self.sheet.between(phrase.box.y0 - REACH_BELOW * self.height, self.label.y0)
        heads = (p for p in above if self.label.x1 < p.box.x0 < phrase.box.x0)
        if self.is_box and any(
            self.captions.starts(p) and not self._is_ruled_off(p, phrase) for p in heads
        ):
            return True
        if self.captions.starts(phrase) or not self.is_like_label(phrase):
            return self.captions.starts(phrase)
        is_far = phrase.box.x0 - self.end.box.x1 > REACH_BELOW * self.height
        is_named = self.captions.names_a_field(phrase.tokens)
        answers = map(self.captions.under, (self.hit.phrase, phrase))
        heads_answer = any(one and not self.captions.starts(one) for one in answers)
        is_walled_off = self.sheet.walls_between(self.end.box.x1, phrase.box.x0, phrase.box.y_mid)
        if self.leaning - is_named < 0 and (
            is_walled_off or (is_far and (is_named or heads_answer))
        ):
            return True
        return is_far and self.captions.leaning(phrase)[0] + is_named > 1

    def _is_ruled_off(self, other: Phrase, phrase: Phrase) -> bool:
        top, bottom = sorted((other.box.y_mid, phrase.box.y_mid))
        return bool(self.sheet.floors_between(top, bottom, phrase.box.x_mid))

    def is_like_label(self, phrase: Phrase) -> bool:
        """Set like the label, and so perhaps another. Then the layout must decide."""
        words = self.captions.up_to_break(phrase.tokens)
        is_worded = words[0].text[0].isupper() and not has_figures(words)
        is_peer = is_alike(self.hit.tokens[0], words[0]) and not (self.has_colon or self.line)
        fields = (self.sheet.upright(field.box) for field in self.sheet.page.form_fields)
        return is_worded and is_peer and not any(f.holds_centre_of(phrase.box) for f in fields)

    def _is_remark(self, run: Run) -> bool:
        return run[0].text[0] == "(" and run[0].text[1:2].isalpha() and run[-1].text[-1] in "):"

    def _whole_caption(self) -> tuple[Run, Run]:
        """A label takes its colon, a remark in brackets and, if it is open, the words after it."""
        caption, rest, is_open = list(self.hit.tokens), list(self.hit.rest), self.hit.is_open
        depth = 0
        while rest or (rest := self._wrapped(caption, is_open or depth > 0)):
            last, token = caption[-1], rest[0]
            is_wrapped = token.box.x0 < last.box.x0
            is_numbered = len(caption) == 1 and last is self.number
            is_open &= (
                is_wrapped
                or is_numbered
                or not self.captions.is_break(last, token, self.hit.phrase.tokens)
            )
            is_open &= not (last.text[-1] == "." and len(last.key) > LONGEST_ABBREVIATION)
            is_remark = token.text[0] == "(" and token.text[1:2].isalpha()
            if not (is_open or is_wrapped or depth > 0 or is_remark or token.text in ":?"):
                break
            depth += token.text.count("(") - token.text.count(")")
            is_open |= is_wrapped and not depth
            caption.append(rest.pop(0))
        return caption, rest

    def _wrapped(self, caption: Run, is_open: bool) -> Run:
        last, start = caption[-1], caption[0].box.x0
        line = self.sheet.next_line(Box(start, last.box.y0, last.box.x1, last.box.y1), 1.2)
        if not line or line.tokens[0] in caption or last.text[-1] in ":?":
            return []
        first, is_joiner = line.tokens[0].text, self.captions.lexicon.has("form.joiners", last.text)
        is_shouted = last.text.isupper() and first.isupper() and last not in self.hit.tokens
        runs_on = is_shouted or first[0].islower() or last.text[-1] == "," or is_joiner
        is_more = (is_open and runs_on) or (first[0] == "(" and first[1:2].islower())
        is_ruled_off = self.sheet.floors_between(last.box.y_mid, line.box.y_mid, last.box.x_mid)
        is_flush = line.box.x0 < min(start + 2 * self.height, last.box.x0)
        is_more = is_more and is_flush and same_style(last, line.tokens[0])
        return list(line.tokens) if is_more and not is_ruled_off else []

    @cached_property
    def _own_rows(self) -> list[Phrase]:
        near = self.sheet.between(self.label.y0, self.label.y1)
        return [p for p in near if p is self.hit.phrase or p.tokens[0] in self.caption]

    @cached_property
    def _right(self) -> list[Phrase]:
        """The phrases further along the line. A typist may miss it, but not for another's."""
        last, step = (self.rest or self.caption)[-1].box, self.height
        right = [p for p in self.sheet.right_of(last) if p not in self._own_rows]
        up = OFF_A_DRAWN_LINE if self.line else OFF_THE_LINE
        end = min([p.box.x0 for p in right if p.tokens[0].key] + [last.x1 + TALLEST_BOX * step])
        stray = [
            phrase
            for phrase in self.sheet.between(
                last.y_mid - up * step, last.y_mid + OFF_THE_LINE * step
            )
            if last.x1 - step / 2 < phrase.box.x0 < end and not any(t.key for t in self.rest)
            if not self.captions.starts(phrase) and not self._is_ruled_off(self.hit.phrase, phrase)
            if not any(p.box.x_overlap(self.label) > 0 for p in self.sheet.row_of(phrase.box))
        ]
        nearest = min(stray, key=lambda p: abs(p.box.y_mid - last.y_mid), default=None)
        stray = [p for p in stray if nearest and same_row(p.box, nearest.box) and p not in right]
        return sorted([*stray, *right], key=lambda phrase: phrase.box.x0)

    @cached_property
    def _cell_beside(self) -> Box | None:
        if not self.cell or self.number or self.line:
            return None
        x, end = self.cell.x1 + self.height, self.end.box
        cell = self._cell_around(Box(x, end.y0, x, end.y1), Box(x, end.y0, x, end.y1))
        is_alone = len(self._rows_in(self.cell)) <= len(self._own_rows)
        return cell if is_alone and cell and cell.width > self.height else None

    def _rows_in(self, cell: Box) -> list[list[Phrase]]:
        inside = (p for p in self.sheet.between(cell.y0, cell.y1) if cell.holds_centre_of(p.box))
        return rows_of(p for p in inside if not all(map(is_filler, p.tokens)))

    def _cell_around(self, at: Box, label: Box) -> Box | None:
        """The ruled box around a label. A form's outer sides may be open."""
        sheet, reach = self.sheet, TALLEST_BOX * self.height
        above = sheet.floors_between(label.y0 - reach, at.y_mid, at.x_mid)
        under = sheet.floors_between(label.y1 - at.height / 2, label.y1 + reach, at.x_mid)
        left = sheet.walls_between(0, at.x0 + at.height / 2, at.y_mid)
        right = sheet.walls_between(label.x1 - at.height / 2, sheet.box.x1, at.y_mid)
        if above and under:
            # The side of a tick box is no wall: it reaches neither floor.
            heights = max(above[-1] + 2, at.y0 - at.height), min(under[0] - 2, at.y1 + at.height)
            right = [x for x in right if any(sheet.walls_between(x - 1, x + 1, y) for y in heights)]
        if under and under[0] < label.y1 + at.height / 3:
            # A line no longer than the label underlines it.
            is_floor = sheet.floors_between(at.y_mid, under[0] + 1, label.x1 + at.height / 2)
            under = under if is_floor else under[1:]
        if not (above and under and (left or right or self.number)):
            return None
        return Box(
            left[-1] if left else 0, above[-1], right[0] if right else sheet.box.x1, under[0]
        )

    def _lies_between(self, phrase: Phrase, left: float, right: float) -> bool:
        box = phrase.box
        if box.x_overlap(self.label) > min(box.width, self.label.width) / 2:
            return box.x0 > left - 8 * self.height
        starts_under = box.x0 < self.label.x1 + self.height and box.x1 < self.right_end
        return box.x0 >= left - 1 and (box.x1 < right + box.height or starts_under)
