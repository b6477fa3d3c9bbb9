"""Find pictures and charts, with the labels that belong to them."""

from collections.abc import Sequence

from gleanery.model.box import Box
from gleanery.parse.layout.clusters import share_within, touching
from gleanery.parse.layout.paragraphs import Paragraph
from gleanery.parse.layout.sheet import Sheet
from gleanery.parse.patterns import NOTE, caption_label

MIN_SIDE = 36.0
MAX_GAP = 8.0
MIN_MARKS = 4
# A map has many thousands of paths; rounded to this grid, few are left.
COARSE = 8
MAX_MARKS = 1500
MAX_PROSE_SHARE = 0.12
MAX_PAGE_SHARE = 0.85
LABEL_REACH = 14.0
MAX_LABEL_WORDS = 6


def find_figures(sheet: Sheet, paragraphs: Sequence[Paragraph], taken: Sequence[Box]) -> list[Box]:
    """Areas of images and drawings, outside the `taken` ones, that are no ground for prose."""
    prose = [paragraph.box for paragraph in paragraphs if paragraph.is_prose]

    def is_free(box: Box) -> bool:
        if any(share_within(box, other.padded(3)) > 0.6 for other in taken):
            return False
        return sum(box.shared_area(text) for text in prose) <= MAX_PROSE_SHARE * box.area

    def is_ground(box: Box) -> bool:
        covered = sum(box.shared_area(paragraph.box) for paragraph in paragraphs)
        is_page = box.area > MAX_PAGE_SHARE * sheet.width * sheet.height
        return covered > 0.25 * box.area or (is_page and covered > 0)

    images = [image for image in sheet.images[:MAX_MARKS] if not is_ground(image)]
    marks = [mark for mark in _marks(sheet) if is_free(mark) and not is_ground(mark)]
    pictures = set(images)
    areas = [
        Box.around(group)
        for group in touching(images + marks, MAX_GAP)
        if len(group) >= MIN_MARKS or pictures.intersection(group)
    ]
    areas = [box for box in areas if min(box.width, box.height) >= MIN_SIDE and is_free(box)]
    return [Box.around(group) for group in touching([_with_axes(a, sheet) for a in areas], -2)]


def labels_of(figure: Box, paragraphs: Sequence[Paragraph], body_size: float) -> list[Paragraph]:
    """Short texts in a figure, and small ones around it."""
    labels = []
    for paragraph in paragraphs:
        line = paragraph.lines[0]
        if paragraph.is_prose or caption_label(line.text) or NOTE.match(line.text):
            continue
        is_slight = line.is_value or (
            line.size < 0.95 * body_size and len(line.tokens) <= MAX_LABEL_WORDS
        )
        if figure.holds_centre_of(paragraph.box) or (
            is_slight and figure.padded(LABEL_REACH).shared_area(paragraph.box) > 0
        ):
            labels.append(paragraph)
    return labels


def _marks(sheet: Sheet) -> list[Box]:
    marks = [
        shape.box
        for shape in sheet.shapes
        if (shape.is_area and shape.colour != 0xFFFFFF) or not (shape.rectangular or shape.is_line)
    ]
    if len(marks) > MAX_MARKS:
        cells = {tuple(round(edge / COARSE) * COARSE for edge in mark) for mark in marks}
        marks = sorted((Box(*cell) for cell in sorted(cells)), key=lambda box: -box.area)
    return marks[:MAX_MARKS]


def _with_axes(area: Box, sheet: Sheet) -> Box:
    near = area.padded(2)
    lines = [r for r in sheet.across if near.y0 < r.y0 < near.y1 and r.width < 1.6 * area.width]
    lines += [r for r in sheet.down if near.x0 < r.x0 < near.x1 and r.height < 1.6 * area.height]
    box = Box.around([area, *(r for r in lines if min(r.x_overlap(near), r.y_overlap(near)) >= 0)])
    return Box(max(box.x0, 0), max(box.y0, 0), min(box.x1, sheet.width), min(box.y1, sheet.height))
