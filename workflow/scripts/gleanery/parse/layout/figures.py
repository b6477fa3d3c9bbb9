"""Find pictures and charts, with the labels that belong to them."""

from collections.abc import Sequence
from itertools import compress

from gleanery.model.box import Box
from gleanery.parse.layout.clusters import areas_of, share_within, shared_areas, touching
from gleanery.parse.layout.paragraphs import Paragraph
from gleanery.parse.layout.sheet import Sheet
from gleanery.parse.patterns import NOTE, caption_label
from gleanery.pdf.shapes import WHITE

MIN_SIDE = 36.0
MAX_GAP = 8.0
MIN_MARKS = 4
# A map has many thousands of paths; rounded to this grid, few are left.
COARSE = 8
MAX_MARKS = 1500
MAX_PROSE_SHARE = 0.12
MAX_TEXT_SHARE = 0.25
MAX_PAGE_SHARE = 0.85
LABEL_REACH = 14.0
MAX_LABEL_WORDS = 6
MAX_LABEL_SIZE = 1.4
LARGER = 1.1


def find_figures(sheet: Sheet, paragraphs: Sequence[Paragraph], taken: Sequence[Box]) -> list[Box]:
    """Areas of images and drawings, outside the `taken` ones, that are no ground for prose."""
    marks, images = _marks(sheet), list(sheet.images[:MAX_MARKS])
    if not marks and not images:
        return []
    texts = [paragraph.box for paragraph in paragraphs]
    prose = [paragraph.box for paragraph in paragraphs if paragraph.is_prose]
    sayings = [p.box for p in paragraphs if len(p.tokens) > MAX_LABEL_WORDS / 2]
    images = _without_grounds([*map(Box.around, _strips(images))], texts, sheet)
    marks = _without_grounds(_free(marks, prose, taken), texts, sheet)
    held = shared_areas(marks, sayings) > 0.9 * areas_of(sayings)
    marks = list(compress(marks, held.sum(axis=1) == 0))
    curves = {shape.box for shape in sheet.shapes if shape.stroked and not shape.rectangular}
    pictures = set(images)
    areas = []
    for group in touching(images + marks, MAX_GAP):
        area = Box.around(group)
        if any(share_within(text, area) > 0.7 for text in prose):
            # Ornaments around text are no figure; pictures among them are.
            areas += [box for box in group if box in pictures]
        elif len(group) >= MIN_MARKS or any(box in pictures or box in curves for box in group):
            areas.append(area if pictures.issuperset(group) else _with_axes(area, sheet))
    areas = _free([box for box in areas if min(box.width, box.height) >= MIN_SIDE], prose, taken)
    return [Box.around(group) for group in touching(areas, -2)]


def labels_of(
    figure: Box, paragraphs: Sequence[Paragraph], body_size: float, sheet: Sheet, *, is_chart: bool
) -> list[Paragraph]:
    """Short texts in a figure, and small ones around a drawn one."""
    is_image = any(share_within(figure, image) > 0.9 for image in sheet.images)
    reach = figure.padded(0 if is_image else LABEL_REACH)
    labels = []
    for paragraph in paragraphs:
        line = paragraph.lines[0]
        is_inside = figure.holds_centre_of(paragraph.box)
        if is_inside and is_chart and not caption_label(line.text):
            labels.append(paragraph)
        elif paragraph.is_prose or caption_label(line.text) or NOTE.match(line.text):
            continue
        elif is_inside:
            if any(_heads(paragraph, other) for other in paragraphs if other.is_prose):
                continue
            if line.is_value or not 0 < MAX_LABEL_SIZE * body_size < line.size:
                labels.append(paragraph)
        elif reach.shared_area(paragraph.box) > 0:
            is_small = line.size < 0.95 * body_size and len(line.tokens) <= MAX_LABEL_WORDS
            if line.is_value or is_small:
                labels.append(paragraph)
    return labels


def _strips(images: list[Box]) -> list[list[Box]]:
    """A scanner or a printer driver may store one picture as strips of one width."""
    by_sides: dict[tuple[int, int], list[Box]] = {}
    for image in images:
        by_sides.setdefault((round(image.x0), round(image.x1)), []).append(image)
    return [group for alike in by_sides.values() for group in touching(alike, 0.5)]


def _heads(upper: Paragraph, prose: Paragraph) -> bool:
    """Ornaments may enclose a heading, but it stands flush and close above its text."""
    line, first = upper.lines[-1], prose.lines[0]
    is_larger = line.size > LARGER * first.size or (line.bold and not first.bold)
    return is_larger and abs(line.x0 - first.x0) < 2 and 0 < first.y - line.y < 2.5 * line.size


def _free(boxes: list[Box], prose: list[Box], taken: Sequence[Box]) -> list[Box]:
    own = areas_of(boxes)
    in_table = shared_areas(boxes, [box.padded(3) for box in taken]).sum(axis=1) > 0.6 * own
    under_prose = shared_areas(boxes, prose).sum(axis=1) > MAX_PROSE_SHARE * own
    return list(compress(boxes, ~(in_table | under_prose)))


def _without_grounds(boxes: list[Box], texts: list[Box], sheet: Sheet) -> list[Box]:
    own, covered = areas_of(boxes), shared_areas(boxes, texts).sum(axis=1)
    is_page = own > MAX_PAGE_SHARE * sheet.width * sheet.height
    return list(compress(boxes, (covered <= MAX_TEXT_SHARE * own) & ~(is_page & (covered > 0))))


def _marks(sheet: Sheet) -> list[Box]:
    marks = [
        shape.box
        for shape in sheet.shapes
        if (shape.is_area and shape.colour != WHITE) or not (shape.rectangular or shape.is_line)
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
