"""Lines of text, and finding them with the detection network."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from gleanery.model.box import Box
from gleanery.parse.ocr import detector
from gleanery.parse.ocr.picture import INK_CONTRAST, Pixels, cut

CLOSE_ZOOM = 1.5
LONE_AREA = 0.02  # Of the picture.
MOST_DETECTOR_PIXELS = 3_000_000
CORE_LIKELIHOOD = 0.3 * 255
LINE_LIKELIHOOD = 0.45 * 255
CORE_GROWTH = 1.6  # The detector marks a shrunk line; this undoes the shrinking.

SURE = 0.95


@dataclass(frozen=True)
class Line:
    """A rectangle around text, turned `angle` degrees counter-clockwise about its centre."""

    x: float
    y: float
    length: float
    height: float
    angle: float

    @property
    def is_vertical(self) -> bool:
        return 45 < self.angle % 180 < 135

    @cached_property
    def box(self) -> Box:
        return self.part(Box(0, 0, self.length, self.height))

    def turned(self, angle: float) -> Line:
        sides = (self.height, self.length) if angle % 180 else (self.length, self.height)
        return Line(self.x, self.y, *sides, self.angle + angle)

    def part(self, box: Box) -> Box:
        """Where a box of the line's strip lies in the picture."""
        x, y = (a * box.x_mid + b * box.y_mid + shift for a, b, shift in self._to_picture)
        across, down = (box.height, box.width) if self.is_vertical else (box.width, box.height)
        return Box(*map(float, (x - across / 2, y - down / 2, x + across / 2, y + down / 2)))

    def strip(self, pixels: Pixels) -> Pixels:
        return cv2.warpAffine(
            pixels,
            np.array(self._to_picture),
            (math.ceil(self.length), math.ceil(self.height)),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )

    @cached_property
    def _to_picture(self) -> list[tuple[float, float, float]]:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return [
            (a, b, centre - (a * self.length + b * self.height) / 2)
            for a, b, centre in ((cos, sin, self.x), (-sin, cos, self.y))
        ]


def find_lines(pixels: Pixels, zoom: float) -> list[Line]:
    zoom = min(zoom, math.sqrt(MOST_DETECTOR_PIXELS / pixels.size))
    likelihood = detector.text_likelihood(pixels, zoom)
    scale = np.divide(pixels.shape, likelihood.shape)[::-1]
    cores = (likelihood > CORE_LIKELIHOOD).astype(np.uint8)
    lines = []
    for outline in cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        window = np.s_[y : y + height, x : x + width]
        if (
            min(width, height) > 1
            and likelihood[window][cores[window] > 0].mean() > LINE_LIKELIHOOD
        ):
            lines.append(_grown(((outline + 0.5) * scale).astype(np.float32), float(scale.mean())))
    return lines


def lines_within(pixels: Pixels, box: Box, zoom: float = CLOSE_ZOOM) -> list[Line]:
    """Detect again, in a part of the picture alone."""
    x0, y0 = max(box.x0, 0), max(box.y0, 0)
    found = find_lines(cut(pixels, Box(x0, y0, box.x1, box.y1)), zoom)
    return [replace(line, x=line.x + x0, y=line.y + y0) for line in found]


def lone_lines(pixels: Pixels) -> list[Line]:
    """The detector overlooks a word that has a whole sheet to itself."""
    ink = cv2.absdiff(cv2.medianBlur(pixels, 5), np.full_like(pixels, np.median(pixels[::8, ::8])))
    x, y, width, height = cv2.boundingRect((ink > INK_CONTRAST).astype(np.uint8))
    if not 0 < width * height < LONE_AREA * pixels.size:
        return []
    return lines_within(pixels, Box(x, y, x + width, y + height).padded(height), 1.0)


def in_rows(lines: Sequence[Line]) -> list[Line]:
    """From top to bottom, and from left to right among lines that stand side by side."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if not rows or line.y - rows[-1][0].y > line.height / 3:
            rows.append([])
        rows[-1].append(line)
    return [line for row in rows for line in sorted(row, key=lambda line: line.x)]


def _grown(outline: np.typing.NDArray[np.float32], pixel: float) -> Line:
    (x, y), (length, height), clockwise = cv2.minAreaRect(outline)
    if length < height:
        length, height, clockwise = height, length, clockwise + 90
    angle = (45 - clockwise) % 180 - 45
    if length < 2 * height:  # A character or two: too short to show a direction.
        (x0, y0), (x1, y1) = outline.min(axis=(0, 1)), outline.max(axis=(0, 1))
        x, y, length, height = map(float, ((x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0))
        angle = 0
    length, height = length + pixel, height + pixel
    margin = CORE_GROWTH * length * height / (length + height)
    return Line(x, y, length + margin, height + margin, angle)
