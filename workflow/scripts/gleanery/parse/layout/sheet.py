"""A page turned so that the text of one direction is upright: what layout analysis works on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import msgspec
from msgspec.structs import astuple, replace

from gleanery.model.box import Box
from gleanery.model.document import Page, Word
from gleanery.parse.ocr.marks import FEW_WORDS
from gleanery.parse.spelling import text_of
from gleanery.pdf.shapes import Shape

Face = tuple[str, int]  # The name and colour of a font.
NO_FACE: Face = ("", 0)
MAX_INLAY_HEIGHT = 40.0  # In points.


class Token(msgspec.Struct, gc=False):
    """A word of the page at its place on the sheet. `index` counts in `Page.words`."""

    index: int
    word: Word
    text: str
    box: Box
    size: float
    face: Face
    upright: bool


@dataclass
class Artwork:
    """What a page shows beside words and rules; `faces` has one entry for each word."""

    shapes: Sequence[Shape] = ()
    images: Sequence[Box] = ()
    faces: Sequence[Face] = ()
    charts: Sequence[Box] = ()  # Images in which OCR read labels.


class Sheet:
    def __init__(self, page: Page, artwork: Artwork, angle: int, words: Iterable[int]) -> None:
        self.page, self.angle = page, angle
        is_sideways = angle in (90, 270)
        self.width = page.height if is_sideways else page.width
        self.height = page.width if is_sideways else page.height
        faces = artwork.faces or [NO_FACE] * len(page.words)
        self.tokens = [self._token(index, page.words[index], faces[index]) for index in words]
        rules = [self.turned(rule) for rule in page.rules]
        self.across = [rule for rule in rules if rule.width > rule.height]
        self.down = [rule for rule in rules if rule.width <= rule.height]
        self.images = [self.turned(image) for image in artwork.images]
        self.charts = [self.turned(chart) for chart in artwork.charts]
        self.shapes = list(artwork.shapes)
        if angle:
            self.shapes = [replace(s, box=self.turned(s.box)) for s in self.shapes]

    @cached_property
    def has_own_text(self) -> bool:
        """Whether the page is more than a scan."""
        return sum(word.origin == "text" for word in self.page.words) > FEW_WORDS

    @cached_property
    def inlays(self) -> list[Box]:
        """The images and curves that are low enough to stand in a line of text."""
        curves = (shape.box for shape in self.shapes if not shape.rectangular)
        return [box for box in (*self.images, *curves) if box.height < MAX_INLAY_HEIGHT]

    def turned(self, box: Box) -> Box:
        """From the page to the sheet."""
        return _turn(box, self.angle, self.page.width, self.page.height)

    def on_page(self, box: Box) -> Box:
        """From the sheet to the page."""
        return Box.rounded(*_turn(box, -self.angle % 360, self.width, self.height))

    def _token(self, index: int, word: Word, face: Face) -> Token:
        box = self.turned(word.box) if self.angle else word.box
        size = word.size or box.height or 1.0
        return Token(index, word, word.text, box, size, face, word.angle == self.angle)


def _turn(box: Box, angle: int, width: float, height: float) -> Box:
    if angle == 90:
        return Box(height - box.y1, box.x0, height - box.y0, box.x1)
    if angle == 180:
        return Box(width - box.x1, height - box.y1, width - box.x0, height - box.y0)
    if angle == 270:
        return Box(box.y0, width - box.x1, box.y1, width - box.x0)
    return box


def tokens_in(tokens: Iterable[Token], box: Box) -> list[Token]:
    x0, y0, x1, y1 = 2 * box.x0, 2 * box.y0, 2 * box.x1, 2 * box.y1
    return [
        t for t in tokens if y0 <= t.box.y0 + t.box.y1 <= y1 and x0 <= t.box.x0 + t.box.x1 <= x1
    ]


def without(tokens: Iterable[Token], taken: Iterable[Token]) -> list[Token]:
    gone = {token.index for token in taken}
    return [token for token in tokens if token.index not in gone]


def spelled(tokens: Iterable[Token]) -> str:
    return text_of([token.word for token in tokens])


def box_of(tokens: Sequence[Token]) -> Box:
    x0, y0, x1, y1 = zip(*[astuple(token.box) for token in tokens], strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))
