"""Offer stored detections to the parser as a layout engine's proposals."""

from dataclasses import dataclass

import pymupdf

from gleanery.model.document import BlockKind, Page
from gleanery.parse.doclayout.layout import Layout
from gleanery.parse.engine import Proposal

# Every other class is a paragraph: text, abstract, aside_text, algorithm, reference_content...
KINDS: dict[str, BlockKind] = {
    "doc_title": "title",
    "paragraph_title": "heading",
    "figure_title": "caption",
    "table": "table",
    "image": "figure",
    "chart": "figure",
    "seal": "figure",
    "formula": "formula",
    "display_formula": "formula",
    "footnote": "footnote",
    "vision_footnote": "footnote",
    "header": "page_header",
    "header_image": "page_header",
    "footer": "page_footer",
    "footer_image": "page_footer",
    "number": "page_number",
    "content": "contents",
}
# These lie inside other regions, or around them.
NESTED = {"inline_formula", "reference"}


@dataclass
class StoredLayout:
    layout: Layout
    name: str = "PP-DocLayoutV3"

    def propose(self, pdf_page: pymupdf.Page, page: Page) -> list[Proposal]:
        return [
            Proposal(KINDS.get(found.label, "paragraph"), found.box, found.confidence)
            for found in self.layout.pages[page.number - 1]
            if found.label not in NESTED
        ]
