"""What a page paints besides text, from its list of drawing commands alone."""

from dataclasses import dataclass

import pymupdf

from gleanery.model.box import Box

TOUCHING = 2.0
SMALLEST_TILE_POINTS = 20
LETTER_HEIGHTS = (2.0, 30.0)
FEWEST_OUTLINES = 40
# The marks of a chart come in a few sizes, letters in many.
FEWEST_OUTLINE_SIZES = 15


@dataclass(frozen=True)
class Marks:
    pictures: list[Box]
    """Images, with the tiles and layers of one picture joined."""
    outlines: Box | None
    """Where small filled shapes may be letters."""
    is_blank: bool


def find_marks(pdf_page: pymupdf.Page) -> Marks:
    images, shapes, is_blank = [], [], True
    for kind, box in pdf_page.get_bboxlog():
        is_blank &= kind.endswith("text")
        if kind in {"fill-image", "fill-imgmask"}:
            images.append(box)
        elif kind == "fill-path" and LETTER_HEIGHTS[0] < box[3] - box[1] < LETTER_HEIGHTS[1]:
            shapes.append(Box(*box))
    outlines = (
        _as_shown(pdf_page, Box.around(shapes).padded(TOUCHING)) if _are_letters(shapes) else None
    )
    shown = [box for image in images if (box := _as_shown(pdf_page, Box(*image)))]
    return Marks(_joined(shown), outlines, is_blank)


def _are_letters(shapes: list[Box]) -> bool:
    heights = {round(shape.height, 1) for shape in shapes}
    sizes = {(round(shape.width, 1), round(shape.height, 1)) for shape in shapes}
    return (
        len(shapes) >= FEWEST_OUTLINES and len(sizes) >= FEWEST_OUTLINE_SIZES and len(heights) > 4
    )


def _as_shown(pdf_page: pymupdf.Page, box: Box) -> Box | None:
    shown = (pymupdf.Rect(*box) * pdf_page.rotation_matrix) & pdf_page.rect
    return None if shown.is_empty else Box.rounded(*shown)


def _joined(images: list[Box]) -> list[Box]:
    pictures: list[Box] = []
    for image in sorted(images, key=lambda box: (box.y0, box.x0)):
        if max(image.width, image.height) < SMALLEST_TILE_POINTS:
            continue
        while touched := [box for box in pictures if box.padded(TOUCHING).shared_area(image)]:
            pictures = [box for box in pictures if box not in touched]
            image = Box.around([image, *touched])
        pictures.append(image)
    return pictures
