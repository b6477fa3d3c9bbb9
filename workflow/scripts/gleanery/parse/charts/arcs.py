"""Know the slice of a pie or of a ring by its outline."""

from __future__ import annotations

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gleanery.parse.charts.scene import Paint, Point, Sector

MOST_POINTS = 2000
# Shares of the radius.
OFF_CIRCLE = 0.015
OFF_CENTRE = 0.06
NARROW = 0.1  # Turns. A slice below this shows too little of its arc to find the centre by it.

Points = NDArray[np.float64]


def sector_of(outline: list[Point], paint: Paint) -> Sector | None:
    if len(outline) > MOST_POINTS:
        return None
    pairs = pairwise([*outline, outline[0]])
    points = np.array([a for a, b in pairs if math.dist(a, b) > 0.01])
    if len(points) < 3:
        return None
    for centre in _centres(points):
        if sector := _around(centre, points, paint):
            return sector
    return None


def _centres(points: Points) -> list[Points]:
    """Where the two straight sides meet, and the centre of the circle through the longest arc."""
    sides = np.roll(points, -1, axis=0) - points
    lengths = np.hypot(*sides.T)
    centres = []
    headings = np.arctan2(sides[:, 1], sides[:, 0])
    bends = np.abs((headings - np.roll(headings, 1) + math.pi) % math.tau - math.pi)
    corners = np.flatnonzero(bends > 0.7).tolist()
    if not 2 <= len(corners) <= 8:
        return []
    runs = [
        np.arange(start, end + 1) % len(points)
        for start, end in pairwise([*corners, corners[0] + len(points)])
    ]
    straight = sorted((run[0] for run in runs if len(run) == 2), key=lambda n: -lengths[n])[:2]
    if len(straight) == 2:
        a, b = straight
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
        centres.insert(0 if is_wide and len(corners) != 3 else len(centres), fitted)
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
