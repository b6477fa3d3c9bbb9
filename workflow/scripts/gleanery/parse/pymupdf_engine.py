"""PyMuPDF's layout and table models as an engine."""

import os
from functools import cache
from typing import Any
from unittest.mock import patch

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import BlockKind, Page
from gleanery.parse.engine import Grid, Proposal
from gleanery.parse.gpu import CUDA, providers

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
    return [_proposal(group) for group in _model().predict(pdf_page, return_raw=True)]


def _proposal(group: dict[str, Any]) -> Proposal:
    box = Box.rounded(*map(float, group["group_bbox"][:4]))
    proposal = Proposal(_KINDS[group["class_name"]], box)
    if lines := group.get("table_grid"):
        proposal.grid = Grid(
            [box.x0, *(box.x0 + float(x) for x in lines.v_lines), box.x1],
            [box.y0, *(box.y0 + float(y) for y in lines.h_lines), box.y1],
        )
    return proposal


@cache
def _model() -> Any:
    import onnxruntime

    plain_options = onnxruntime.SessionOptions

    def options() -> Any:
        chosen = plain_options()
        chosen.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 1))
        return chosen

    # PyMuPDF has no setting for this, and would start a thread on every core of a cluster node.
    with patch.object(onnxruntime, "SessionOptions", options):
        # The import loads a second model for the CPU, unless it finds one in place.
        with patch.object(pymupdf, "_get_layout", _proposals):
            from pymupdf.layout.onnx.BoxRFDGNN import BoxRFDGNN

        model = BoxRFDGNN(use_gpu=CUDA in providers())
    pymupdf._get_layout = pymupdf._get_layout or model.predict
    return model
