"""Follow the lines of a line chart by their colours."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from gleanery.model.box import Box
from gleanery.parse.charts.pixels.regions import Image, Mask, Regions, brightest, pieces_of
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
    places = np.flatnonzero(shown)
    # Averaged a little, since JPEG scatters the hue of single pixels.
    sums = cv2.boxFilter(cv2.copyTo(taken, shown), cv2.CV_16S, (3, 3), normalize=False)
    spread = sums.reshape(-1, 3)[places] / np.float32(9)
    hues = spread / brightest(spread).clip(min=1)[:, None]
    plotted, strokes = _mask(places[is_long[pieces.take(places)]], ink), []
    is_ridge = (plotted & (depth >= cv2.dilate(depth, np.ones((3, 1), np.uint8)))).take(places)
    covered, depths = np.zeros(ink.shape, bool), depth.take(places)
    palette = [*_commonest(hues[is_ridge], ink.shape[1] * SHORTEST_SHARE / 2)]
    if not palette:
        return Traces()
    offs = np.array([brightest(np.abs(hues - hue)) for hue in palette])
    nearest = np.where(offs.min(axis=0) < 2 * SAME_HUE, offs.argmin(axis=0), -1)
    for number, hue in enumerate(palette):
        is_like = nearest == number
        if not len(on_ridge := depths[is_like & is_ridge]):
            continue
        usual = float(np.median(on_ridge))
        if is_grey := hue.min() > 0.85:  # Black lettering has the hue of a grey line.
            darker = _mask(
                places[is_like & (depths > 1.25 * np.percentile(on_ridge, 60) + 12)], ink
            )
            is_like &= cv2.dilate(darker.view(np.uint8), np.ones((3, 3))).take(places) == 0
        is_faint = is_like & (depths <= 0.35 * usual)
        like = _mask(places[is_like & ~is_faint], ink)
        if not len(strongest := places[is_like & is_ridge & (depths >= usual)]):
            continue
        colours = regions.picture.reshape(-1, 3)[strongest]
        red, green, blue = (int(share) for share in np.median(colours, axis=0))
        paint, own = Paint((red, green, blue)), _long_pieces(like & plotted)
        if line := _followed(own, depth, paint):
            strokes += [line, *_swatches(like & ~plotted, depth, usual, paint)]
            covered |= own if is_grey else own | _mask(places[is_faint], ink) & plotted
    return Traces(strokes, covered)


def _mask(places: NDArray[np.intp], like: Image) -> Mask:
    mask = np.zeros(like.shape, bool)
    mask.put(places, True)
    return mask


def _commonest(hues: Hues, fewest: float) -> Iterator[Hues]:
    for _ in range(MOST_LINES):
        if len(hues) < fewest:
            return
        bins = np.round(hues * 24).astype(int) @ (1, 25, 625)
        hue = np.median(hues[bins == np.bincount(bins).argmax()], axis=0)
        off = brightest(np.abs(hues - hue))
        if (off < SAME_HUE).sum() > fewest:
            yield hue
        hues = hues[off > 1.2 * SAME_HUE]


def _long_pieces(mask: Mask) -> Mask:
    """Without the letters and specks that happen to have the line's hue."""
    joined = cv2.dilate(mask.astype(np.uint8), np.ones((1, 3), np.uint8))
    long = np.zeros_like(mask)
    for (x, y, width, height), piece in pieces_of(joined):
        length = math.hypot(width, height)
        if length > SHORTEST_PIECE and (length > 60 or piece.sum() < 6 * length):
            long[y : y + height, x : x + width] |= piece
    return mask & long


def _followed(mask: Mask, depth: Image, paint: Paint) -> Stroke | None:
    """None where the colour is found at two heights for long: two lines share it."""
    columns, rows = np.nonzero(mask.T)
    doubled = np.unique(columns[1:][(np.diff(columns) == 0) & (np.diff(rows) > 12)])
    single = np.setdiff1d(columns, doubled)
    if len(single) < SHORTEST_SHARE * mask.shape[1] / 2 or len(doubled) > 0.25 * len(single):
        return None
    weights = depth[rows, columns]
    heights = np.bincount(columns, rows * weights)[single] / np.bincount(columns, weights)[single]
    points = [*zip((single + 0.5).tolist(), (heights + 0.5).tolist(), strict=True)]
    return Stroke(points, box_around(points), paint, is_traced=True)


def _swatches(mask: Mask, depth: Image, usual: float, paint: Paint) -> Iterator[Stroke]:
    joined = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((1, 7), np.uint8))
    for (x, y, width, height), piece in pieces_of(joined):
        if not (SWATCH_WIDTHS[0] < width < SWATCH_WIDTHS[1] and height < SWATCH_HEIGHT):
            continue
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
        if is_thin and is_level and is_as_dark:
            level = y + float(np.nonzero(piece)[0].mean()) + 0.5
            yield Stroke([(x, level), (x + width, level)], Box(x, level, x + width, level), paint)
