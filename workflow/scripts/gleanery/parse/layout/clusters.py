"""Groups of things that lie close together."""

from collections.abc import Iterable, Sequence

import numpy as np

from gleanery.model.box import Box


def touching(boxes: Sequence[Box], gap: float) -> list[list[Box]]:
    """The groups in which each box is at most `gap` from another."""
    if not boxes:
        return []
    x0, y0, x1, y1 = np.array([(b.x0, b.y0, b.x1, b.y1) for b in boxes]).T
    free = np.ones(len(boxes), dtype=bool)
    groups = []
    for seed in range(len(boxes)):
        if not free[seed]:
            continue
        free[seed] = False
        members = [seed]
        for member in members:
            box = boxes[member]
            near = free & (y0 <= box.y1 + gap) & (y1 >= box.y0 - gap)
            near &= (x0 <= box.x1 + gap) & (x1 >= box.x0 - gap)
            found = near.nonzero()[0]
            free[found] = False
            members.extend(found.tolist())
        groups.append([boxes[member] for member in members])
    return groups


def distinct(positions: Iterable[float], tolerance: float) -> list[float]:
    """Sorted positions, with one in the middle of each run of close ones."""
    runs: list[list[float]] = []
    for position in sorted(positions):
        if runs and position - runs[-1][-1] <= tolerance:
            runs[-1].append(position)
        else:
            runs.append([position])
    return [(run[0] + run[-1]) / 2 for run in runs]


def share_within(inner: Box, outer: Box) -> float:
    return inner.shared_area(outer) / inner.area if inner.area else 0.0
