"""What a page shows besides its words: marks that nobody read, and boxes to tick.

Both are found in the page's picture, so it is all one whether they were drawn or scanned.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import pymupdf
from numpy.typing import NDArray

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.pdf.render import render

Bits = NDArray[np.uint8]

# Lengths are in points on a page whose short side is this long; a scanner gives it any size.
PAGE_WIDTH = 600
PIXELS_PER_POINT = 2.8
DARKER_THAN_PAPER = 75
SHORTEST_RULE, THICKEST_RULE = 18, 3
SMALLEST_BLOT, INK_OF_A_LETTER = 3.5, 7
SMALLEST_SQUARE, LARGEST_SQUARE = 4.5, 22
# How much of the rectangle around it an outline encloses.
ROUND, ANGULAR, SHARP = 0.74, 0.86, 0.95
# The inked share of the outline of a box, and of the paper around it.
WHOLE_OUTLINE, CLEAR_AROUND = 0.88, 0.3


@dataclass(frozen=True, slots=True)
class Square:
    """A tick box or a round button, with the share of its middle that is inked."""

    box: Box
    filled: float


class PageInk:
    def __init__(self, page: pymupdf.Page, words: Sequence[Word]) -> None:
        zoom = PIXELS_PER_POINT * PAGE_WIDTH / min(page.rect.width, page.rect.height)
        pixmap = render(page, dpi=72 * zoom, grey=True)
        self._grey = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
        self._dark = np.median(self._grey[::8, ::8]) - DARKER_THAN_PAPER
        self._ink = (self._grey < self._dark).astype(np.uint8)
        self._zoom = pixmap.width / page.rect.width
        self._words = words

    @cached_property
    def blots(self) -> list[Box]:
        """Ink as large as a letter that is no word, rule or empty box."""
        # A blur turns the dots that a scanner makes of tinted paper into grey.
        ink = (cv2.blur(self._grey, (3, 3)) < self._dark - DARKER_THAN_PAPER / 2).astype(np.uint8)
        rules = cv2.dilate(_straight(self._ink, SHORTEST_RULE), _kernel(1, 1))
        ink = ink & ~rules | _opened(ink, THICKEST_RULE + 1)
        known = [word.box.padded(0.25 * _thickness(word.box)) for word in self._words]
        for box in [*known, *(square.box.padded(1) for square in self.squares)]:
            self._part(ink, box)[:] = 0
        stats = cv2.connectedComponentsWithStats(_closed(ink, 1))[2][1:].tolist()
        return [
            self._box(x, y, width, height)
            for x, y, width, height, area in stats
            if min(2 * width, height) >= SMALLEST_BLOT * PIXELS_PER_POINT
            and area >= INK_OF_A_LETTER * PIXELS_PER_POINT**2
        ]

    @cached_property
    def squares(self) -> list[Square]:
        """A tick may run over its box or part its inside, so the straight strokes are tried too."""
        whole = _closed(self._ink, 1)
        found: list[Square] = []
        outlines = [*self._outlines(whole), *self._outlines(_straight(whole, SMALLEST_SQUARE))]
        outlines.sort(key=lambda one: (one[1] < ANGULAR, -one[0].area))
        self._add(found, outlines)
        if empty := [square.box for square in found if not square.filled]:
            self._add(found, self._twins(sorted(empty, key=lambda box: box.area)[len(empty) // 2]))
        return found

    def _add(self, found: list[Square], outlines: Iterable[tuple[Box, float]]) -> None:
        for box, enclosed in outlines:
            is_new = not any(square.box.shared_area(box) for square in found)
            if is_new and not self._is_letter(box, enclosed):
                middle = self._part(self._ink, box.padded(-0.27 * _thickness(box)))
                found.append(Square(box, float(middle.mean())))

    def _outlines(self, ink: Bits) -> Iterator[tuple[Box, float]]:
        for outline in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, width, height = cv2.boundingRect(outline)
            short, long = sorted((width / PIXELS_PER_POINT, height / PIXELS_PER_POINT))
            if short >= SMALLEST_SQUARE and long <= min(LARGEST_SQUARE, 1.6 * short):
                enclosed = cv2.contourArea(outline) / ((width - 1) * (height - 1))
                if enclosed >= ANGULAR or (enclosed >= ROUND and long < 1.15 * short):
                    yield self._box(x, y, width, height), enclosed

    def _twins(self, box: Box) -> Iterator[tuple[Box, float]]:
        """Where ink nearly draws a box of this size: one that is broken, or scrawled over."""
        width, height = round(box.width * self._zoom), round(box.height * self._zoom)
        ink = cv2.dilate(self._ink, _kernel(1, 1))

        def inked(outer: int, inner: int) -> NDArray[np.float32]:
            sizes = [(width + 2 * margin, height + 2 * margin) for margin in (outer, inner)]
            whole, hole = (cv2.boxFilter(ink, cv2.CV_32F, size, normalize=False) for size in sizes)
            area = math.prod(sizes[0]) - math.prod(sizes[1])
            return np.asarray((whole - hole) / area, np.float32)

        fits = ((inked(0, -2) > WHOLE_OUTLINE) & (inked(5, 3) < CLEAR_AROUND)).astype(np.uint8)
        for x, y in cv2.connectedComponentsWithStats(fits)[3][1:].tolist():
            yield self._box(x - width / 2, y - height / 2, width, height), ANGULAR

    def _is_letter(self, box: Box, enclosed: float) -> bool:
        """OCR reads a box as a letter or two, or as part of the word beside it."""
        for word in self._words:
            if word.box.holds_centre_of(box) and any(map(str.isalnum, word.text)):
                if word.origin == "text":
                    return len(word.text) > 1 or box.width < 1.2 * word.box.width
                is_all = len(word.text) <= 3 and box.width > 0.6 * word.box.width
                is_at_end = min(box.x0 - word.box.x0, word.box.x1 - box.x1) < box.width / 4
                is_box = enclosed >= (ANGULAR if is_all else SHARP if is_at_end else math.inf)
                return not is_box or box.height < 0.55 * min(word.box.height, 2 * word.box.width)
        return False

    def _part(self, ink: Bits, box: Box) -> Bits:
        x0, y0, x1, y1 = (max(round(edge * self._zoom), 0) for edge in box)
        return ink[y0:y1, x0:x1]

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        return Box.rounded(*(edge / self._zoom for edge in (x, y, x + width, y + height)))


def _thickness(box: Box) -> float:
    return min(box.width, box.height)


def _kernel(width: float, height: float) -> Bits:
    """Of odd sizes, as an even one moves the picture."""
    return np.ones([int(side * PIXELS_PER_POINT) | 1 for side in (height, width)], np.uint8)


def _opened(ink: Bits, width: float, height: float | None = None) -> Bits:
    """The ink into which a rectangle fits."""
    kernel = _kernel(width, width if height is None else height)
    return np.asarray(cv2.morphologyEx(ink, cv2.MORPH_OPEN, kernel), np.uint8)


def _straight(ink: Bits, length: float) -> Bits:
    return _opened(ink, length, 0) | _opened(ink, 0, length)


def _closed(ink: Bits, gap: float) -> Bits:
    return np.asarray(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, _kernel(gap, gap)), np.uint8)
