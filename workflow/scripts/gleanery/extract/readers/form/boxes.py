"""The space under a label, whether rules mark it out or only the labels around it."""

from __future__ import annotations

from collections.abc import Iterator

from gleanery.extract.geometry.phrase import Phrase, rows_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.captions import Captions
from gleanery.extract.readers.form.fitting import is_filler
from gleanery.extract.readers.form.labels import Hit
from gleanery.model.box import Box

# Distances are in heights of the label's line.
REACH_BELOW = 2.6
REACH_IN_UNRULED_BOX = 6.0
TALLEST_BOX = 16.0
WIDEST_UNRULED_BOX = 25.0
ROOM_FOR_A_LINE = 0.8
# Print this much smaller than the label is part of the form, and this much larger a stamp.
SMALL_PRINT, STAMP = 0.72, 3.5


def cell_around(sheet: Sheet, hit: Hit, label: Box) -> Box | None:
    """The ruled box around a label. A form's outer sides may be open."""
    reach, at = TALLEST_BOX * hit.line_height, hit.tokens[0].box
    above = sheet.floors_between(label.y0 - reach, at.y_mid, at.x_mid)
    under = sheet.floors_between(label.y1 - at.height / 2, label.y1 + reach, at.x_mid)
    left = sheet.walls_between(0, at.x0 + at.height / 2, at.y_mid)
    right = sheet.walls_between(hit.box.x1 - at.height / 2, sheet.box.x1, at.y_mid)
    if not (above and under and (left or right)):
        return None
    return Box(left[-1] if left else 0, above[-1], right[0] if right else sheet.box.x1, under[0])


def has_room_below(cell: Box, label: Box, height: float) -> bool:
    """Whether the label sits at the top of its cell, with space for the value under it."""
    above, under = label.y0 - cell.y0, cell.y1 - label.y1
    return above < height and under > max(ROOM_FOR_A_LINE * height, above + height / 2)


def rows_below(
    sheet: Sheet, captions: Captions, hit: Hit, label: Box, cell: Box | None, is_box: bool
) -> Iterator[list[Phrase]]:
    """The lines under a label, down to the end of its box or the next label."""
    height = hit.line_height
    left, right = _sides(sheet, captions, hit, label, cell)
    bottom = label.y1 + (REACH_IN_UNRULED_BOX if captions.heads_box(hit) else REACH_BELOW) * height
    if cell and is_box:
        bottom = cell.y1
    elif cell:
        bottom = min([bottom, *sheet.floors_between(cell.y1 + height / 2, bottom, label.x_mid)])
    filled = [
        phrase
        for phrase in sheet.between(label.y1 - height / 4, bottom)
        if SMALL_PRINT < phrase.box.height / height < STAMP and phrase.tokens[0] not in hit.tokens
    ]
    for row in rows_of(
        phrase for phrase in filled if _lies_between(phrase.box, left, right, label)
    ):
        # A label off to the side heads the next column of boxes; one underneath ends this box.
        if caption := next(filter(captions.starts, row), None):
            if caption.box.x0 < label.x1:
                return
            right = min(right, caption.box.x0)
        yield [phrase for phrase in row if _lies_between(phrase.box, left, right, label)]


def _sides(
    sheet: Sheet, captions: Captions, hit: Hit, label: Box, cell: Box | None
) -> tuple[float, float]:
    height, row = hit.line_height, sheet.row_of(hit.tokens[0].box)
    starts = [token.box.x0 for token in hit.rest if token in captions.words]
    starts += [
        phrase.box.x0
        for phrase in row
        if phrase.box.x0 >= label.x1 - height / 2 and not all(map(is_filler, phrase.tokens))
    ]
    if cell:
        # A scan may have lost the rule on the left, so the box starts no earlier than its label.
        return max(cell.x0, label.x0 - 2 * height), min([cell.x1, *starts])
    widest = WIDEST_UNRULED_BOX * height
    alone = max(label.x1 + 2 * height, label.x0 + widest * captions.heads_box(hit))
    return label.x0 - height, min(min(starts, default=alone), label.x1 + widest)


def _lies_between(box: Box, left: float, right: float, label: Box) -> bool:
    if box.x_overlap(label) > min(box.width, label.width) / 2:
        return True
    return box.x0 >= left - 1 and min(box.x_mid, box.x0 + 2 * box.height) < right
