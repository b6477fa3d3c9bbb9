"""Read the charts in a document's figures, and store them with their tables."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import FURNITURE, Block, Document, Figure, Page, Table, Word
from gleanery.model.heartbeat import beat
from gleanery.model.settings.root import Settings
from gleanery.parse.charts.lettering import labels_of
from gleanery.parse.charts.marks import Reading
from gleanery.parse.charts.reading import read_scene
from gleanery.parse.charts.refusals import why_unread
from gleanery.parse.charts.scene import Scene
from gleanery.parse.charts.table import TableMaker, chart_of
from gleanery.parse.charts.vectors import BULLETS, TooManyPathsError, add_bullets, add_vectors
from gleanery.pdf.files import load_page
from gleanery.values.digits import DecimalMark, decimal_mark_of_document

# In points. A legend or an axis may lie outside of what the layout took for the figure.
FIGURE_MARGIN = 70.0
SMALLEST_FIGURE = 50.0
FEWEST_NUMBERS = 2
PROSE_WORDS = 30


def add_charts(document: Document, pdf: pymupdf.Document, settings: Settings) -> None:
    figures, blocks = defaultdict(list), defaultdict(list)
    for figure in document.figures:
        if min(figure.box.width, figure.box.height) > SMALLEST_FIGURE:
            figures[figure.page].append(figure)
    if not figures:
        return
    for block in document.blocks:
        blocks[block.page].append(block)
    mark = decimal_mark_of_document(document)
    for number, own in figures.items():
        page = document.page(number)
        found = list(_read_page(load_page(pdf, number), page, own, blocks[number], mark))
        maker = TableMaker(page, mark or ".")
        for figure, reading in found:
            chart = chart_of(reading, f"c{len(document.charts) + 1}", figure)
            document.charts.append(chart)
            if table := maker.table_of(reading, chart, figure):
                chart.table = table.id
                document.tables.append(table)
        beat()
    _add_blocks(document)


def _read_page(
    pdf_page: pymupdf.Page,
    page: Page,
    figures: list[Figure],
    blocks: list[Block],
    mark: DecimalMark | None,
) -> Iterator[tuple[Figure, Reading]]:
    margins = [figure.box.padded(FIGURE_MARGIN) for figure in figures]
    zones = [Box(-1, margin.y0, page.width + 1, margin.y1) for margin in margins]
    words = _lettering(page, blocks, zones)
    scene = Scene(labels_of(w for w in words if w[1].text not in BULLETS), decimal_mark=mark)
    if sum(any(map(str.isdigit, label.text)) for label in scene.labels) < FEWEST_NUMBERS:
        return
    try:
        add_vectors(scene, pdf_page, zones)
        add_bullets(scene, pdf_page, [word for _, word in words if word.text in BULLETS])
    except TooManyPathsError:
        reason = "it is drawn of too many pieces, as a map is"
        yield from ((f, Reading(f.box, refusal=reason)) for f in figures if f.caption)
        return
    unread = list(figures)
    for reading in read_scene(scene):
        figure = max(figures, key=lambda figure: figure.box.shared_area(reading.box))
        if figure.box.shared_area(reading.box) > 0:
            unread = [other for other in unread if not other.box.shared_area(reading.box)]
            yield figure, reading
    for figure in unread:
        if reason := why_unread(figure, scene):
            yield figure, Reading(figure.box, refusal=reason)


def _lettering(page: Page, blocks: list[Block], zones: Sequence[Box]) -> list[tuple[int, Word]]:
    """The words in and around figures that are no caption and no prose."""
    others = {
        number
        for block in blocks
        if block.kind == "caption"
        or block.kind in FURNITURE
        or (block.kind != "figure" and _is_prose(block))
        for number in block.words
    }
    return [
        (number, word)
        for number, word in enumerate(page.words)
        if number not in others and any(zone.holds_centre_of(word.box) for zone in zones)
    ]


def _is_prose(block: Block) -> bool:
    return len(block.words) > PROSE_WORDS and (". " in block.text or block.text.endswith("."))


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
