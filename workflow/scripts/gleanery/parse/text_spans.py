"""`text.json`: a document as one string, with spans for its pages and its parts."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

import msgspec

from gleanery.model.document import FURNITURE, Document, Table
from gleanery.parse.text_parts import Part, parts_of

FORMAT_VERSION = 1
BETWEEN_BLOCKS = "\n\n"


class Span(msgspec.Struct, omit_defaults=True):
    """`text[start:end]`, counted in Unicode code points. Only a page's span has `page`."""

    start: int
    end: int
    type: Literal["page"] | Part
    page: int = 0


class Text(msgspec.Struct):
    format_version: int
    meta: dict[str, str | int]
    text: str
    sections: list[Span]


class _Piece(NamedTuple):
    page: int
    part: Part
    text: str


def text_json(document: Document) -> bytes:
    """Pages follow each other without a gap; parts do not overlap, and cover every block."""
    on_page = defaultdict(list)
    for piece in _pieces(document):
        on_page[piece.page].append(piece)
    pages, parts, texts, end = [], list[Span](), [], 0
    for page in document.pages:
        page_start = end
        for _, part, text in on_page[page.number]:
            if not parts or parts[-1].type != part:
                parts.append(Span(end, end, part))
            parts[-1].end = end + len(text)
            texts += [text, BETWEEN_BLOCKS]
            end += len(text) + len(BETWEEN_BLOCKS)
        pages.append(Span(page_start, end, "page", page.number))
    meta: dict[str, str | int] = {**document.meta, "pages": len(document.pages)}
    if document.language:
        meta["language"] = document.language
    spans = sorted(pages + parts, key=lambda span: span.start)
    return msgspec.json.encode(Text(FORMAT_VERSION, meta, "".join(texts), spans))


def _pieces(document: Document) -> Iterator[_Piece]:
    blocks = [block for block in document.blocks if block.kind not in FURNITURE]
    # The words of a chart are in its figure, and what is measured on it is no text.
    tables = {table.id: table for table in document.tables if not table.figure}
    for block, part in zip(blocks, parts_of(document, blocks), strict=True):
        if block.kind != "table":
            if block.text:
                yield _Piece(block.page, part, block.text)
        elif table := tables.pop(block.item, None):
            yield from (_Piece(page, part, text) for page, text in _rows_by_page(table) if text)


def _rows_by_page(table: Table) -> Iterator[tuple[int, str]]:
    for page, cells in groupby(table.cells, key=lambda cell: cell.page):
        rows = groupby(cells, key=lambda cell: cell.row)
        yield page, "\n".join("\t".join(cell.text for cell in row) for _, row in rows).rstrip()
