"""Bars, areas and slices, from the regions of a picture."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby

import cv2
import numpy as np

from gleanery.model.box import Box
from gleanery.parse.charts.arcs import STRETCHES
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
    swatches = []
    for x, y, width, height, area in stats[1:].tolist():
        if 6 <= height <= 32 and 0.8 < width / height < 4 and area > 0.74 * width * height:
            box = Box(x, y, x + width, y + height)
            if paint := paint_of_swatch(regions, box, may_be_new=height > 8):
                swatches.append(Patch([], box, paint, is_rectangle=True))
    return swatches


def paint_of_swatch(regions: Regions, box: Box, *, may_be_new: bool = True) -> Paint | None:
    """That of the area which looks most like it, if it is plain and neither paper nor a letter."""
    x0, y0, x1, y1 = (max(round(edge), 0) for edge in box.padded(-max(2, box.height // 4)))
    middle = regions.picture[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)].reshape(-1, 3)
    if not len(middle):
        return None
    red, green, blue = (int(share) for share in np.median(middle, axis=0))
    seen = Paint((red, green, blue))
    nearest = min(range(len(regions.colours)), key=lambda n: seen.contrast(regions.paint(n)))
    if np.percentile(np.abs(middle - np.array(seen.colour)).max(axis=1), 90) >= 45:
        return None
    if seen.contrast(regions.paint(nearest)) < (15 if nearest in regions.grounds else 40):
        return None if nearest in regions.grounds else regions.paint(nearest)
    return seen if may_be_new and max(seen.colour) > 80 else None


def find_sectors(regions: Regions) -> list[Sector]:
    """Where coloured areas form a disc or a ring, the colours along its rim."""
    solid = cv2.morphologyEx(regions.solid.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((9, 9)))
    sectors: list[Sector] = []
    for outline in cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        hull = cv2.convexHull(outline)
        x, y, radius, squash = _oval(outline.reshape(-1, 2).astype(np.float64))
        is_round = ROUND < cv2.contourArea(outline) / (math.pi * squash * radius**2 + 1) < 1 / ROUND
        if radius > SMALLEST_RADIUS and is_round and len(hull) > 20:
            sectors += _slices(regions, x, y, radius, squash)
    return sectors


def _oval(points: np.typing.NDArray[np.float64]) -> tuple[float, float, float, float]:
    """Centre, radius across, and height by width. Of no size if the points lie on no oval."""
    near = points
    for _ in range(3):
        terms = np.column_stack([2 * near, -(near[:, 1] ** 2), np.ones(len(near))])
        x, y, flat, rest = np.linalg.lstsq(terms, near[:, 0] ** 2, rcond=None)[0]
        if len(near) < len(points) * 0.7 or not STRETCHES[0] ** 2 < flat < STRETCHES[1] ** 2:
            return 0.0, 0.0, 0.0, 1.0
        y, squash = y / flat, flat**-0.5
        radius = math.sqrt(max(rest + x * x + flat * y * y, 0))
        reach = np.hypot(*((points - (x, y)) / (1, squash)).T)
        near = points[np.abs(reach - radius) < 1 + 0.025 * radius]  # Without what sticks out.
    return float(x), float(y), radius, float(squash)


def _slices(regions: Regions, x: float, y: float, radius: float, squash: float) -> Iterator[Sector]:
    turns = np.arange(ANGLES) / ANGLES * math.tau
    reaches = radius * np.array([[0.82], [0.86], [0.9], [0.93], [0.96]])
    height, width = regions.classes.shape
    rows = np.round(y + squash * reaches * np.sin(turns)).astype(int).clip(0, height - 1)
    columns = np.round(x + reaches * np.cos(turns)).astype(int).clip(0, width - 1)
    seen = [int(np.bincount(own).argmax()) for own in regions.classes[rows, columns].T]
    start = next((n for n in range(ANGLES) if seen[n] != seen[n - 1]), 0)
    for colour, run in groupby(seen[start:] + seen[:start]):
        steps = len(list(run))
        if colour not in regions.grounds:
            paint = regions.paint(colour)
            yield Sector((x + 0.5, y + 0.5), radius, start / ANGLES % 1, steps / ANGLES, paint)
        start += steps
