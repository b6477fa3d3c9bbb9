"""Blocks, tables and sections from a liteparse draft, filled with the page's own words."""

from pathlib import Path
from typing import Any

from liteparse import LiteParse

from gleanery.model.box import Box
from gleanery.model.document import Block, Cell, Document, Page, Region, Section, Table


def fill_document(document: Document, path: Path) -> None:
    parser = LiteParse(ocr_enabled=False, extract_blocks=True, quiet=True, max_pages=10**6)
    for batch in parser.parse_batches(path):
        for draft in batch.result.pages:
            page = document.page(draft.page_num)
            free = set(range(len(page.words)))
            for proposal in draft.blocks or []:
                _add_block(document, page, proposal, free)
    for block in document.blocks:
        if block.kind == "heading" or not document.sections:
            section = Section(f"s{len(document.sections) + 1}", "", 0, [], [])
            document.sections.append(section)
        if block.kind == "heading":
            section.title, section.level, section.heading = block.text, block.level, block.id
        else:
            section.blocks.append(block.id)
        if block.page not in section.pages:
            section.pages.append(block.page)


def _box(area: Any) -> Box:
    return Box.rounded(area.x, area.y, area.x + area.width, area.y + area.height)


def _take(page: Page, box: Box, free: set[int]) -> tuple[str, list[int]]:
    words = [n for n in sorted(free) if box.holds_centre_of(page.words[n].box)]
    free.difference_update(words)
    return " ".join(page.words[n].text for n in words), words


def _add_block(document: Document, page: Page, proposal: Any, free: set[int]) -> None:
    if not proposal.bbox:
        return
    block = Block(f"b{len(document.blocks) + 1}", "paragraph", page.number, _box(proposal.bbox))
    if proposal.kind == "table":
        rows = ([proposal.header] if proposal.header else []) + proposal.rows
        cells = []
        for row, drafts in enumerate(rows):
            for column, cell in enumerate(drafts):
                box = _box(cell.bbox) if cell.bbox else Box(0, 0, 0, 0)
                cells.append(Cell(row, column, page.number, box, *_take(page, box, free)))
        block.kind, block.item = "table", f"t{len(document.tables) + 1}"
        regions = [Region(page.number, block.box)]
        width = max(map(len, rows))
        document.tables.append(Table(block.item, regions, len(rows), width, cells, 1, 1))
    else:
        block.text, block.words = _take(page, block.box, free)
        if proposal.kind == "heading":
            block.kind, block.level = "heading", proposal.level
    if block.words or block.item:
        document.blocks.append(block)
