"""Know the slice of a pie or of a ring by its outline."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gleanery.model.box import Box
from gleanery.parse.charts.scene import Paint, Patch, Sector
from gleanery.parse.layout.clusters import touching

MOST_POINTS = 2000
SMALLEST = 12.0
STRETCHES = (0.8, 1.25)
# Shares of the radius.
OFF_CIRCLE = 0.015
OFF_CENTRE = 0.06
NARROW = 0.1  # Turns. A slice below this shows too little of its arc to find the centre by it.

Points = NDArray[np.float64]


def sectors_of(patches: list[Patch]) -> Iterator[Sector]:
    """A pie may have been stretched a little when it was set on the page."""
    large = [p for p in patches if not p.is_rectangle and max(p.box.width, p.box.height) > SMALLEST]
    large = [patch for patch in large[:MOST_POINTS] if len(patch.points) <= MOST_POINTS]
    for boxes in map(set, touching([patch.box for patch in large], 1)):
        whole, own = Box.around(boxes), [patch for patch in large if patch.box in boxes]
        found = [sector for patch in own if (sector := _sector_of(patch, 1, 0))]
        stretch = whole.width / (whole.height or 1)
        if len(found) < len(own) and STRETCHES[0] < stretch < STRETCHES[1]:
            others = [sector for p in own if (sector := _sector_of(p, stretch, whole.y_mid))]
            found = max(found, others, key=len)
        yield from found


def _sector_of(patch: Patch, stretch: float, level: float) -> Sector | None:
    pairs = pairwise([*patch.points, patch.points[0]])
    points = np.array([a for a, b in pairs if math.dist(a, b) > 0.01])
    if len(points) < 3:
        return None
    points[:, 1] = level + stretch * (points[:, 1] - level)
    points = _without_straight_runs(points)
    return next(filter(None, (_around(c, points, patch.paint) for c in _centres(points))), None)


def _runs(points: Points) -> list[NDArray[np.intp]]:
    """The places of the points from each corner to the next."""
    sides = np.roll(points, -1, axis=0) - points
    headings = np.arctan2(sides[:, 1], sides[:, 0])
    bends = np.abs((headings - np.roll(headings, 1) + math.pi) % math.tau - math.pi)
    corners = np.flatnonzero(bends > 0.7).tolist()
    ends = pairwise([*corners, corners[0] + len(points)]) if 2 <= len(corners) <= 8 else []
    return [np.arange(start, end + 1) % len(points) for start, end in ends]


def _without_straight_runs(points: Points) -> Points:
    """Some programs draw the straight sides in many pieces too."""
    kept = np.ones(len(points), bool)
    for run in _runs(points):
        (x, y), offsets = points[run[-1]] - points[run[0]], points[run] - points[run[0]]
        if math.hypot(x, y) > SMALLEST and np.abs(offsets @ (y, -x)).max() < 0.04 * math.hypot(
            x, y
        ):
            kept[run[1:-1]] = False
    return points[kept]


def _centres(points: Points) -> list[Points]:
    """Where the two straight sides meet, and the centre of the circle through the longest arc."""
    sides = np.roll(points, -1, axis=0) - points
    lengths = np.hypot(*sides.T)
    centres, runs = [], _runs(points)
    straight = [run[0] for run in runs if len(run) == 2]
    if len(straight) < 2:  # Its corners may be rounded.
        straight = np.flatnonzero(lengths > 8 * np.median(lengths)).tolist()
    if len(straight) > 1:
        a, b = sorted(straight, key=lambda n: -lengths[n])[:2]
        turn = sides[a, 0] * sides[b, 1] - sides[a, 1] * sides[b, 0]
        if abs(turn) > 1e-3 * lengths[a] * lengths[b]:
            x, y = points[b] - points[a]
            centres.append(points[a] + sides[a] * (x * sides[b, 1] - y * sides[b, 0]) / turn)
    if arcs := [run for run in runs if len(run) > 4]:
        arc = points[max(arcs, key=lambda run: lengths[run[:-1]].sum())]
        terms = np.column_stack([2 * arc, np.ones(len(arc))])
        fitted = np.linalg.lstsq(terms, (arc**2).sum(axis=1), rcond=None)[0][:2]
        is_wide = math.dist(arc[0], arc[len(arc) // 2]) > math.pi * NARROW * math.dist(
            fitted, arc[0]
        )
        centres.insert(0 if is_wide and len(runs) != 3 else len(centres), fitted)
    return centres


def _around(centre: Points, points: Points, paint: Paint) -> Sector | None:
    offsets = points - centre
    reach = np.hypot(*offsets.T)
    radius, inner = float(reach.max()), float(reach.min())
    on_rim = reach > radius * (1 - OFF_CIRCLE)
    if not (on_rim | (reach < inner + OFF_CENTRE * radius)).all() or inner > 0.93 * radius:
        return None
    angles = np.arctan2(offsets[:, 1], offsets[:, 0]) / math.tau
    steps = (np.roll(angles, -1) - angles + 0.5) % 1 - 0.5
    along_rim = on_rim & np.roll(on_rim, -1)
    if not along_rim.any() or np.abs(steps[along_rim]).max() > NARROW / 2:
        return None
    sweep = float(steps[along_rim].sum())
    ends = angles[along_rim & ~np.roll(along_rim, 1)]
    if len(ends) != 1:
        return None
    start = float(ends[0]) + min(sweep, 0)
    return Sector((float(centre[0]), float(centre[1])), radius, start % 1, abs(sweep), paint)
