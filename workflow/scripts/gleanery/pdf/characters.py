"""What a page of a PDF itself shows, in the coordinates of a viewer."""

from bisect import bisect_left, bisect_right
from functools import cached_property

import pymupdf
from pymupdf import mupdf

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.pdf.glyphs import Glyph, Run, runs_of, spelled, without_doubles
from gleanery.pdf.marks import (
    high_origins,
    mark_raised,
    small_glyphs,
    split_raised_glyphs,
)
from gleanery.pdf.overprints import split_struck, without_watermarks
from gleanery.pdf.shapes import MAX_RULE_THICKNESS, Shape, rules_of
from gleanery.pdf.strokes import exact_strokes
from gleanery.pdf.visibility import inked

_FLAGS = pymupdf.TEXT_CLIP | pymupdf.TEXT_COLLECT_VECTORS
_VECTOR = 3
# Stored boxes are rounded, and the second letter of a ligature has no width.
EDGE_SLACK = 0.02


class PageCharacters:
    """The characters that leave ink: fake bold once, ligatures as letters, form values included.

    `words` are in the order of painting. `invisible_words` are those that are not painted at
    all, such as the text layer of a scan.
    """

    def __init__(self, page: pymupdf.Page) -> None:
        # Unlike the page's own methods, a display list applies the rotation.
        self._drawing = page.get_displaylist()
        blocks = self._text(_FLAGS).extractRAWDICT()["blocks"]
        paths = [
            Shape(Box(*b["bbox"]), order, b["stroked"], b["isrect"], b["color"], b["alpha"] == 255)
            for order, b in enumerate(blocks)
            if b["type"] == _VECTOR and b["alpha"]
        ]
        self._page = page
        self._fills = [path for path in paths if not path.stroked]
        self._strokes = [path for path in paths if path.stroked]
        runs = runs_of(blocks)
        self.runs, marks = without_watermarks(without_doubles(inked(runs, self._fills, page)))
        self.watermarks: list[Word] = [run.word for run in marks]
        self._split_raised_glyphs()
        mark_raised(self.runs)
        self.words: list[Word] = [run.word for run in self.runs]
        self.invisible_words: list[Word] = [run.word for run in runs if not run.painted]

    @cached_property
    def shapes(self) -> list[Shape]:
        if all(stroke.is_line for stroke in self._strokes):
            return self._fills + self._strokes
        return self._fills + exact_strokes(self._page, [stroke.box for stroke in self._strokes])

    @cached_property
    def rules(self) -> list[Box]:
        # Word paints some borders as stretched images.
        thin = [box for box in self.images if min(box.width, box.height) <= MAX_RULE_THICKNESS]
        return rules_of(self.shapes + [Shape(box, -1, True, True, 0, True) for box in thin])

    @cached_property
    def images(self) -> list[Box]:
        """Where raster images are shown."""
        if not _Pictures.are_in(self._drawing):
            return []
        flags = pymupdf.TEXT_CLIP | pymupdf.TEXT_PRESERVE_IMAGES
        found = self._text(flags).extractIMGINFO()
        shown = (pymupdf.Rect(image["bbox"]) & self._drawing.rect for image in found)
        return [Box.rounded(*area) for area in shown if not area.is_empty]

    def find_struck(self) -> list[Word]:
        """The words that a line runs through. `words` is cut at its ends, and `rules` loses it."""
        self.runs, struck, strokes = split_struck(
            self.runs, self.rules, self._fills + self._strokes
        )
        if struck:
            self.words = [run.word for run in self.runs]
            self.rules = [rule for rule in self.rules if rule not in strokes]
        return [run.word for run in struck]

    def text_in(self, box: Box) -> str:
        """The characters whose centres are in `box`, in reading order, words one space apart."""
        return " ".join(spelled(glyphs) for _, glyphs in self._words_in(box))

    def characters_in(self, box: Box) -> list[tuple[str, Box]]:
        """The same characters one by one, each with its box, without the spaces."""
        return [
            (glyph["c"], _box_of(glyph, run.word))
            for run, glyphs in self._words_in(box)
            for glyph in glyphs
        ]

    def _split_raised_glyphs(self) -> None:
        if not (small := small_glyphs(self.runs)):
            return
        high = high_origins(self._text(pymupdf.TEXT_ACCURATE_BBOXES).extractRAWDICT()["blocks"])
        if any(glyph["origin"] in high for glyph in small):
            self.runs = split_raised_glyphs(self.runs, high)

    def _text(self, flags: int) -> pymupdf.TextPage:
        return pymupdf.TextPage(self._drawing.get_textpage(flags))

    def _words_in(self, box: Box) -> list[tuple[Run, list[Glyph]]]:
        box = box.padded(EDGE_SLACK)
        runs, tops, tallest = self._from_top
        near = runs[bisect_left(tops, box.y0 - tallest) : bisect_right(tops, box.y1)]
        near = [run for run in near if run.word.box.x0 <= box.x1 and run.word.box.x1 >= box.x0]
        lines: list[list[tuple[Run, list[Glyph]]]] = []
        for run in sorted(near, key=lambda run: (run.word.angle, run.baseline)):
            if glyphs := _glyphs_in(box, run):
                if not lines or not _share_line(lines[-1][-1][0], run):
                    lines.append([])
                lines[-1].append((run, glyphs))
        return [part for line in lines for part in sorted(line, key=lambda part: part[0].start)]

    @cached_property
    def _from_top(self) -> tuple[list[Run], list[float], float]:
        runs = sorted(self.runs, key=lambda run: run.word.box.y0)
        tallest = max((run.word.box.height for run in runs), default=0.0)
        return runs, [run.word.box.y0 for run in runs], tallest


class _Pictures(mupdf.FzDevice2):
    """Passes over text, so it is far quicker than the device that places images."""

    is_seen = False

    @classmethod
    def are_in(cls, drawing: pymupdf.DisplayList) -> bool:
        device = cls()
        for call in "fill_image", "fill_image_mask", "fill_shade":
            getattr(device, f"use_virtual_{call}")()
        everywhere = mupdf.FzRect(mupdf.FzRect.Fixed_INFINITE)
        mupdf.fz_run_display_list(
            drawing.this, device, mupdf.FzMatrix(), everywhere, mupdf.FzCookie()
        )
        mupdf.fz_close_device(device)
        return device.is_seen

    def _note(self, *_: object) -> None:
        self.is_seen = True

    fill_image = fill_image_mask = fill_shade = _note


def _glyphs_in(box: Box, run: Run) -> list[Glyph]:
    if run.word.angle:
        return [g for g in run.glyphs if box.holds_centre_of(_box_of(g, run.word))]
    if not box.y0 <= run.word.box.y_mid <= box.y1:
        return []
    left, right = 2 * box.x0, 2 * box.x1
    return [g for g in run.glyphs if left <= g["bbox"][0] + g["bbox"][2] <= right]


def _box_of(glyph: Glyph, word: Word) -> Box:
    x0, y0, x1, y1 = glyph["bbox"]
    if word.angle in (0, 180):
        return Box(x0, word.box.y0, x1, word.box.y1)
    if word.angle in (90, 270):
        return Box(word.box.x0, y0, word.box.x1, y1)
    return Box(x0, y0, x1, y1)


def _share_line(upper: Run, lower: Run) -> bool:
    reach = 0.5 * max(upper.word.size, lower.word.size)
    return upper.word.angle == lower.word.angle and lower.baseline - upper.baseline < reach
