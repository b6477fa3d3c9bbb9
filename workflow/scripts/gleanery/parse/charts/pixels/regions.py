"""Part a picture into areas of one colour, and the ink that lies on them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from gleanery.model.box import Box
from gleanery.parse.charts.scene import Paint

Image = NDArray[np.uint8]
Mask = NDArray[np.bool_]

FLAT = 14  # The most that a channel changes around a pixel inside an area.
SAME_COLOUR = 11
SMALLEST_CORE = 9
LARGE_CORE = 480
THINNEST_CORE = 4.5  # On average; below that it is a thick line or a bold letter.
RIMS = (1.3, 3.5)  # By so much an area is larger than its flat core.
LARGEST_BITE = 25  # That a label takes out of the edge of its bar.
LIGHT = 170
MOST_COLOURS = 40
MOST_CORES = 6000


@dataclass(eq=False)
class Region:
    """`cell` is the part of `window` that is nearer to this area than to any other."""

    paint: Paint
    box: Box
    window: tuple[slice, slice]
    cell: Mask
    is_rectangle: bool


class Regions:
    """`classes` gives each pixel the colour of the nearest area, as its place in `colours`."""

    def __init__(self, picture: Image, softness: float) -> None:
        """`softness` is how many of its pixels one of the stored image covers."""
        self.picture, self._edge = picture, 2 * round(max(2.0, 1.6 * softness)) + 1
        contrast = cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        # In an enlarged picture, a pale area fades into the paper without a sharp edge.
        paper = tuple(np.median(picture[[0, -1], ::8], axis=(0, 1)))
        is_tinted = brightest(cv2.absdiff(picture, (*paper, 0))) > 2 * FLAT
        fringe = cv2.morphologyEx(is_tinted.astype(np.uint8), cv2.MORPH_GRADIENT, np.ones((2, 2)))
        flat = ((brightest(contrast) < FLAT) & (fringe == 0)).astype(np.uint8)
        count, cores, self._stats, _ = cv2.connectedComponentsWithStats(flat, connectivity=4)
        self.colours: list[NDArray[np.float64]] = []
        class_of = np.full(count, -1)
        if count < MOST_CORES:
            sums = [np.bincount(cores.ravel(), picture[..., c].ravel(), count) for c in range(3)]
            self._classify(np.stack(sums, axis=1) / self._stats[:, 4:].clip(min=1), class_of)
        self.cores = class_of.astype(np.int8).take(cores)
        self._class_of = class_of

    @property
    def is_flat(self) -> bool:
        """Whether it is mostly a few plain colours, as a photograph is not."""
        return 0 < len(self.colours) < MOST_COLOURS and float((self.cores >= 0).mean()) > 0.55

    @cached_property
    def _nearest(self) -> NDArray[np.intp]:
        return _nearest_in(self.cores >= 0)

    @cached_property
    def classes(self) -> NDArray[np.int8]:
        return self.cores.take(self._nearest)

    @cached_property
    def bare(self) -> Image:
        """The picture without its lines and lettering."""
        on_ground = _nearest_in(self._is_ground(self.cores))
        return self.picture.reshape(-1, 3).take(np.where(self.solid, self._nearest, on_ground), 0)

    @cached_property
    def ink(self) -> Image:
        """How far each pixel is from the areas around it. The edge between two is no ink."""
        around = np.ones((self._edge, self._edge), np.uint8)
        darker = cv2.subtract(cv2.erode(self.bare, around), self.picture)
        lighter = cv2.subtract(self.picture, cv2.dilate(self.bare, around))
        return brightest(np.maximum(darker, lighter))

    @cached_property
    def grounds(self) -> set[int]:
        """The paper, and a light tint that lies behind everything else."""
        border = np.concatenate([self.classes[[0, -1]].ravel(), self.classes[:, [0, -1]].ravel()])
        grounds = {int(np.bincount(border).argmax())}
        spans = {number: self._span(number) for number in range(len(self.colours))}
        sizes = np.bincount(self.classes.ravel(), minlength=len(self.colours))
        for number in sorted(spans, key=lambda number: -spans[number].area):
            others = [n for n in spans if n != number and n not in grounds]
            x0, y0, x1, y1 = (max(int(edge), 0) for edge in spans[number].padded(8))
            held = np.isin(self.classes[y0:y1:3, x0:x1:3], others).sum() * 9
            is_wide = spans[number].area > 0.25 * self.classes.size
            is_behind = (
                held >= 0.8 * sum(sizes[others]) and sizes[number] > 0.2 * spans[number].area
            )
            is_white = self.colours[number].min() > 248
            if is_white or (is_wide and is_behind and self.colours[number].min() > LIGHT):
                grounds.add(number)
        return grounds

    @cached_property
    def solid(self) -> Mask:
        """Where areas are, with the labels on them but not those that only touch them."""
        coloured = ~self._is_ground(self.classes)
        cores = (coloured & (self.cores >= 0)).astype(np.uint8)
        filled = cv2.morphologyEx(cores, cv2.MORPH_CLOSE, np.ones((LARGEST_BITE, LARGEST_BITE)))
        return coloured & (cv2.dilate(filled, np.ones((5, 5), np.uint8)) > 0)

    def paint(self, number: int) -> Paint:
        red, green, blue = (round(share) for share in self.colours[number])
        return Paint((red, green, blue))

    def areas(self) -> Iterator[Region]:
        """Cores of one colour are one area if only ink parts them."""
        for number in set(range(len(self.colours))) - self.grounds:
            own = (self.classes == number).astype(np.uint8)
            for (x, y, width, height), cell in pieces_of(own, connectivity=4):
                window = np.s_[y : y + height, x : x + width]
                core = (cell & (self.cores[window] == number)).astype(np.uint8)
                left, top, across, down = cv2.boundingRect(core)
                inner = cell[top : top + down, left : left + across]
                if not inner.size:
                    continue
                rows, columns = cell[top : top + down], cell[:, left : left + across]
                box = Box(
                    x + left - _rim(rows[:, :left].T[::-1]),
                    y + top - _rim(columns[:top][::-1]),
                    x + left + across + _rim(rows[:, left + across :].T),
                    y + top + down + _rim(columns[top + down :]),
                )
                yield Region(self.paint(number), box, window, cell, _is_rectangle(inner))

    def _is_ground(self, classes: NDArray[np.int8]) -> Mask:
        return np.logical_or.reduce([classes == ground for ground in self.grounds])

    def _classify(self, means: NDArray[np.float64], class_of: NDArray[np.int64]) -> None:
        """A small core counts only in the colour of a large one: it may be a swatch."""
        _, _, widths, heights, areas = self._stats.T
        for core in np.argsort(-areas).tolist():
            area, longest = areas[core], max(widths[core], heights[core])
            if area < SMALLEST_CORE or len(self.colours) >= MOST_COLOURS:
                break
            if not core:
                continue
            offs = [np.abs(colour - means[core]).max() for colour in self.colours]
            is_full = area > 0.8 * widths[core] * heights[core]
            is_thick = area / longest > THINNEST_CORE
            if offs and min(offs) < SAME_COLOUR * (1 if area > LARGE_CORE else 1.5):
                if is_thick or (is_full and area >= 2 * longest):
                    class_of[core] = int(np.argmin(offs))
            elif area > LARGE_CORE and is_thick:
                class_of[core] = len(self.colours)
                self.colours.append(means[core])

    def _span(self, number: int) -> Box:
        x, y, width, height, area = self._stats[self._class_of == number].T
        large = area >= min(LARGE_CORE, area.max())
        edges = x[large].min(), y[large].min(), (x + width)[large].max(), (y + height)[large].max()
        return Box(*map(float, edges))


def pieces_of(mask: Image, connectivity: int = 8) -> Iterator[tuple[list[int], Mask]]:
    """The place and size of each, and its pixels there. Empty margins cost nothing."""
    left, top, across, down = cv2.boundingRect(mask)
    if not across:
        return
    used = mask[top : top + down, left : left + across]
    _, labels, stats, _ = cv2.connectedComponentsWithStats(used, connectivity=connectivity)
    for label, (x, y, width, height, _) in enumerate(stats[1:].tolist(), start=1):
        yield [left + x, top + y, width, height], labels[y : y + height, x : x + width] == label


def brightest(image: NDArray[Any]) -> NDArray[Any]:
    return np.maximum(np.maximum(image[..., 0], image[..., 1]), image[..., 2])


def _rim(beyond: Mask) -> float:
    """How far a cell reaches past its core, which is to the middle of a drawn border."""
    return float(np.clip(np.percentile(beyond.sum(axis=0), 25) + 0.25, *RIMS))


def _nearest_in(mask: Mask) -> NDArray[np.intp]:
    """For each pixel, the place of the nearest one that is set."""
    outside = (~mask).astype(np.uint8)
    _, labels = cv2.distanceTransformWithLabels(outside, cv2.DIST_L2, 3, labelType=1)
    return np.flatnonzero(mask).take(labels - 1)


def _is_rectangle(cell: Mask) -> bool:
    """A label may bite into its sides, but its corners are there."""
    inset = min(2, (min(cell.shape) - 1) // 2)
    corners = cell[[inset, -1 - inset]][:, [inset, -1 - inset]]
    return bool(cell.mean() > 0.97 or (corners.all() and cell.mean() > 0.7))
