"""Read the charts in a document's figures, and store them with their tables."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import pymupdf

from gleanery.model.document import Block, Document, Figure, Page, Table, Word
from gleanery.model.settings.root import Settings
from gleanery.parse.charts.marks import Reading
from gleanery.parse.charts.page import PageCharts, has_numbers
from gleanery.parse.charts.table import TableMaker, chart_of
from gleanery.parse.spelling import Speller, text_of
from gleanery.parse.turns import EachPage, in_turn
from gleanery.values.digits import decimal_mark_of_document

SMALLEST_FIGURE = 50.0  # In points.


def add_charts(
    document: Document, pdf: pymupdf.Document, settings: Settings, each_page: EachPage = in_turn
) -> None:
    figures, blocks = defaultdict(list), defaultdict(list)
    may_use_ocr = settings.ocr != "never" and settings.scans.pictures
    for figure in document.figures:
        is_large = min(figure.box.width, figure.box.height) > SMALLEST_FIGURE
        if is_large and (may_use_ocr or has_numbers(figure, document.page(figure.page))):
            figures[figure.page].append(figure)
    if not figures:
        return
    for block in document.blocks:
        blocks[block.page].append(block)
    mark = decimal_mark_of_document(document)
    speller = Speller.of(document) if may_use_ocr else None
    tasks = {n: (document.page(n), own, blocks[n], mark, speller) for n, own in figures.items()}
    for number, (found, lettering) in each_page(pdf, _read_charts, tasks).items():
        page = document.page(number)
        for block in blocks[number]:
            _add_words(lettering.get(block.item, []), block, page)
        maker = TableMaker(page, mark or ".")
        for figure, reading in found:
            chart = chart_of(reading, f"c{len(document.charts) + 1}", figure)
            document.charts.append(chart)
            if table := maker.table_of(reading, chart, figure):
                chart.table = table.id
                document.tables.append(table)
    _add_blocks(document)


def _read_charts(
    pdf_page: pymupdf.Page, *given: Any
) -> tuple[list[tuple[Figure, Reading]], dict[str, list[Word]]]:
    """With the words that OCR has read for each figure."""
    charts = PageCharts(pdf_page, *given)
    try:
        return list(charts.read()), charts.seen
    except (ArithmeticError, LookupError, ValueError) as error:  # It must not cost the document.
        reason = f"reading it failed ({type(error).__name__})"
        return [(figure, Reading(figure.box, refusal=reason)) for figure in charts.figures], {}


def _add_words(words: list[Word], block: Block, page: Page) -> None:
    first = len(page.words)
    page.words += words
    if words and not block.words:
        block.words, block.text = list(range(first, len(page.words))), text_of(words)


def _add_blocks(document: Document) -> None:
    """Each chart's table follows its figure in the order of reading."""
    tables: dict[str, list[Table]] = defaultdict(list)
    for table in document.tables:
        if table.figure:
            tables[table.figure].append(table)
    blocks, added = [], defaultdict(list)
    for block in document.blocks:
        blocks.append(block)
        for table in tables[block.item] if block.kind == "figure" else []:
            name = block.id + table.id
            blocks.append(Block(name, "table", block.page, table.regions[0].box, item=table.id))
            added[block.id].append(name)
    document.blocks = blocks
    for section in document.sections:
        section.blocks = [name for own in section.blocks for name in (own, *added[own])]
