"""Reading order: cut the page along its white space, columns before rows."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from gleanery.model.box import Box

# Boxes may overlap by this much and still count as apart.
SLACK = 1.5
# Columns that are both interrupted by this much white space end there.
MAX_PAUSE = 28.0
MAX_ROW_HEIGHT = 16.0

Item = tuple[int, Box]


def reading_order(boxes: Sequence[Box]) -> list[int]:
    """The positions of the boxes in the order in which they are read."""
    ordered: list[int] = []
    pending = [list(enumerate(boxes))] if boxes else []
    while pending:
        items = pending.pop()
        parts = _cut(items) if len(items) > 1 else [items]
        if len(parts) > 1:
            pending.extend(reversed(parts))
        else:
            ordered += [n for n, box in sorted(items, key=lambda item: (item[1].y0, item[1].x0))]
    return ordered


def _cut(items: list[Item]) -> list[list[Item]]:
    strips = _runs(items, down=True)
    bands = [strips[0]]
    for strip, following in zip_longest(strips[1:], strips[2:]):
        if _share_columns(bands[-1], strip) and not _heads(bands[-1], strip, following):
            bands[-1] = bands[-1] + strip
        else:
            bands.append(strip)
    if len(bands) > 1:
        return bands
    columns = _runs(items, down=False)
    return columns if len(columns) > 1 else strips


def _heads(band: list[Item], strip: list[Item], following: list[Item] | None) -> bool:
    """A short heading under two columns fits into the first, but heads the wide text after it."""
    if not following or len(strip) > 1 or not _is_one_row(strip):
        return False
    is_wide = len(_runs(band + following, down=False)) == 1
    return is_wide and _pause(strip, following) < _pause(band, strip)


def _pause(upper: list[Item], lower: list[Item]) -> float:
    return min(box.y0 for _, box in lower) - max(box.y1 for _, box in upper)


def _share_columns(upper: list[Item], lower: list[Item]) -> bool:
    """Whether a gap across the page is only a coincidence of paragraph ends in its columns."""
    columns = _runs(upper + lower, down=False)
    if len(columns) < 2:
        return False
    above, below = _runs(upper, down=False), _runs(lower, down=False)
    pause = _pause(upper, lower)
    if len(above) == 1:
        return len(below) > 1 and pause < MAX_PAUSE / (2 if _is_one_row(upper) else 1)
    if _is_one_row(upper) and (_is_one_row(lower) or pause > MAX_PAUSE / 2):
        return False
    return pause < MAX_PAUSE or (len(below) == 1 and pause < 2 * MAX_PAUSE)


def _is_one_row(items: list[Item]) -> bool:
    """Labels and their values, or the parts of a running header, are read across."""
    return max(box.y1 for _, box in items) - min(box.y0 for _, box in items) < MAX_ROW_HEIGHT


def _runs(items: list[Item], *, down: bool) -> list[list[Item]]:
    runs: list[list[Item]] = []
    reach = float("-inf")
    for item in sorted(items, key=lambda item: item[1].y0 if down else item[1].x0):
        box = item[1]
        start, end = (box.y0, box.y1) if down else (box.x0, box.x1)
        if start > reach - SLACK:
            runs.append([])
        runs[-1].append(item)
        reach = max(reach, end)
    return runs


def column_gaps(boxes: Sequence[Box]) -> list[Box]:
    """The white strips between the columns that `reading_order` finds."""
    gaps = []
    pending = [list(enumerate(boxes))] if boxes else []
    while pending:
        items = pending.pop()
        parts = _cut(items)
        areas = [Box.around(box for _, box in part) for part in parts]
        whole = Box.around(areas)
        gaps += [
            Box(a.x1, whole.y0, b.x0, whole.y1)
            for a, b in pairwise(areas)
            if a.x1 < b.x0 and a.y_overlap(b) > 0
        ]
        pending += parts if len(parts) > 1 else []
    return gaps
