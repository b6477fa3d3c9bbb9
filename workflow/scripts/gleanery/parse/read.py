"""Parse one file and write its artefacts."""

from pathlib import Path

import pymupdf

from gleanery.model.collector import collector_paused
from gleanery.model.document import Document, write_document
from gleanery.model.files import write_bytes
from gleanery.model.heartbeat import beat
from gleanery.model.paths import DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON
from gleanery.model.settings.root import Settings
from gleanery.parse.charts.document import add_charts
from gleanery.parse.engine import Engine
from gleanery.parse.markdown import markdown_of
from gleanery.parse.page import read_layout, read_words
from gleanery.parse.structure.assemble import assemble
from gleanery.parse.structure.outline import Bookmark
from gleanery.parse.text_spans import text_json
from gleanery.pdf.files import load_page, metadata_of, open_pdf
from gleanery.pdf.marks import GlyphKind


def parse_file(
    path: Path, sha256: str, settings: Settings, engine: Engine | None = None
) -> Document:
    """A given engine looks at every page, in place of the preset's choice."""
    with open_pdf(path, settings.limits.pages) as pdf:
        document = Document(sha256=sha256, meta=metadata_of(pdf))
        by_page = []
        level_glyphs: set[GlyphKind] = set()
        for number in range(1, pdf.page_count + 1):
            with collector_paused():  # A page makes an object for every character.
                pdf_page = load_page(pdf, number)
                page, artwork = read_words(pdf_page, settings, level_glyphs)
                by_page.append(read_layout(pdf_page, page, artwork, settings.parse.preset, engine))
            document.pages.append(page)
            beat()
        assemble(document, by_page, _bookmarks(pdf))
        add_charts(document, pdf, settings)
    return document


def write_artefacts(document: Document, folder: Path) -> None:
    write_document(folder / DOCUMENT_JSON, document)
    write_bytes(folder / DOCUMENT_MARKDOWN, markdown_of(document).encode())
    write_bytes(folder / TEXT_JSON, text_json(document))


def _bookmarks(pdf: pymupdf.Document) -> list[Bookmark]:
    return [Bookmark(*entry) for entry in pdf.get_toc()]
