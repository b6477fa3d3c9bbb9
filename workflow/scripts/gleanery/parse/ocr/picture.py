"""A part of a page as grey pixels, and the way back from pixels to the page."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import pymupdf
from numpy.typing import NDArray

from gleanery.model.box import Box

Pixels = NDArray[np.uint8]
Ink = NDArray[np.bool_]
Boxes = NDArray[np.int32]  # Rows of x, y, width and height.

PIXELS_PER_POINT = 250 / 72
# Scanners and converters give a sheet any size in points, from a stamp's to a poster's.
FEWEST_PAGE_PIXELS = 2400
MOST_PAGE_PIXELS = 4200
# A till receipt needs its width more than its length needs a bound.
FEWEST_PIXELS_ACROSS = 800
MOST_RECEIPT_PIXELS = 12_000
INK_CONTRAST = 48
FADED_RANGE = 128

cv2.setNumThreads(1)


@dataclass(frozen=True)
class Picture:
    pixels: Pixels
    to_page: pymupdf.Matrix
    angle: float = 0.0
    """How far the picture's horizontal is turned counter-clockwise on the page, in degrees."""

    @classmethod
    def render(cls, pdf_page: pymupdf.Page, region: Box, zoom: float = 1.0) -> Picture:
        shortest, longest = sorted((pdf_page.rect.width, pdf_page.rect.height))
        pixels = min(max(longest * PIXELS_PER_POINT, FEWEST_PAGE_PIXELS), MOST_PAGE_PIXELS)
        pixels = max(pixels, min(FEWEST_PIXELS_ACROSS * longest / shortest, MOST_RECEIPT_PIXELS))
        matrix = pymupdf.Matrix(zoom * pixels / longest, zoom * pixels / longest)
        pixmap = pdf_page.get_pixmap(matrix=matrix, clip=tuple(region), colorspace=pymupdf.csGRAY)
        grey = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
        return cls(grey, pymupdf.Matrix(1, 0, 0, 1, pixmap.x, pixmap.y) * ~matrix)

    @property
    def points_per_pixel(self) -> float:
        return math.hypot(self.to_page.a, self.to_page.b)

    @property
    def quarter_turn(self) -> int:
        return round(self.angle / 90) * 90 % 360

    @property
    def skew(self) -> float:
        return self.angle - round(self.angle / 90) * 90

    def in_full_contrast(self) -> Picture:
        """Faded print made black, so that one threshold for ink fits all scans."""
        darkest, lightest = int(self.pixels.min()), int(self.pixels.max())
        if not 0 < lightest - darkest < FADED_RANGE:
            return self
        pixels = (self.pixels - darkest) * np.float32(255 / (lightest - darkest))
        return Picture(pixels.astype(np.uint8), self.to_page, self.angle)

    def straightened(self, angle: float) -> Picture:
        """Level text that is turned `angle` degrees counter-clockwise."""
        height, width = self.pixels.shape
        turn = pymupdf.Matrix(angle)
        frame = pymupdf.Rect(0, 0, width, height) * turn
        a, b, c, d, e, f = move = turn * pymupdf.Matrix(1, 0, 0, 1, -frame.x0, -frame.y0)
        pixels = cv2.warpAffine(
            self.pixels,
            np.array([[a, c, e], [b, d, f]]),
            (round(frame.width), round(frame.height)),
            borderValue=float(np.median(self.pixels[::8, ::8])),
        )
        return Picture(pixels, ~move * self.to_page, self.angle + angle)

    def on_page(self, box: Box) -> Box:
        """A box on a skewed picture keeps its centre and size, so that a rule stays thin."""
        return self._moved(box, self.to_page, self.points_per_pixel)

    def in_pixels(self, box: Box) -> Box:
        return self._moved(box, self._from_page, 1 / self.points_per_pixel)

    @cached_property
    def _from_page(self) -> pymupdf.Matrix:
        return ~self.to_page

    def _moved(self, box: Box, matrix: pymupdf.Matrix, scale: float) -> Box:
        x = matrix.a * box.x_mid + matrix.c * box.y_mid + matrix.e
        y = matrix.b * box.x_mid + matrix.d * box.y_mid + matrix.f
        across, down = box.width * scale / 2, box.height * scale / 2
        if self.quarter_turn % 180:
            across, down = down, across
        return Box.rounded(x - across, y - down, x + across, y + down)

    def has_ink_in(self, box: Box) -> bool:
        return self.contrast_in(box) > INK_CONTRAST

    def contrast_in(self, box: Box) -> int:
        pixels = cut(self.pixels, self.in_pixels(box))
        return int(np.ptp(pixels)) if pixels.size else 0


def cut(pixels: Pixels, box: Box) -> Pixels:
    x0, y0, x1, y1 = (max(0, round(edge)) for edge in box)
    return pixels[y0:y1, x0:x1]


def patches_in(mask: Pixels) -> Boxes:
    """On a page, following outlines is several times as fast as labelling every pixel."""
    outlines = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    outer = (outline for outline in outlines if cv2.contourArea(outline, oriented=True) <= 0)
    return np.array([*map(cv2.boundingRect, outer)], np.int32).reshape(-1, 4)[::-1]


def ink_of(strip: Pixels) -> Ink:
    """Where the letters of a line are, whether dark on light or light on dark."""
    light = cv2.threshold(strip, 0, 1, cv2.THRESH_OTSU)[1]
    ink = light ^ 1 if 2 * cv2.countNonZero(light) > light.size else light
    inked = cv2.reduce(ink, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)[:, 0]
    ink[inked > 0.9 * ink.shape[1]] = 0  # Underlines and table rules.
    return ink.view(bool)


@contextmanager
def without_text(pdf_page: pymupdf.Page) -> Iterator[pymupdf.Page]:
    """A copy of the page's pictures and drawings, so that OCR sees only what is not yet read."""
    with pymupdf.open() as copy:
        number = pdf_page.number
        copy.insert_pdf(
            pdf_page.parent, from_page=number, to_page=number, links=0, annots=0, widgets=0
        )
        bare = copy[0]
        bare.add_redact_annot(bare.rect * bare.derotation_matrix, fill=False)
        bare.apply_redactions(pymupdf.PDF_REDACT_IMAGE_NONE, pymupdf.PDF_REDACT_LINE_ART_NONE)
        yield bare
