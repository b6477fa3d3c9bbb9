"""ICDAR 2013's measure of tables: each filled cell paired with its neighbours right and below.

Pairs are matched by text within a document, so the figures compare parsers here and not with
the competition's.
"""

import re
from collections import Counter
from itertools import count, pairwise, product
from pathlib import Path
from xml.etree import ElementTree

from benchmarks.parsing.markdown_scores import Node, tables_in

Grid = dict[tuple[int, int], tuple[int, str]]  # (row, column) to (cell number, text)


def key(text: str) -> str:
    return re.sub(r"<[^>]*>|[\W_]", "", text).casefold()


def neighbours(grid: Grid) -> Counter[tuple[int, str, str]]:
    pairs = set()
    for axis in (0, 1):
        filled = sorted((at[axis], at[1 - axis], cell) for at, cell in grid.items() if cell[1])
        for (line, _, cell), (next_line, _, next_cell) in pairwise(filled):
            if line == next_line and cell != next_cell:
                pairs.add((axis, cell, next_cell))
    return Counter((axis, cell[1], next_cell[1]) for axis, cell, next_cell in pairs)


def span(cell: ElementTree.Element, axis: str) -> range:
    start = cell.attrib[f"start-{axis}"]
    return range(int(start), int(cell.get(f"end-{axis}", start)) + 1)


def truth_grid(region: ElementTree.Element) -> Grid:
    return {
        at: (number, key(cell.findtext("content") or ""))
        for number, cell in enumerate(region.iter("cell"))
        for at in product(span(cell, "row"), span(cell, "col"))
    }


def predicted_grid(table: Node) -> Grid:
    grid: Grid = {}
    for row, cells in enumerate(table.children):
        for cell in cells.children:
            column = next(c for c in count() if (row, c) not in grid)
            height, width = map(int, cell.kind.split("x"))
            covered = product(range(row, row + height), range(column, column + width))
            grid |= dict.fromkeys(covered, (len(grid), key(cell.text)))
    return grid


def score(truth_file: Path, markdown: str) -> tuple[float, float]:
    regions = ElementTree.parse(truth_file).iter("region")
    truth = sum((neighbours(truth_grid(region)) for region in regions), Counter())
    found = sum((neighbours(predicted_grid(t)) for t in tables_in(markdown)), Counter())
    right = (truth & found).total()
    return right / max(found.total(), 1), right / max(truth.total(), 1)
