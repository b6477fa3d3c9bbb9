"""Find the tables that stand between horizontal rules of one width, as in most books."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gleanery.model.box import Box
from gleanery.parse.layout.clusters import distinct
from gleanery.parse.layout.paragraphs import Paragraph
from gleanery.parse.patterns import caption_label
from gleanery.parse.tables.ruling import SAME_LINE, Ruling

MIN_RULE_WIDTH = 60.0
SAME_END = 6.0
MAX_PADDING = 3.0  # In font sizes.
MAX_CAPTION_GAP = 30.0
# A paragraph this wide is text between two tables, not a cell.
MAX_PROSE_SHARE = 0.75


def banded_regions(paragraphs: Sequence[Paragraph], ruling: Ruling) -> Iterator[tuple[Box, int]]:
    """Each region with the number of its bands."""
    for rules in _of_one_width(ruling.across):
        left, right = rules[0].x0, rules[0].x1
        bands: list[Box] = []
        for top, bottom in pairwise(distinct((rule.y0 for rule in rules), SAME_LINE)):
            band = Box(left, top, right, bottom)
            if _may_hold_rows(band, paragraphs):
                bands.append(band)
            elif bands:
                yield Box.around(bands), len(bands)
                bands = []
        if bands:
            yield Box.around(bands), len(bands)


def has_caption(box: Box, paragraphs: Sequence[Paragraph]) -> bool:
    return any(
        (label := caption_label(paragraph.lines[0].text)) and label["table"]
        for paragraph in paragraphs
        if paragraph.box.x_overlap(box) > 0 and paragraph.box.y_overlap(box) > -MAX_CAPTION_GAP
    )


def _of_one_width(across: Sequence[Box]) -> list[list[Box]]:
    groups: list[list[Box]] = []
    for rule in (rule for rule in across if rule.width > MIN_RULE_WIDTH):
        for group in groups:
            if abs(group[0].x0 - rule.x0) < SAME_END and abs(group[0].x1 - rule.x1) < SAME_END:
                group.append(rule)
                break
        else:
            groups.append([rule])
    return [group for group in groups if len(group) > 1]


def _may_hold_rows(band: Box, paragraphs: Sequence[Paragraph]) -> bool:
    near = (p for p in paragraphs if p.box.y0 < band.y1 and p.box.y1 > band.y0)
    inside = []
    for paragraph in near:
        if any(band.holds_centre_of(line.box) for line in paragraph.lines):
            is_wide = paragraph.box.width > MAX_PROSE_SHARE * band.width
            if (is_wide and paragraph.is_prose) or caption_label(paragraph.lines[0].text):
                return False
            inside.append(paragraph)
    if not inside:
        return False
    size = inside[0].lines[0].size
    text = Box.around(paragraph.box for paragraph in inside)
    slack = max(text.y0 - band.y0, band.y1 - text.y1)
    return slack <= MAX_PADDING * size and text.width <= band.width + 2 * size
