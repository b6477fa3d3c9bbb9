"""Parse one file and write its artefacts."""

from pathlib import Path

import pymupdf

from gleanery.model.document import Document, write_document
from gleanery.model.files import write_bytes
from gleanery.model.paths import DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON
from gleanery.model.settings.root import Settings
from gleanery.parse.charts.document import add_charts
from gleanery.parse.defaults import share_defaults
from gleanery.parse.engine import Engine
from gleanery.parse.markdown import markdown_of
from gleanery.parse.page import read_page
from gleanery.parse.structure.assemble import assemble
from gleanery.parse.structure.outline import Bookmark
from gleanery.parse.text_spans import text_json
from gleanery.parse.turns import EachPage, in_turn
from gleanery.pdf.files import metadata_of, open_pdf


def parse_file(
    path: Path,
    sha256: str,
    settings: Settings,
    engine: Engine | None = None,
    each_page: EachPage = in_turn,
) -> Document:
    """A given engine looks at every page, in place of the preset's choice."""
    with open_pdf(path, settings.limits.pages) as pdf:
        tasks = dict.fromkeys(range(1, pdf.page_count + 1), (settings, engine))
        pages, by_page = zip(*each_page(pdf, read_page, tasks).values(), strict=True)
        document = Document(sha256=sha256, meta=metadata_of(pdf), pages=[*pages])
        assemble(document, [*by_page], _bookmarks(pdf))
        add_charts(document, pdf, settings, each_page)
    return document


def write_artefacts(document: Document, folder: Path) -> None:
    share_defaults([document])
    write_document(folder / DOCUMENT_JSON, document)
    write_bytes(folder / DOCUMENT_MARKDOWN, markdown_of(document).encode())
    write_bytes(folder / TEXT_JSON, text_json(document))


def _bookmarks(pdf: pymupdf.Document) -> list[Bookmark]:
    return [Bookmark(*entry) for entry in pdf.get_toc()]
