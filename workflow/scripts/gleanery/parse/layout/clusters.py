"""Groups of things that lie close together."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from gleanery.model.box import Box


def touching(boxes: Sequence[Box], gap: float) -> list[list[Box]]:
    """The groups in which each box is at most `gap` from another."""
    if len(boxes) < 2:
        return [[box] for box in boxes]
    x0, y0, x1, y1 = _edges(boxes)
    before = (x0[:, None] <= x1 + gap) & (y0[:, None] <= y1 + gap)
    near = before & before.T
    free = np.ones(len(boxes), dtype=bool)
    groups = []
    for seed in range(len(boxes)):
        members: list[int] = []
        found = [seed] if free[seed] else []
        while found:
            free[found] = False
            members += found
            found = (near[found].any(axis=0) & free).nonzero()[0].tolist()
        if members:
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


def areas_of(boxes: Sequence[Box]) -> NDArray[np.float64]:
    x0, y0, x1, y1 = _edges(boxes)
    return (x1 - x0) * (y1 - y0)


def shared_areas(boxes: Sequence[Box], others: Sequence[Box]) -> NDArray[np.float64]:
    """A row for each box, with a column for each of the others."""
    (ax0, ay0, ax1, ay1), (bx0, by0, bx1, by1) = _edges(boxes)[..., None], _edges(others)
    widths = np.minimum(ax1, bx1) - np.maximum(ax0, bx0)
    heights = np.minimum(ay1, by1) - np.maximum(ay0, by0)
    return widths.clip(min=0) * heights.clip(min=0)


def _edges(boxes: Sequence[Box]) -> NDArray[np.float64]:
    return np.array([(b.x0, b.y0, b.x1, b.y1) for b in boxes], dtype=np.float64).reshape(-1, 4).T
