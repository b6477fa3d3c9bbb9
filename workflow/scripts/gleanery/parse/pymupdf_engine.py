"""PyMuPDF's layout and table models as an engine."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import BlockKind, Page
from gleanery.parse.engine import Grid, Proposal

# The model compares every line with every other one.
MAX_WORDS = 6000

_KINDS: dict[str, BlockKind] = {
    "text": "paragraph",
    "title": "title",
    "picture": "figure",
    "table": "table",
    "list-item": "list_item",
    "page-header": "page_header",
    "page-footer": "page_footer",
    "section-header": "heading",
    "footnote": "footnote",
    "caption": "caption",
    "formula": "formula",
}


class PyMuPDFEngine:
    name = "pymupdf-layout"

    def propose(self, pdf_page: pymupdf.Page, page: Page) -> list[Proposal]:
        if not pdf_page.rotation:
            return _proposals(pdf_page)
        # The model would read the text unrotated and the picture rotated.
        with pymupdf.open() as copy:
            copy.insert_pdf(pdf_page.parent, from_page=pdf_page.number, to_page=pdf_page.number)
            copy[0].remove_rotation()
            return _proposals(copy[0])


def can_read(page: Page) -> bool:
    """The model reads the PDF's own text, so it is blind on a scan."""
    own = sum(word.origin == "text" for word in page.words)
    return 0 < own <= MAX_WORDS and own > len(page.words) / 2


def _proposals(pdf_page: pymupdf.Page) -> list[Proposal]:
    from gleanery.parse.pymupdf_model import layout_model

    return [_proposal(group) for group in layout_model().predict(pdf_page, return_raw=True)]


def _proposal(group: dict[str, Any]) -> Proposal:
    box = Box.rounded(*map(float, group["group_bbox"][:4]))
    find_lines = group.get("table_grid")
    grid = partial(_grid, box, find_lines) if find_lines else None
    return Proposal(_KINDS[group["class_name"]], box, grid=grid)


def _grid(box: Box, find_lines: Callable[[], Any]) -> Grid:
    lines = find_lines()
    return Grid(
        [box.x0, *(box.x0 + float(x) for x in lines.v_lines), box.x1],
        [box.y0, *(box.y0 + float(y) for y in lines.h_lines), box.y1],
    )
