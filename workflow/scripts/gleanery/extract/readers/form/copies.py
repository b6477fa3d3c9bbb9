"""Several copies of a form on one page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from gleanery.extract.readers.form.answers import LabelledSheet
from gleanery.extract.readers.form.labels import Hit
from gleanery.model.box import Box

# So many labels must repeat at the same offsets; a table's rows repeat fewer.
FEWEST_REPEATED_LABELS = 4
MOST_COPIES = 12
GRID = 12.0  # Points by which the labels of two copies may be out of step.


def copies_of(page: LabelledSheet) -> list[list[Hit]]:
    """The labels of each copy, in reading order. Most pages are one copy."""
    repeated = [hits for hits in page.by_key.values() if 1 < len(hits) <= MOST_COPIES]
    if len(repeated) < FEWEST_REPEATED_LABELS:
        return [page.hits]
    count = Counter(map(len, repeated)).most_common(1)[0][0]
    series = [_in_reading_order(hits) for hits in repeated if len(hits) == count]
    in_step = max(([b for b in series if _in_step(a, b)] for a in series), key=len)
    if len(in_step) < max(FEWEST_REPEATED_LABELS, len(page.by_key) / 3):
        return [page.hits]
    cores = [Box.around(boxes) for boxes in zip(*in_step, strict=True)]
    copies: list[list[Hit]] = [[] for _ in cores]
    for hit in page.hits:
        copies[_nearest(cores, hit.box)].append(hit)
    return copies


def _in_reading_order(hits: Sequence[Hit]) -> list[Box]:
    rows: list[list[Box]] = []
    for box in sorted((hit.box for hit in hits), key=lambda box: box.y0):
        if rows and box.y0 - rows[-1][0].y0 < GRID:
            rows[-1].append(box)
        else:
            rows.append([box])
    return [box for row in rows for box in sorted(row, key=lambda box: box.x0)]


def _in_step(first: list[Box], second: list[Box]) -> bool:
    dx, dy = second[0].x0 - first[0].x0, second[0].y0 - first[0].y0
    return all(
        abs(b.x0 - a.x0 - dx) < GRID and abs(b.y0 - a.y0 - dy) < GRID
        for a, b in zip(first, second, strict=True)
    )


def _nearest(cores: list[Box], box: Box) -> int:
    gaps = [max(-core.x_overlap(box), 0) + max(-core.y_overlap(box), 0) for core in cores]
    return gaps.index(min(gaps))
