"""Follow the lines of a line chart by their colours."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from gleanery.model.box import Box
from gleanery.parse.charts.pixels.regions import Image, Mask, Regions, brightest
from gleanery.parse.charts.scene import Paint, Stroke, box_around

VISIBLE = 35
SHORTEST_SHARE = 0.2  # Of the picture's width.
SAME_HUE = 0.05
MOST_LINES = 12
SHORTEST_PIECE = 14
SWATCH_WIDTHS = (14, 130)
SWATCH_HEIGHT = 28

Hues = NDArray[np.float32]


@dataclass
class Traces:
    strokes: list[Stroke] = field(default_factory=list)
    covered: Mask | None = None  # Their pixels.


def find_traces(regions: Regions, ink: Image) -> Traces:
    """A thin line is paler than its paint, so its hue is what it takes from the ground."""
    shown = ((ink > VISIBLE) & ~regions.solid).astype(np.uint8)
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(shown, np.ones((3, 7))))
    _, _, widths, heights, areas = stats.T
    is_long = (
        (widths > SHORTEST_SHARE * ink.shape[1]) & (heights > 28) & (areas < 0.4 * widths * heights)
    )
    is_long[0] = False
    if not is_long.any():
        return Traces()
    taken = cv2.absdiff(regions.bare, regions.picture)
    depth = brightest(taken)
    # Averaged a little, since JPEG scatters the hue of single pixels.
    spread = cv2.blur(taken.astype(np.float32) * shown[..., None], (3, 3))
    hues = spread / brightest(spread).clip(min=1)[..., None]
    plotted, strokes = is_long[pieces] & (shown > 0), []
    ridges = plotted & (depth >= cv2.dilate(depth, np.ones((3, 1), np.uint8)))
    covered = np.zeros(ink.shape, bool)
    palette = np.array([*_commonest(hues[ridges], ink.shape[1] * SHORTEST_SHARE / 2)])
    if not len(palette):
        return Traces()
    offs = np.abs(hues[shown > 0][:, None] - palette).max(axis=2)
    nearest = np.full(ink.shape, -1)
    nearest[shown > 0] = np.where(offs.min(axis=1) < 2 * SAME_HUE, offs.argmin(axis=1), -1)
    for number, hue in enumerate(palette):
        like = nearest == number
        if not (like & ridges).any():
            continue
        usual = float(np.median(depth[like & ridges]))
        # Black lettering has the hue of a grey line.
        darker = (depth > 1.25 * np.percentile(depth[like & ridges], 60) + 12) & like
        is_grey = hue.min() > 0.85
        like &= cv2.dilate(darker.astype(np.uint8), np.ones((3, 3))) == 0 if is_grey else like
        is_faint = like & (depth <= 0.35 * usual)
        like &= ~is_faint
        strongest = like & ridges & (depth >= usual)
        if not strongest.any():
            continue
        red, green, blue = (int(share) for share in np.median(regions.picture[strongest], axis=0))
        paint, own = Paint((red, green, blue)), _long_pieces(like & plotted)
        if line := _followed(own, depth, paint):
            strokes += [line, *_swatches(like & ~plotted, depth, usual, paint)]
            covered |= own | (is_faint & plotted & (not is_grey))
    return Traces(strokes, covered)


def _commonest(hues: Hues, fewest: float) -> Iterator[Hues]:
    for _ in range(MOST_LINES):
        if len(hues) < fewest:
            return
        bins = np.round(hues * 24).astype(int) @ (1, 25, 625)
        hue = np.median(hues[bins == np.bincount(bins).argmax()], axis=0)
        off = np.abs(hues - hue).max(axis=1)
        if (off < SAME_HUE).sum() > fewest:
            yield hue
        hues = hues[off > 1.2 * SAME_HUE]


def _long_pieces(mask: Mask) -> Mask:
    """Without the letters and specks that happen to have the line's hue."""
    joined = cv2.dilate(mask.astype(np.uint8), np.ones((1, 3), np.uint8))
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(joined)
    _, _, widths, heights, areas = stats.T
    length = np.hypot(widths, heights)
    is_line = (length > SHORTEST_PIECE) & ((length > 60) | (areas < 6 * length))
    return mask & is_line[pieces]


def _followed(mask: Mask, depth: Image, paint: Paint) -> Stroke | None:
    """None where the colour is found at two heights for long: two lines share it."""
    points, doubled = [], 0
    for x in np.flatnonzero(mask.any(axis=0)).tolist():
        rows = np.flatnonzero(mask[:, x])
        if len(rows) > 1 and np.diff(rows).max() > 12:
            doubled += 1
        else:
            points.append((x + 0.5, float(np.average(rows, weights=depth[rows, x])) + 0.5))
    if len(points) < SHORTEST_SHARE * mask.shape[1] / 2 or doubled > 0.25 * len(points):
        return None
    return Stroke(points, box_around(points), paint, is_traced=True)


def _swatches(mask: Mask, depth: Image, usual: float, paint: Paint) -> Iterator[Stroke]:
    joined = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((1, 7), np.uint8))
    _, _, stats, middles = cv2.connectedComponentsWithStats(joined)
    for (x, y, width, height, _), (_, middle) in zip(stats[1:].tolist(), middles[1:], strict=True):
        window = np.s_[y : y + height, x : x + width]
        own = mask[window]
        is_thin = (
            max(own[:, 1:4].sum(axis=0).max(initial=0), own[:, -4:-1].sum(axis=0).max(initial=0))
            < 8
        )
        # A hollow marker parts the line; only lettering could be taken for that, and is grey.
        is_grey = max(paint.colour) - min(paint.colour) < 25
        is_level = own.mean(axis=1).max() > (0.85 if is_grey else 0.45) and 1.4 * height < width
        is_as_dark = 0.6 < depth[window][mask[window]].max(initial=0) / usual < 1.8
        fits = SWATCH_WIDTHS[0] < width < SWATCH_WIDTHS[1] and height < SWATCH_HEIGHT
        if fits and is_thin and is_level and is_as_dark:
            level = float(middle) + 0.5
            yield Stroke([(x, level), (x + width, level)], Box(x, level, x + width, level), paint)
