"""A document as Markdown: its body, without page furniture."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import FURNITURE, Block, Document, Table
from gleanery.parse.patterns import BULLET
from gleanery.parse.spelling import text_of

MAX_LEVEL = 6

# What a renderer would take for HTML, a link, an image or code.
_MARKUP = re.compile(r"<(?=[a-zA-Z/!?])|\](?=[(:])|`|\\(?=[<\]`|\\])|&(?=#?\w+;)")
_BLOCK_MARKUP = re.compile(r"^(?=#{1,6}(\s|$)|>|[-=*_~]{3,})")


def markdown_of(document: Document) -> str:
    tables = {table.id: table for table in document.tables}
    has_title = any(block.kind == "title" for block in document.blocks)
    pieces: list[str] = []
    last: Block | None = None
    for block in _without_charted_words(document):
        if block.kind in FURNITURE:
            continue
        if block.kind == "table":
            table = tables[block.item]
            pieces.append(_reading(table) if table.figure else _table(table))
        elif last and _runs_on(last, block):
            is_split = pieces[-1].endswith("-") and pieces[-1][-2:-1].islower()
            pieces[-1] = (pieces[-1][:-1] if is_split else f"{pieces[-1]} ") + _escaped(block.text)
        elif block.text:
            pieces.append(_text(block, has_title))
        last = block
    return "\n\n".join(pieces) + "\n" if pieces else ""


def _without_charted_words(document: Document) -> Iterator[Block]:
    """A word that the table of a chart shows is not repeated beside it, unless in a heading."""
    charted: dict[int, list[Box]] = defaultdict(list)
    for cell in (cell for table in document.tables if table.figure for cell in table.cells):
        if cell.words:
            charted[cell.page] += [word.box for word in document.words_of(cell)]
    for block in document.blocks:
        if block.page in charted and block.kind in ("figure", "paragraph", "list_item"):
            # By place: OCR may have read the lettering for the page, and again for the chart.
            words, boxes = document.words_of(block), charted[block.page]
            rest = [w for w in words if not any(box.holds_centre_of(w.box) for box in boxes)]
            if rest or not words:
                yield replace(block, text=text_of(rest)) if len(rest) < len(words) else block
        else:
            yield block


def _reading(table: Table) -> str:
    """Set off as a quotation, so that nobody takes it for a table that the page prints."""
    is_measured = any(cell.tolerance for cell in table.cells)
    note = "Read from the chart" + "; ≈ is measured" * is_measured
    return "\n".join([f"> *{note}:*", ">", *(f"> {row}" for row in _table(table).splitlines())])


def _runs_on(last: Block, block: Block) -> bool:
    """A sentence that goes on in the next column or on the next page."""
    return (
        last.kind == block.kind == "paragraph"
        and (block.page > last.page or block.box.y0 < last.box.y0)
        and (last.text[-1].isalpha() or last.text[-1] in ",-")
        and block.text[0].islower()
    )


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda match: "&lt;" if match[0] == "<" else f"\\{match[0]}", text)


def _text(block: Block, has_title: bool) -> str:
    text = _escaped(block.text)
    if block.kind in ("title", "heading"):
        return f"{'#' * min(block.level + has_title, MAX_LEVEL)} {text}"
    if block.kind == "list_item":
        marker, _, rest = text.partition(" ")
        indent = "   " * (block.level - 1)
        if marker[:-1].isdecimal():
            return indent + text
        return f"{indent}- {rest if BULLET.fullmatch(marker) else text}"
    return _BLOCK_MARKUP.sub("\\\\", text)


def _table(table: Table) -> str:
    if any(cell.row_span > 1 or cell.column_span > 1 for cell in table.cells):
        return _html_table(table)
    rows = [[""] * table.columns for _ in range(table.rows)]
    for cell in table.cells:
        rows[cell.row][cell.column] = _escaped(cell.text).replace("|", "&#124;")
    rows.insert(1, ["---"] * table.columns)
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _html_table(table: Table) -> str:
    rows = [""] * table.rows
    for cell in table.cells:
        tag = "th" if cell.row < table.header_rows else "td"
        spans = f' rowspan="{cell.row_span}"' if cell.row_span > 1 else ""
        spans += f' colspan="{cell.column_span}"' if cell.column_span > 1 else ""
        rows[cell.row] += f"<{tag}{spans}>{html.escape(cell.text, quote=False)}</{tag}>"
    return "\n".join(["<table>", *(f"<tr>{row}</tr>" for row in rows), "</table>"])
