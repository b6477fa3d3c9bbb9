"""Parse one file and write its artefacts."""

from pathlib import Path

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import Document, Page, Word, write_document
from gleanery.model.paths import DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON
from gleanery.model.settings.root import Settings


def parse_file(path: Path, sha256: str, settings: Settings) -> Document:
    with pymupdf.open(path) as pdf:
        pages = [
            Page(
                page.number + 1,
                page.rect.width,
                page.rect.height,
                [Word(word[4], Box.rounded(*word[:4])) for word in page.get_text("words")],
            )
            for page in pdf
        ]
    return Document(sha256=sha256, pages=pages)


def write_artefacts(document: Document, folder: Path) -> None:
    write_document(folder / DOCUMENT_JSON, document)
    (folder / DOCUMENT_MARKDOWN).write_text("")
    (folder / TEXT_JSON).write_text("{}")
