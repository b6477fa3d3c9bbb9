"""What is printed around a table and may govern its values."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gleanery.extract.geometry.entries import Entry, upright
from gleanery.extract.geometry.passage import Passage
from gleanery.model.box import Box
from gleanery.model.document import FURNITURE, Block, Cell, Document, Table

Placed = list[tuple[Box, Block]]

MOST_BLOCKS_ABOVE = 8
# In points: text this far beside a table is still above or below it.
REACH = 30.0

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
        if block.kind == "table" and first_page <= block.page <= last_page and block.item in tables:
            table = tables.pop(block.item)
            angle = _angle_of(document, table.cells)
            first, last = table.regions[0], table.regions[-1]
            placed = _placed(document, on_page[first.page], angle)
            around = Surroundings(document, by_id.get(table.caption))
            around.above, around.page_top = _above(upright(first.box, angle), placed), _top(placed)
            below = _below(
                upright(last.box, angle), _placed(document, on_page.get(last.page, []), angle)
            )
            around.below = [by_id[id] for id in dict.fromkeys(table.notes + [b.id for b in below])]
            yield table, around


def _angle_of(document: Document, holders: Sequence[Block | Cell]) -> int:
    angles = Counter(word.angle for each in holders[:50] for word in document.words_of(each)[:1])
    return angles.most_common(1)[0][0] if angles else 0


def _placed(document: Document, blocks: list[Block], angle: int) -> Placed:
    """The tables, and the text that runs the way the table does, from top to bottom."""
    level = (
        b for b in blocks if b.kind in ("table", "figure") or _angle_of(document, [b]) == angle
    )
    return sorted(((upright(block.box, angle), block) for block in level), key=lambda p: p[0].y_mid)


def _above(table: Box, placed: Placed) -> list[Block]:
    found: list[Block] = []
    for box, block in reversed(placed):
        if box.y_mid < table.y0 + 1 and box.x_overlap(table.padded(REACH)) > 0:
            if (block.kind == "table" and box.y1 < table.y0 + 2) or len(found) == MOST_BLOCKS_ABOVE:
                break
            found += [block] * bool(block.words and block.kind not in (*FURNITURE, "figure"))
    return found


def _top(placed: Placed) -> list[Block]:
    top = min(box.y0 for box, block in placed if block.kind == "table")
    return [b for box, b in reversed(placed) if box.y_mid < top and b.words and b.kind != "figure"]


def _below(table: Box, placed: Placed) -> list[Block]:
    """Footnotes at the foot of the page count, whatever stands between."""
    found, is_near = [], True
    for box, block in placed:
        if box.y_mid > table.y1 and box.x_overlap(table.padded(REACH)) > 0:
            is_near = is_near and block.kind not in ("table", "heading", "title", "figure")
            is_note = block.kind == "footnote" or (is_near and block.kind not in FURNITURE)
            found += [block] * bool(block.words and is_note)
    return found
