"""The charts of one page: from its drawing, and where that gives none, from its pixels."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import FURNITURE, Block, Figure, Page, Word
from gleanery.parse.charts.lettering import BULLET, labels_of
from gleanery.parse.charts.marks import Reading
from gleanery.parse.charts.reading import read_scene
from gleanery.parse.charts.refusals import why_unread
from gleanery.parse.charts.scene import Scene, gap_between, holds
from gleanery.parse.charts.vectors import TooManyPathsError, add_bullets, add_vectors
from gleanery.parse.spelling import Speller
from gleanery.values.digits import DecimalMark, decimal_mark_of

if TYPE_CHECKING:
    from gleanery.parse.charts.pixels.picture import ChartPicture

# In points. A legend or an axis may lie outside of what the layout took for the figure.
FIGURE_MARGIN = 70.0
TITLE_MARGIN = 45.0
NUMBER_MARGIN = 35.0
OUTLINE_MARGIN = 6.0
SMALLEST_PICTURE = 90.0
FEWEST_NUMBERS = 2
FEWEST_OUTLINED_LETTERS = 15
PROSE_WORDS = 30
DRAWN_PIXELS = 3.5  # To the point, where no image sets a limit.

_NUMBER = re.compile(r"\W{0,3}\d")


@dataclass
class PageCharts:
    pdf_page: pymupdf.Page
    page: Page
    figures: list[Figure]
    blocks: list[Block]
    decimal_mark: DecimalMark | None
    speller: Speller | None  # None if OCR is off.
    seen: dict[str, list[Word]] = field(default_factory=dict)  # By OCR, in each figure.

    def read(self) -> Iterator[tuple[Figure, Reading]]:
        is_numbered = any(has_numbers(figure, self.page) for figure in self.figures)
        try:
            scene = self._drawn()
        except TooManyPathsError:
            reason = "it is drawn of too many pieces, as a map is"
            yield from ((f, Reading(f.box, refusal=reason)) for f in self.figures if f.caption)
            return
        readings = read_scene(scene) if is_numbered else []
        for figure in self.figures:
            own = [reading for reading in readings if self._figure_of(reading) is figure]
            is_unread = not any(reading.box.shared_area(figure.box) for reading in readings)
            lacks = (
                (own or is_unread) and not _sure(own) and self._lacks_lettering(figure, own, scene)
            )
            if lacks and _sure(lettered := self._with_seen_lettering(figure, own, scene)):
                own = lettered
            elif is_unread:
                own = self._from_pixels(figure, scene) or _refusal(figure, scene)
            for reading in own:
                near = figure.box.padded(TITLE_MARGIN)
                is_in = all(near.holds_centre_of(line.shown) for line in reading.title)
                if not is_in or any(line.text.endswith(".") for line in reading.title[-1:]):
                    reading.title = []  # It is the end of a paragraph.
                yield figure, reading

    def _figure_of(self, reading: Reading) -> Figure | None:
        figure = max(self.figures, key=lambda figure: figure.box.shared_area(reading.box))
        return figure if figure.box.shared_area(reading.box) else None

    def _drawn(self) -> Scene:
        bullets = [word for _, word in self._lettering if BULLET.fullmatch(word.text)]
        words = [(number, word) for number, word in self._lettering if word not in bullets]
        scene = Scene(labels_of(words), decimal_mark=self.decimal_mark)
        add_vectors(scene, self.pdf_page, self._zones)
        add_bullets(scene, self.pdf_page, bullets)
        return scene

    def _lacks_lettering(self, figure: Figure, readings: list[Reading], drawn: Scene) -> bool:
        """Office programs store turned names as outlines or as small images; others, all text."""
        box = figure.box
        if not self.speller or min(box.width, box.height) < SMALLEST_PICTURE:
            return False
        if readings:
            marks = [mark for reading in readings if reading.ticks for mark in reading.marks]
            return bool(marks) and not any(mark.category_name for mark in marks)
        scraps = sum(own.height < 30 and box.holds_centre_of(own) for own, _ in self._images)
        has_slices = sum(box.holds_centre_of(sector.box) for sector in drawn.sectors) > 1
        is_lettered = scraps > 2 or _outlined_letters(box, drawn) > FEWEST_OUTLINED_LETTERS
        return is_lettered and (
            has_slices or self._picture(box.padded(OUTLINE_MARGIN)).shows_marks()
        )

    def _with_seen_lettering(
        self, figure: Figure, plots: list[Reading], drawn: Scene
    ) -> list[Reading]:
        """The marks as they are drawn, the page's own words, and what else OCR reads there."""
        assert self.speller
        typed = [label for label in drawn.labels if label.words[0].origin == "text"]
        scene = replace(drawn, patches=[*drawn.patches])
        area = Box.around([figure.box, *(plot.box for plot in plots)]).padded(TITLE_MARGIN)
        known = [word.box for word in self.page.words if word.origin == "text"]
        seen = [*map(self.speller.mended, self._picture(area).read_lettering(scene, known))]
        scene.labels = typed + labels_of(enumerate(seen, start=len(self.page.words)))
        # A font may store some letters of a word as spaces.
        scene.unread += [w.box for w in seen if any(gap_between(w.box, a.box) < 2 for a in typed)]
        lettering = [word.box.padded(word.size / 4) for word in seen]
        scene.patches = [p for p in scene.patches if not any(holds(b, p.box) for b in lettering)]
        scene.rules = [r for r in scene.rules if not any(holds(b, r) for b in lettering)]
        texts = [label.text for label in scene.labels]
        scene.decimal_mark = scene.decimal_mark or decimal_mark_of(texts, self.speller.language)
        readings = [own for own in read_scene(scene) if self._figure_of(own) is figure]
        if _sure(readings):
            self.seen[figure.id] = seen
        return readings

    def _picture(self, area: Box, stored: float = DRAWN_PIXELS) -> ChartPicture:
        from gleanery.parse.charts.pixels.picture import ChartPicture

        return ChartPicture(self.pdf_page, area, stored)

    def _from_pixels(self, figure: Figure, drawn: Scene) -> list[Reading]:
        """The page's own lettering serves where only the marks are a picture."""
        box = figure.box
        typed = [
            a for a in drawn.labels if box.holds_centre_of(a.box) and a.words[0].origin == "text"
        ]
        is_typed = sum(bool(label.amount) for label in typed) > FEWEST_NUMBERS
        if min(box.width, box.height) < SMALLEST_PICTURE or not (is_typed or self.speller):
            return []
        images = [image for image in self._images if image[0].shared_area(box) > 0.02 * box.area]
        # Where marks and numbers are both drawn, their pixels show no more.
        if not images and (is_typed or _outlined_letters(box, drawn) <= FEWEST_OUTLINED_LETTERS):
            return []
        area = box if images and not is_typed else box.padded(OUTLINE_MARGIN)
        picture = self._picture(area, min([DRAWN_PIXELS, *(own for _, own in images)]))
        if not picture.shows_marks():
            return []
        scene = picture.scene()
        scene.decimal_mark, scene.labels = self.decimal_mark, drawn.labels
        if is_typed or not self.speller:
            scene.patches += [patch for patch in drawn.patches if not area.shared_area(patch.box)]
            return read_scene(scene)
        seen = [self.speller.mended(word) for word in picture.read_lettering(scene)]
        scene.labels = labels_of(enumerate(seen))
        texts = [label.text for label in scene.labels]
        scene.decimal_mark = scene.decimal_mark or decimal_mark_of(texts, self.speller.language)
        readings = read_scene(scene)
        for reading in readings:
            if len(reading.marks) == 1:  # Blurred marks have run together, or were missed.
                reading.marks[0].distrust("it is the only mark that was found in the picture")
        if any(reading.marks for reading in readings):
            self.seen[figure.id] = seen
        return readings or _refusal(figure, scene)

    @cached_property
    def _images(self) -> list[tuple[Box, float]]:
        """Where each is shown, and its pixels to the point. A stretched tint sets no limit."""
        images = []
        for info in self.pdf_page.get_image_info():
            box = Box(*(pymupdf.Rect(info["bbox"]) * self.pdf_page.rotation_matrix).normalize())
            if box.area:
                images.append((box, max((info["width"] * info["height"] / box.area) ** 0.5, 1.0)))
        return images

    @cached_property
    def _zones(self) -> list[Box]:
        margins = [figure.box.padded(FIGURE_MARGIN) for figure in self.figures]
        return [Box(-1, margin.y0, self.page.width + 1, margin.y1) for margin in margins]

    @cached_property
    def _lettering(self) -> list[tuple[int, Word]]:
        """The words in and around figures that are no caption and no prose."""
        near = [
            figure.box.padded(NUMBER_MARGIN) for figure in self.figures
        ]  # Ticks, at a page's foot.
        others = {
            number
            for block in self.blocks
            if block.kind == "caption"
            or (block.kind in FURNITURE and not any(box.shared_area(block.box) for box in near))
            or (block.kind != "figure" and _is_prose(block))
            for number in block.words
        }
        return [
            (number, word)
            for number, word in enumerate(self.page.words)
            if number not in others and any(zone.holds_centre_of(word.box) for zone in self._zones)
        ]


def _sure(readings: list[Reading]) -> bool:
    marks = [mark for reading in readings for mark in reading.marks]
    return sum(not mark.doubt for mark in marks) > len(marks) / 2


def _outlined_letters(box: Box, scene: Scene) -> int:
    return sum(
        p.is_curved and p.box.height < 20 and box.holds_centre_of(p.box) for p in scene.patches
    )


def _refusal(figure: Figure, scene: Scene) -> list[Reading]:
    return [Reading(figure.box, refusal=reason)] if (reason := why_unread(figure, scene)) else []


def has_numbers(figure: Figure, page: Page) -> bool:
    """Cheap enough to spare logos, ornaments and most diagrams all the rest."""
    near = figure.box.padded(NUMBER_MARGIN)
    numbers = (word for word in page.words if _NUMBER.match(word.text))
    return sum(near.holds_centre_of(word.box) for word in numbers) >= FEWEST_NUMBERS


def _is_prose(block: Block) -> bool:
    return len(block.words) > PROSE_WORDS and (". " in block.text or block.text.endswith("."))
