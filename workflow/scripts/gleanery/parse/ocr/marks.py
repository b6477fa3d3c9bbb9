"""Where a page may show text that it does not store, judged from its drawing commands."""

from collections.abc import Sequence

import pymupdf

from gleanery.model.box import Box
from gleanery.pdf.shapes import Shape

# A page number, a stamp or a fax header does not make a scan a page of text.
FEW_WORDS = 25
# The reasons that a page's readings give for reading a region.
PICTURE_OF_TEXT = "a picture of text"
FIGURE_LABELS = "labels in a figure"
OUTLINES = "text drawn as outlines"

TOUCHING = 2.0
SMALLEST_TILE = 20
LETTER_HEIGHTS = (2.0, 30.0)
LEAST_OUTLINED_LETTERS = 40
# The marks of a chart come in one or two heights, letters and words in many.
FEWEST_OUTLINE_HEIGHTS = 4


def joined_pictures(images: Sequence[Box]) -> list[Box]:
    """Images, with the tiles and layers of one picture joined."""
    pictures: list[Box] = []
    for image in sorted(images, key=lambda box: (box.y0, box.x0)):
        if max(image.width, image.height) < SMALLEST_TILE:
            continue
        while touched := [box for box in pictures if box.padded(TOUCHING).shared_area(image)]:
            pictures = [box for box in pictures if box not in touched]
            image = Box.around([image, *touched])
        pictures.append(image)
    return pictures


def outlined_area(shapes: Sequence[Shape], page: Box) -> Box | None:
    """Where small filled curves may be letters, words or lines of text."""
    low, high = LETTER_HEIGHTS
    curves = [
        shape.box
        for shape in shapes
        if not shape.stroked and not shape.rectangular and low < shape.box.height < high
    ]
    curves = [box for box in curves if page.holds_centre_of(box)]
    letters = sum(max(1, box.width / box.height) for box in curves)
    heights = {round(box.height, 1) for box in curves}
    if letters < LEAST_OUTLINED_LETTERS or len(heights) < FEWEST_OUTLINE_HEIGHTS:
        return None
    return Box.around(curves).padded(TOUCHING)


def paints_image_over_text(pdf_page: pymupdf.Page) -> bool:
    """Some scanners store ordinary text and hide it under the picture."""
    texts: list[Box] = []
    for kind, edges in pdf_page.get_bboxlog():
        if kind == "fill-text":
            texts.append(Box(*edges))
        elif kind in {"fill-image", "fill-imgmask"} and any(
            map(Box(*edges).holds_centre_of, texts)
        ):
            return True
    return False
