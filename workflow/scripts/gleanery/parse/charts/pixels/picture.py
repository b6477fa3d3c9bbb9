"""A part of a page, rendered, as a scene."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
import pymupdf
from msgspec.structs import replace as replace_in

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.charts.lettering import BULLET
from gleanery.parse.charts.pixels.regions import Image, Regions, brightest
from gleanery.parse.charts.pixels.rules import take_rules
from gleanery.parse.charts.pixels.shapes import (
    find_sectors,
    find_swatches,
    paint_of_swatch,
    patch_of,
)
from gleanery.parse.charts.pixels.traces import Traces, find_traces
from gleanery.parse.charts.scene import Paint, Patch, Point, Scene
from gleanery.pdf.render import render

# Pixels across the longer side.
GLANCE = 160
SIDES = (1000, 1700)
PLAIN_SHARE = 0.7
PLAIN_COLOURS = 12
BLUR = 1.0  # In pixels of the picture as it is stored.


@dataclass
class ChartPicture:
    """`stored` is how many pixels to the point the page's image has."""

    page: pymupdf.Page
    box: Box
    stored: float

    def shows_marks(self) -> bool:
        """Cheap enough to spare photographs, logos and diagrams the OCR."""
        glance = self._rendered(GLANCE / max(self.box.width, self.box.height))[0] // 24
        counts = np.sort(np.bincount((glance.astype(int) @ (1, 11, 121)).ravel()))
        if counts[-PLAIN_COLOURS:].sum() < PLAIN_SHARE * counts.sum() or not self._regions.is_flat:
            return False
        marks = self._marks
        bars = [p.box for p in marks.patches if p.is_rectangle and p.box.area > 150]
        feet = Counter((round(b.y1 / 4), round(b.width / 4)) for b in set(bars))
        feet += Counter((-round(b.x0 / 4), round(b.height / 4)) for b in set(bars))
        wide = [p for p in marks.patches if not p.is_rectangle and p.box.width > 250]
        has_curves = bool(wide or marks.strokes)
        return bool(marks.sectors) or max(feet.values(), default=0) > 1 or has_curves

    def scene(self) -> Scene:
        """Its marks on the page, as yet without lettering."""
        marks, zoom = self._marks, self._picture[1]
        return Scene(
            labels=[],
            patches=[self._patch(patch) for patch in marks.patches],
            strokes=[
                replace(s, points=[*map(self._point, s.points)], box=self._box(s.box))
                for s in marks.strokes
            ],
            sectors=[
                replace(s, centre=self._point(s.centre), radius=s.radius / zoom)
                for s in marks.sectors
            ],
            rules=[self._box(rule) for rule in marks.rules],
            blur=BLUR / min(zoom, self.stored),
            is_picture=True,
            paint_at=self._paint_at,
        )

    def read_lettering(self, scene: Scene, known: Sequence[Box] = ()) -> list[Word]:
        """What OCR reads outside the `known` boxes.

        The scene gains the places where it could not, and any bullets.
        """
        from gleanery.parse.charts.pixels.text import Letters

        ink = self._ruling[1].copy()
        for box in known:
            x0, y0, x1, y1 = (max(round(edge), 0) for edge in self._in_pixels(box.padded(0.5)))
            ink[y0:y1, x0:x1] = 0
        small = [p for p in self._marks.patches if p.box.height < 30 and p.box.width < 60]
        for swatch in (
            patch for patch in small if not _has_ink(ink, patch) or patch in self._swatches
        ):
            x0, y0, x1, y1 = (max(round(edge), 0) for edge in swatch.box.padded(3))
            ink[y0:y1, x0:x1] = 0
        if (covered := self._traces.covered) is not None:
            ink[cv2.dilate(covered.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0] = 0
        for stroke in self._traces.strokes:
            if not stroke.is_traced:
                x0, y, x1, _ = map(round, stroke.box)
                ink[max(y - 14, 0) : y + 15, max(x0 - 2, 0) : x1 + 2] = 0
        found, zoom = Letters(ink).read(), self._picture[1]
        # The edge of the picture may cut a name.
        for word in (word for word in found.words if not word.angle):
            rows = ink[max(round(word.box.y0), 0) : round(word.box.y1)]
            for side, is_near in (
                (0, word.box.x0 < word.size),
                (-1, word.box.x1 > len(ink[0]) - word.size),
            ):
                if is_near and 0 < (rows[:, side] > 100).mean() < 0.8:
                    found.unread.append(word.box)
        words = [
            replace_in(word, box=Box.rounded(*self._box(word.box)), size=round(word.size / zoom, 1))
            for word in found.words
        ]
        scene.unread = [self._box(box) for box in found.unread]
        bullets = [word for word in words if BULLET.fullmatch(word.text)]
        for box, size in ((word.box, word.size) for word in bullets):
            square = Box(box.x0, box.y_mid - size / 4, box.x0 + size / 2, box.y_mid + size / 4)
            if paint := self._paint_at(square):
                scene.patches.append(Patch([], square, paint, is_rectangle=True))
        return [word for word in words if word not in bullets]

    def _paint_at(self, box: Box) -> Paint | None:
        return paint_of_swatch(self._regions, self._in_pixels(box))

    def _in_pixels(self, box: Box) -> Box:
        _, zoom, (left, top) = self._picture
        return Box(*(np.array([*box]) * zoom - (left, top, left, top)).tolist())

    @cached_property
    def _picture(self) -> tuple[Image, float, Point]:
        longest = max(self.box.width, self.box.height)
        return self._rendered(min(max(self.stored * longest, SIDES[0]), SIDES[1]) / longest)

    @cached_property
    def _regions(self) -> Regions:
        return Regions(self._picture[0], self._picture[1] / self.stored)

    @cached_property
    def _ruling(self) -> tuple[list[Box], Image]:
        return take_rules(self._regions.ink, self._regions.solid)

    @cached_property
    def _swatches(self) -> list[Patch]:
        return find_swatches(self._regions)

    @cached_property
    def _traces(self) -> Traces:
        pixels = self._picture[0]
        is_coloured = brightest(pixels) - (255 - brightest(255 - pixels)) > 25
        ink = np.where(is_coloured, self._regions.ink, self._ruling[1])
        return find_traces(self._regions, ink)

    @cached_property
    def _marks(self) -> Scene:
        patches = [patch_of(region) for region in self._regions.areas()]
        patches = [patch for patch in patches if patch.is_rectangle or patch.points]
        patches += self._swatches
        return Scene(
            [], patches, self._traces.strokes, find_sectors(self._regions), self._ruling[0]
        )

    def _rendered(self, zoom: float) -> tuple[Image, float, Point]:
        pixmap = render(self.page, self.box, 72 * zoom)
        pixels = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, 3)
        return pixels, zoom, (pixmap.x, pixmap.y)

    def _point(self, point: Point) -> Point:
        _, zoom, (left, top) = self._picture
        return float(left + point[0]) / zoom, float(top + point[1]) / zoom

    def _box(self, box: Box) -> Box:
        return Box(*self._point((box.x0, box.y0)), *self._point((box.x1, box.y1)))

    def _patch(self, patch: Patch) -> Patch:
        return replace(patch, points=[*map(self._point, patch.points)], box=self._box(patch.box))


def _has_ink(ink: Image, patch: Patch) -> bool:
    x0, y0, x1, y1 = (max(round(edge), 0) for edge in patch.box.padded(-2))
    return bool(ink[y0:y1, x0:x1].max(initial=0) > 40)
