"""Tick boxes: interactive ones, box characters, and crosses typed into a drawn square."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gleanery.extract.geometry.sheet import Sheet
from gleanery.model.box import Box
from gleanery.model.document import Word

TICKED = frozenset(
    ["☒", "☑", "✓", "✔", "✗", "✘", "X", "x", "[X]", "[x]", "\uf0fe", "\uf0fd", "\uf0fc"]
)
EMPTY = frozenset(["☐", "□", "❏", "❑", "[]", "\uf0a8", "\uf06f"])
# In heights of the label's line.
FARTHEST = 2.5
CLEARLY_NEARER = 0.3


@dataclass(frozen=True, slots=True)
class Tick:
    """`word` is the printed mark; an interactive box has none."""

    box: Box
    is_ticked: bool
    word: Word | None = None


def ticks_of(sheet: Sheet) -> list[Tick]:
    fields = [
        Tick(sheet.upright(field.box), field.ticked)
        for field in sheet.page.form_fields
        if field.kind == "tick"
    ]
    marks = sorted(_marks(sheet), key=lambda mark: not mark.is_ticked)
    ticks = [field for field in fields if field.is_ticked]
    # A cross may be typed over an empty box of either kind.
    for tick in [*marks, *fields]:
        if not any(other.box.padded(1).holds_centre_of(tick.box) for other in ticks):
            ticks.append(tick)
    return ticks


def tick_of(sheet: Sheet, ticks: list[Tick], label: Box, height: float) -> Tick | None:
    """The box next to a label, unless it is clearly nearer to other words."""
    near = [tick for tick in ticks if _distance(tick.box, label) <= FARTHEST * height]
    own = [tick for tick in near if not _has_nearer_words(sheet, tick, label, height)]
    if len(own) > 1:
        # In a row of choices, a box belongs to the words after it.
        own = [tick for tick in own if tick.box.x_mid < label.x0] or own
    return min(own, key=lambda tick: _distance(tick.box, label), default=None)


def _marks(sheet: Sheet) -> Iterator[Tick]:
    for phrase in sheet.phrases:
        for position, token in enumerate(phrase.tokens):
            # An x between words is a letter or a times sign.
            is_letter = token.text in "Xx" and position > 0
            if token.text in EMPTY or (token.text in TICKED and not is_letter):
                yield Tick(token.box, token.text in TICKED, token.word)


def _has_nearer_words(sheet: Sheet, tick: Tick, label: Box, height: float) -> bool:
    """Words compete for a box only along the way that the label does: in its row, or not."""
    distance = _distance(tick.box, label) - CLEARLY_NEARER * height
    in_row = tick.box.y_overlap(label) > 0
    return any(
        token.key
        and token.word is not tick.word
        and not label.holds_centre_of(token.box)
        and (token.box.y_overlap(tick.box) > 0 or not in_row)
        and _distance(tick.box, token.box) < distance
        for phrase in sheet.between(tick.box.y0 - 2 * height, tick.box.y1)
        for token in phrase.tokens
    )


def _distance(a: Box, b: Box) -> float:
    return max(-a.x_overlap(b), 0) + max(-a.y_overlap(b), 0)
