"""What is printed around a table and may govern its values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.passage import Passage
from gleanery.model.document import FURNITURE, Block, Document, Table

MOST_BLOCKS_ABOVE = 8

# Notes are often run together: `(1) Restated. (2) Unaudited.`
_OPENING_MARK = re.compile(r"^\(?([*†‡]+|\d{1,2}|[a-z])\)?[.:]?(?= |(?<=[*†‡)]))")


@dataclass
class Surroundings:
    document: Document
    caption: Block | None = None
    above: list[Block] = field(default_factory=list)
    """The text above it on its page, the nearest first, up to the table before. A line that sets
    the unit is among these, unless it stands in the caption or the header."""
    page_top: list[Block] = field(default_factory=list)
    """The running header of its page, and what precedes the page's first table."""
    below: list[Block] = field(default_factory=list)
    """Its notes, then the text under it on its last page, up to the next table or heading."""

    def passage(self, block: Block) -> Passage:
        return Passage.of(self.document, block)

    def footnotes_of(self, entry: Entry) -> dict[str, Block | None]:
        """The note for each mark of a cell, or None where the page has none."""
        notes = {mark: block for block in self.below[::-1] for mark in self._marks(block)}
        return {mark: notes.get(mark) for mark in entry.marks}

    def _marks(self, block: Block) -> list[str]:
        raised = [word.text.strip("()") for word in self.document.words_of(block) if word.raised]
        return raised + _OPENING_MARK.findall(block.text) + re.findall(r"\. \((\w)\) ", block.text)


def surroundings_in(
    document: Document, first_page: int, last_page: int
) -> Iterator[tuple[Table, Surroundings]]:
    """The tables that start on these pages, in reading order."""
    tables = {table.id: table for table in document.tables}
    by_id = {block.id: block for block in document.blocks}
    on_page: dict[int, list[Block]] = {}
    for block in document.blocks:
        on_page.setdefault(block.page, []).append(block)
    for block in document.blocks:
        if block.kind == "table" and first_page <= block.page <= last_page:
            table = tables.pop(block.item, None)
            if table:
                blocks = on_page[block.page]
                below = [by_id[note] for note in table.notes]
                below += _below(table, on_page.get(table.regions[-1].page, []))
                around = Surroundings(document, by_id.get(table.caption))
                around.above, around.page_top = _above(table, blocks), _page_top(blocks)
                around.below = list({note.id: note for note in below}.values())
                yield table, around


def _above(table: Table, blocks: list[Block]) -> list[Block]:
    box = table.regions[0].box
    over = [b for b in blocks if b.box.y_mid < box.y0 + 1 and b.box.x_overlap(box.padded(30)) > 0]
    found = []
    for block in sorted(over, key=lambda block: -block.box.y1):
        if block.kind == "table" or len(found) == MOST_BLOCKS_ABOVE:
            break
        if block.words and block.kind not in (*FURNITURE, "figure"):
            found.append(block)
    return found


def _page_top(blocks: list[Block]) -> list[Block]:
    top = min(block.box.y0 for block in blocks if block.kind == "table")
    found = [b for b in blocks if b.box.y_mid < top and b.words and b.kind != "figure"]
    return sorted(found, key=lambda block: -block.box.y1)


def _below(table: Table, blocks: list[Block]) -> list[Block]:
    """Footnotes at the foot of the page count, whatever stands between."""
    box = table.regions[-1].box
    under = sorted((b for b in blocks if b.box.y_mid > box.y1), key=lambda block: block.box.y0)
    found, is_near = [], True
    for block in (block for block in under if block.box.x_overlap(box.padded(30)) > 0):
        is_near = is_near and block.kind not in ("table", "heading", "title", "figure")
        if block.words and (block.kind == "footnote" or (is_near and block.kind not in FURNITURE)):
            found.append(block)
    return found
