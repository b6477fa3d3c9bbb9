"""Tick boxes: interactive ones, box characters, typed crosses, and drawn or scanned ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from gleanery.extract.geometry.phrase import Token, same_row
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.places import Place, Run
from gleanery.model.box import Box
from gleanery.model.document import Word

if TYPE_CHECKING:
    from gleanery.pdf.ink import PageInk

TICKED = frozenset([*"☒☑✓✔✗✘Xx\uf0fe\uf0fd\uf0fc", "[X]", "[x]"])
EMPTY = frozenset([*"☐□❏❑\uf0a8\uf06f", "[]"])
# The inked share of the middle of a box.
EMPTY_UP_TO, TICKED_FROM = 0.09, 0.16
# In heights of the label's line.
FARTHEST, CLEARLY_NEARER, SMALLEST, LONGEST_CHOICE = 2.5, 0.3, 0.5, 6.0


@dataclass(frozen=True, slots=True)
class Tick:
    """`word` is the mark, or stands for one that is drawn; an interactive box has none."""

    box: Box
    is_ticked: bool
    word: Word | None = None
    doubt: str = ""


@dataclass
class Marks:
    """What a sheet shows that is no text."""

    sheet: Sheet
    ink_of: Callable[[int], PageInk] | None

    @cached_property
    def blots(self) -> list[Box]:
        blots = self.ink_of(self.sheet.page.number).blots if self.ink_of else []
        return [self.sheet.upright(box) for box in blots]

    @cached_property
    def ticks(self) -> list[Tick]:
        """Of several in one spot the surest counts: a cross may be typed over an empty box."""
        sheet = self.sheet
        fields = [
            Tick(sheet.upright(f.box), f.ticked) for f in sheet.page.form_fields if f.kind == "tick"
        ]
        typed = list(self._typed())
        crossed = [tick for tick in [*fields, *typed] if tick.is_ticked and not sheet.is_scan]
        ticks: list[Tick] = []
        for tick in [*crossed, *fields, *self._drawn(), *typed]:
            if not any(other.box.shared_area(tick.box) > tick.box.area / 4 for other in ticks):
                ticks.append(tick)
        return ticks

    def tick_of(self, place: Place) -> Tick | None:
        """The box next to a label, unless it is clearly nearer to other words."""
        label, height = place.hit.box, place.height
        near = [t for t in self.ticks if _distance(t.box, label) <= FARTHEST * height]
        near = [tick for tick in near if tick.box.height > SMALLEST * height]
        own = [tick for tick in near if not self._has_nearer_words(tick, label, height)]
        if len(in_row := [tick for tick in near if same_row(tick.box, label)]) > 1:
            own = in_row
        if len(own) > 1:
            follows = self._follow_their_words(own)
            own = [tick for tick in own if (tick.box.x0 > label.x_mid) == follows] or own
        return min(own, key=lambda tick: _distance(tick.box, label), default=None)

    def misses_box(self, place: Place) -> bool:
        """Whether a label without a box stands by a blot, or by others that have theirs."""
        near = [*self.blots, *(tick.box for tick in self.ticks if self.sheet.is_scan)]
        return any(_distance(box, place.hit.box) < FARTHEST * place.height for box in near)

    def choices(self, place: Place) -> list[tuple[Tick, Run]]:
        """The boxes in a label's place, each with its words, if there are several."""
        end, room = place.end.box, place.room_below
        along = [t for t in self.ticks if same_row(t.box, end) and end.x1 < t.box.x_mid]
        along = [
            t
            for t in along
            if t.box.x0 < (place.next_cell or room).x1
            or (not place.cell and t.box.x0 < place.right_end)
        ]
        ticks = along or [tick for tick in self.ticks if room.holds_centre_of(tick.box)]
        follow = len(ticks) > 1 and self._follow_their_words(ticks)
        found = [(tick, self._words_of(tick, place, follow)) for tick in ticks]
        return found if len(found) > 1 and all(words for _, words in found) else []

    def _words_of(self, tick: Tick, place: Place, is_before: bool) -> Run:
        way, edge = -1 if is_before else 1, tick.box
        words: Run = []
        tokens = [token for phrase in self.sheet.row_of(tick.box) for token in phrase.tokens]
        for token in tokens[::way]:
            if way * (token.box.x_mid - tick.box.x_mid) > tick.box.width / 2:
                is_far = _distance(token.box, edge) > (1 if words else FARTHEST) * token.size
                if is_far or token in place.caption or self._is_between(edge, token):
                    break
                words.append(token)
                edge = token.box
        return words[::way]

    def _is_between(self, edge: Box, token: Token) -> bool:
        span = Box.around([edge, token.box])
        return any(tick.box != edge and span.holds_centre_of(tick.box) for tick in self.ticks)

    def _follow_their_words(self, ticks: list[Tick]) -> bool:
        """As in "Yes ☐ No ☐", where no words come after the last."""
        last = ticks[0].box
        for box in sorted((tick.box for tick in self.ticks), key=lambda box: box.x0):
            if same_row(box, last) and 0 < box.x0 - last.x1 < LONGEST_CHOICE * last.height:
                last = box
        tokens = (token for phrase in self.sheet.row_of(last) for token in phrase.tokens)
        after = [
            t.box for t in tokens if t.box.x_mid > last.x1 and t.box.x0 < last.x1 + 1.5 * t.size
        ]
        return not after or bool(self.sheet.walls_between(last.x1 + 2, after[0].x0, last.y_mid))

    def _drawn(self) -> Iterator[Tick]:
        for square in self.ink_of(self.sheet.page.number).squares if self.ink_of else []:
            is_ticked = square.filled > EMPTY_UP_TO
            doubt = "its box is neither empty nor clearly ticked" * (square.filled < TICKED_FROM)
            word = Word("☒" if is_ticked else "☐", square.box, origin="drawing")
            yield Tick(self.sheet.upright(square.box), is_ticked, word, doubt * is_ticked)

    def _typed(self) -> Iterator[Tick]:
        for phrase in self.sheet.phrases:
            for position, token in enumerate(phrase.tokens):
                # An x between words is a letter or a times sign.
                is_letter = token.text in "Xx" and 0 < position < len(phrase.tokens) - 1
                if token.text in EMPTY or (token.text in TICKED and not is_letter):
                    yield Tick(token.box, token.text in TICKED, token.word)

    def _has_nearer_words(self, tick: Tick, label: Box, height: float) -> bool:
        """Words compete for a box only along the way that the label does: in its row, or not."""
        in_row = same_row(tick.box, label)
        distance = _distance(tick.box, label) - CLEARLY_NEARER * height * in_row
        return any(
            token.key
            and not (
                label.holds_centre_of(token.box)
                or tick.box.shared_area(token.box) > token.box.area / 3
            )
            and (same_row(token.box, tick.box) or not in_row)
            and _distance(tick.box, token.box)
            < distance + height * (not in_row and same_row(token.box, tick.box))
            for phrase in self.sheet.between(tick.box.y0 - 2 * height, tick.box.y1)
            for token in phrase.tokens
        )


def _distance(a: Box, b: Box) -> float:
    return max(-a.x_overlap(b), 0) + max(-a.y_overlap(b), 0)
