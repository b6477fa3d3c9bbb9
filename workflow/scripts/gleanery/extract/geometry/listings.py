"""The grid of a table whose heads a reader knows: a log, the items of a bill, transactions.

The parser must tell a table from other text by its looks, and misses one of a single row, or with
many lines of prose in its cells. Under known heads, every line is either in a row or between rows.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from gleanery.extract.geometry.cuts import cells_of, find_cuts
from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.geometry.heads import Listing, TableLine
from gleanery.extract.geometry.passage import Passage
from gleanery.extract.geometry.phrase import Line
from gleanery.extract.geometry.surroundings import Surroundings
from gleanery.extract.geometry.wraps import joined
from gleanery.model.box import Box
from gleanery.model.document import Cell, Document, Region, Table
from gleanery.values.digits import DecimalMark

# In ems: how far a word may reach into the next column.
OVERHANG = 0.3


def grid_under(
    document: Document,
    listing: Listing,
    mark_keys: Callable[[TableLine, Sequence[str]], None],
    mark: DecimalMark | None = None,
) -> Grid:
    """`mark_keys` sets `keys` and `closes` of a line from its cells and the columns' roles."""
    lines, titles = listing.lines, [head.box for head in listing.heads]
    sample = [line for line in lines if 2 * len(line.runs) > len(titles)]
    # The first cuts only serve to find the rows, since totals and footers have columns too.
    for _ in range(2):
        cuts = find_cuts(titles, sample or lines)
        for line in lines:
            line.cells = cells_of(line, cuts)
            mark_keys(line, listing.roles)
        rows = joined(lines)
        keys = [{key for line in row for key in line.keys} for row in rows]
        usual = max(keys, key=len, default=set())
        sample = [x for row, own in zip(rows, keys, strict=True) if own == usual for x in row]
    return grid_of(document, listing.heads, rows, mark, cuts)


def grid_of(
    document: Document,
    heads: Sequence[Line],
    rows: Sequence[Sequence[TableLine]],
    mark: DecimalMark | None,
    cuts: Sequence[float] = (),
) -> Grid:
    """A line that is in no row is a heading. A cell that runs past a cut spans two columns."""
    entries = [_entry(0, column, [head]) for column, head in enumerate(heads)]
    edges = [-math.inf, *cuts, math.inf]
    for number, lines in enumerate(rows, start=1):
        for column in sorted({column for line in lines for column in line.cells}):
            own = [line for line in lines if column in line.keys] or lines
            cells = [line.cells[column] for line in own if column in line.cells]
            entries.append(_entry(number, column, cells))
            box = Box.around(cell.box for cell in cells).padded(-OVERHANG * cells[0].size)
            if cuts and (box.x0 < edges[column] or box.x1 > edges[column + 1]):
                entries[-1].cell.column_span = 2
    parts = [entry.cell for entry in entries]
    columns = max(cell.column for cell in parts) + 1
    table = Table("", [Region(parts[0].page, parts[0].box)], len(rows) + 1, columns, parts, 1)
    closed = {n for n, lines in enumerate(rows, start=1) if any(line.closes for line in lines)}
    return Grid(document, table, Surroundings(document), mark, entries, closed)


def _entry(row: int, column: int, lines: Sequence[Line]) -> Entry:
    words = [(line.page, word) for line in lines for word in line.words]
    cell = Cell(row, column, lines[0].page, lines[0].box)
    return Entry(cell, [word for _, word in words], Passage(words))
