"""Bars, areas and slices, from the regions of a picture."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby

import cv2
import numpy as np

from gleanery.model.box import Box
from gleanery.parse.charts.pixels.regions import Region, Regions
from gleanery.parse.charts.scene import Paint, Patch, Sector, box_around

SMALLEST_RADIUS = 35
ROUND = 0.93  # Of its circle, a pie covers at least this share.
ANGLES = 1440


def patch_of(region: Region) -> Patch:
    if region.is_rectangle:
        return Patch([], region.box, region.paint, is_rectangle=True)
    top, left = region.window[0].start, region.window[1].start
    box, cell = region.box, region.cell
    columns = [x for x in range(cell.shape[1]) if box.x0 + 1 < left + x < box.x1 - 2]
    heads, feet = cell.argmax(axis=0), len(cell) - cell[::-1].argmax(axis=0)
    upper = [(left + x + 0.5, float(top + heads[x])) for x in columns]
    lower = [(left + x + 0.5, float(top + feet[x])) for x in reversed(columns)]
    return Patch(upper + lower, box_around(upper + lower) if upper else box, region.paint)


def find_swatches(regions: Regions) -> list[Patch]:
    """Dots of colour that are too small or too blurred to be flat."""
    _, _, stats, _ = cv2.connectedComponentsWithStats((regions.ink > 30).astype(np.uint8))
    paints = [regions.paint(n) for n in range(len(regions.colours)) if n not in regions.grounds]
    swatches = []
    for x, y, width, height, area in stats[1:].tolist():
        if 6 <= height <= 32 and 0.8 < width / height < 4 and area > 0.74 * width * height:
            rim = max(2, height // 4)
            window = np.s_[y + rim : y + height - rim, x + rim : x + width - rim]
            middle = regions.picture[window].reshape(-1, 3)
            red, green, blue = (int(share) for share in np.median(middle, axis=0))
            seen = Paint((red, green, blue))
            is_plain = np.percentile(np.abs(middle - np.array(seen.colour)).max(axis=1), 90) < 45
            paint = min(paints, key=seen.contrast, default=seen)
            paint = paint if paint.contrast(seen) < 40 else seen
            if is_plain and (paint is not seen or (height > 8 and max(seen.colour) > 80)):
                box = Box(x, y, x + width, y + height)
                swatches.append(Patch([], box, paint, is_rectangle=True))
    return swatches


def find_sectors(regions: Regions) -> list[Sector]:
    """Where coloured areas form a disc or a ring, the colours along its rim."""
    solid = cv2.morphologyEx(regions.solid.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((9, 9)))
    sectors: list[Sector] = []
    for outline in cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        hull = cv2.convexHull(outline)
        x, y, radius = _circle(outline.reshape(-1, 2).astype(np.float64))
        is_round = ROUND < cv2.contourArea(outline) / (math.pi * radius**2 + 1) < 1 / ROUND
        if radius > SMALLEST_RADIUS and is_round and len(hull) > 20:
            sectors += _slices(regions, x, y, radius)
    return sectors


def _circle(points: np.typing.NDArray[np.float64]) -> tuple[float, float, float]:
    """Fitted without what sticks out of it; of no size if the points lie on no circle."""
    near = points
    for _ in range(3):
        if len(near) < len(points) * 0.7 or len(near) < 3:
            return 0.0, 0.0, 0.0
        terms = np.column_stack([2 * near, np.ones(len(near))])
        x, y, rest = np.linalg.lstsq(terms, (near**2).sum(axis=1), rcond=None)[0]
        radius = math.sqrt(max(rest + x * x + y * y, 0))
        near = points[np.abs(np.hypot(*(points - (x, y)).T) - radius) < 1 + 0.025 * radius]
    return float(x), float(y), radius


def _slices(regions: Regions, x: float, y: float, radius: float) -> Iterator[Sector]:
    turns = np.arange(ANGLES) / ANGLES * math.tau
    reaches = radius * np.array([[0.82], [0.86], [0.9], [0.93], [0.96]])
    height, width = regions.classes.shape
    rows = np.round(y + reaches * np.sin(turns)).astype(int).clip(0, height - 1)
    columns = np.round(x + reaches * np.cos(turns)).astype(int).clip(0, width - 1)
    seen = [int(np.bincount(own).argmax()) for own in regions.classes[rows, columns].T]
    start = next((n for n in range(ANGLES) if seen[n] != seen[n - 1]), 0)
    for colour, run in groupby(seen[start:] + seen[:start]):
        steps = len(list(run))
        if colour not in regions.grounds:
            paint = regions.paint(colour)
            yield Sector((x + 0.5, y + 0.5), radius, start / ANGLES % 1, steps / ANGLES, paint)
        start += steps
