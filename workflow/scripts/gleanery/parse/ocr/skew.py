"""Level the boxes of a skewed scan for layout analysis, and turn the results back."""

import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Page


def levelled(page: Page) -> Page:
    """The same words and rules in the same order, where they would be on a straight scan."""
    if not page.skew:
        return page
    turn = _turn(page, page.skew)
    return replace(
        page,
        words=[replace(word, box=_turned(word.box, turn)) for word in page.words],
        rules=[_turned(rule, turn) for rule in page.rules],
        skew=0.0,
    )


def as_shown(box: Box, page: Page) -> Box:
    """The box on `page` that holds a box of `levelled(page)`."""
    return Box.rounded(*pymupdf.Rect(*box) * _turn(page, -page.skew)) if page.skew else box


def _turned(box: Box, turn: pymupdf.Matrix) -> Box:
    x, y = pymupdf.Point(box.x_mid, box.y_mid) * turn
    across, down = box.width / 2, box.height / 2
    return Box.rounded(x - across, y - down, x + across, y + down)


def _turn(page: Page, angle: float) -> pymupdf.Matrix:
    to_centre = pymupdf.Matrix(1, 0, 0, 1, -page.width / 2, -page.height / 2)
    return to_centre * pymupdf.Matrix(angle) * ~to_centre
