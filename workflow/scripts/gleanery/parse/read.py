"""Parse one file and write its artefacts."""

from pathlib import Path

import pymupdf

from gleanery.model.document import Document, Page, Reading, write_document
from gleanery.model.files import write_bytes
from gleanery.model.heartbeat import beat
from gleanery.model.paths import DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON
from gleanery.model.settings.root import Settings
from gleanery.parse.draft import fill_document
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.files import load_page, open_pdf
from gleanery.pdf.forms import form_fields_of


def parse_file(path: Path, sha256: str, settings: Settings) -> Document:
    with open_pdf(path, settings.limits.pages) as pdf:
        pages = [_read_page(load_page(pdf, number + 1)) for number in range(pdf.page_count)]
        meta = {key: value for key, value in pdf.metadata.items() if value}
    document = Document(sha256=sha256, pages=pages, meta=meta)
    fill_document(document, path)
    return document


def _read_page(pdf_page: pymupdf.Page) -> Page:
    characters = PageCharacters(pdf_page)
    beat()
    return Page(
        pdf_page.number + 1,
        round(pdf_page.rect.width, 2),
        round(pdf_page.rect.height, 2),
        characters.words,
        characters.rules,
        form_fields_of(pdf_page),
        [Reading("text layer", "every page")],
    )


def write_artefacts(document: Document, folder: Path) -> None:
    write_document(folder / DOCUMENT_JSON, document)
    text = "\n\n".join(block.text for block in document.blocks)
    write_bytes(folder / DOCUMENT_MARKDOWN, text.encode())
    write_bytes(folder / TEXT_JSON, b"{}")
