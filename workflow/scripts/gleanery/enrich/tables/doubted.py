"""The tables that are worth a vision model's look."""

import re

from gleanery.model.document import Cell, Document, Region, Table
from gleanery.model.lexicon import lexicon_of

SURE_OCR = 0.8
# The share of cells with a fault that makes a table doubtful.
FAULTY_SHARE = 0.15
_TABLE_CAPTION = lexicon_of().pattern(r"(?i)<parse.table>\s*[\dA-Z]")
# Digits that a space groups in threes are one number.
_TWO_NUMBERS = re.compile(r"[-−]?[\d.,]*\d%?( (?!\d{3}\b)[-−]?[\d.,]*\d%?)+")


def doubted_tables(document: Document) -> list[Table]:
    """A picture that its caption calls a table comes as a table without cells."""
    texts = {block.id: block.text for block in document.blocks}
    pictured = [
        Table(figure.id, [Region(figure.page, figure.box)], 0, 0, [], caption=figure.caption)
        for figure in document.figures
        if _TABLE_CAPTION.match(texts.get(figure.caption, ""))
        and not any(chart.figure == figure.id and chart.points for chart in document.charts)
    ]
    printed = [table for table in document.tables if not table.figure]
    return [table for table in printed if _is_doubted(document, table)] + pictured


def _is_doubted(document: Document, table: Table) -> bool:
    filled = [cell for cell in table.cells if cell.text]
    faulty = sum(_is_faulty(document, cell) for cell in filled)
    return bool(table.doubts) or faulty > FAULTY_SHARE * len(filled)


def _is_faulty(document: Document, cell: Cell) -> bool:
    is_unsure = any(word.confidence < SURE_OCR for word in document.words_of(cell))
    return is_unsure or bool(_TWO_NUMBERS.fullmatch(cell.text))
