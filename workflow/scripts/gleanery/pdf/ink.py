"""What a page shows besides its words: marks that nobody read, and boxes to tick.

Both are found in the page's picture, so it is all one whether they were drawn or scanned.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
ROUND, ANGULAR = 0.74, 0.86


@dataclass(frozen=True, slots=True)
class Square:
    """A tick box or a round button, with the share of its middle that is inked."""

    box: Box
    filled: float


class PageInk:
    def __init__(self, page: pymupdf.Page, words: Sequence[Word]) -> None:
        zoom = PIXELS_PER_POINT * PAGE_WIDTH / min(page.rect.width, page.rect.height)
        pixmap = render(page, dpi=72 * zoom, grey=True)
        grey = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
        self._ink = (grey < np.median(grey[::8, ::8]) - DARKER_THAN_PAPER).astype(np.uint8)
        self._zoom = pixmap.width / page.rect.width
        self._words = words

    @cached_property
    def blots(self) -> list[Box]:
        """Ink as large as a letter that is no word, rule or empty box."""
        ink = self._ink & ~self._straight(SHORTEST_RULE) | _opened(self._ink, THICKEST_RULE + 1)
        known = [word.box.padded(0.15 * _thickness(word.box)) for word in self._words]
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
        outlines = [*self._outlines(whole), *self._outlines(self._straight(SMALLEST_SQUARE, whole))]
        for box, is_angular in sorted(outlines, key=lambda one: (not one[1], -one[0].area)):
            is_new = not any(square.box.shared_area(box) for square in found)
            if is_new and not self._is_letter(box, is_angular):
                middle = self._part(self._ink, box.padded(-0.25 * _thickness(box)))
                found.append(Square(box, float(middle.mean())))
        return found

    def _outlines(self, ink: Bits) -> Iterator[tuple[Box, bool]]:
        for outline in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, width, height = cv2.boundingRect(outline)
            short, long = sorted((width / PIXELS_PER_POINT, height / PIXELS_PER_POINT))
            if short >= SMALLEST_SQUARE and long <= min(LARGEST_SQUARE, 1.6 * short):
                enclosed = cv2.contourArea(outline) / ((width - 1) * (height - 1))
                if enclosed >= ANGULAR or (enclosed >= ROUND and long < 1.15 * short):
                    yield self._box(x, y, width, height), enclosed >= ANGULAR

    def _is_letter(self, box: Box, is_angular: bool) -> bool:
        """OCR reads a box as a letter or two, or as part of the word beside it."""
        for word in self._words:
            if word.box.holds_centre_of(box) and (letters := sum(map(str.isalnum, word.text))):
                if word.origin == "text":
                    return len(word.text) > 1 or box.width < 1.2 * word.box.width
                is_at_end = min(box.x0 - word.box.x0, word.box.x1 - box.x1) < box.width / 4
                is_tall = box.height > 0.7 * word.box.height
                return letters > 2 and not (is_angular and is_at_end and is_tall)
        return False

    def _straight(self, length: float, ink: Bits | None = None) -> Bits:
        ink = self._ink if ink is None else ink
        return _opened(ink, length, 0) | _opened(ink, 0, length)

    def _part(self, ink: Bits, box: Box) -> Bits:
        x0, y0, x1, y1 = (max(round(edge * self._zoom), 0) for edge in box)
        return ink[y0:y1, x0:x1]

    def _box(self, x: int, y: int, width: int, height: int) -> Box:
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


def _closed(ink: Bits, gap: float) -> Bits:
    return np.asarray(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, _kernel(gap, gap)), np.uint8)
