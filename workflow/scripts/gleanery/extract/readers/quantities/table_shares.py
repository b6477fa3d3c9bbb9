"""The percentages of a table that its own figures show to be shares."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.grid import Grid, Value
from gleanery.extract.geometry.passage import Passage
from gleanery.extract.readers.quantities.arithmetic import HUNDRED, figure_of
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.outline import Outline

# In percentage points.
SLACK = Decimal(1)
# How many rows or columns away the values of a line of shares may stand.
REACH = 4

_WITH_A_SHARE = re.compile(r"\d[^()%]*\(\d[\d.,]* ?%\)")

Lines = Mapping[int, list[Value]]


class ShareOf(NamedTuple):
    value: Value
    labels: list[Entry]
    """Those of the value that the share lacks."""
    is_across: bool
    """Its whole is the value's row."""


def without_bracketed_shares(grid: Grid) -> tuple[Grid, dict[int, Passage]]:
    """The grid with "120 (60 %)" cut down to "120", and each whole cell by the id of the cut."""
    entries = list(dict.fromkeys(entry for row in grid.rows for entry in row.entries.values()))
    wholes = {}
    for position, entry in enumerate(entries):
        words = list(takewhile(lambda word: not word.text.startswith("("), entry.words))
        if _WITH_A_SHARE.fullmatch(entry.text) and len(words) < len(entry.words):
            passage = Passage((entry.cell.page, word) for word in words)
            entries[position], wholes[id(passage)] = (
                Entry(entry.cell, words, passage),
                entry.passage,
            )
    if not wholes:
        return grid, {}
    return Grid(grid.document, grid.table, grid.around, grid.decimal_mark, entries), wholes


def share_in_brackets(amount: Context, cell: Passage, outline: Outline) -> Iterator[Context]:
    start, found = cell.text.rfind("("), outline.scheme.parameter_of(amount.unit)
    for share in measures_in(cell, start + 1, len(cell.text), amount.decimal_mark, outline.grammar):
        if found and share.unit:
            yield replace(
                amount,
                measure=replace(share, place="cell"),
                unit=share.unit,
                unit_phrase=outline.glossary.skim(cell, "cell", start),
                scale=None,
                share_of=frozenset(found[:1]),
                witnesses=[],
                doubts=list(amount.doubts),
            )


def shares_of_values(values: list[Value], percentages: Container[Entry]) -> dict[Entry, ShareOf]:
    """A column of percentages beside its values, or a row of them under its values."""
    shares = [value for value in values if value.entry in percentages]
    others = [value for value in values if value.entry not in percentages]
    found = {}
    for along, across in ((_row, _column), (_column, _row)):
        lines = _lines(others, along)
        for position, line in _lines(shares, along).items():
            beside = _in_proportion(line, position, lines, across)
            for share in (share for share in line if across(share) in beside):
                value = beside[across(share)]
                labels = [e for e in value.column + value.row if e not in share.column + share.row]
                found[share.entry] = ShareOf(value, labels, along is _row)
    return found


def making_a_hundred(shares: list[Value]) -> set[Entry]:
    """Down a column or across a row, with or without their total among them."""
    found: set[Entry] = set()
    for line in (*_lines(shares, _row).values(), *_lines(shares, _column).values()):
        figures = [figure for share in line if (figure := figure_of(share)) != HUNDRED]
        if len(figures) > 1 and abs(sum(figures) - HUNDRED) <= 2 * SLACK:
            found.update(share.entry for share in line)
    return found


def _in_proportion(
    shares: list[Value], position: int, lines: Lines, across: Callable[[Value], int]
) -> dict[int, Value]:
    """The nearest line whose figures stand to each other as these percentages do."""
    for other in sorted(lines, key=lambda other: (abs(other - position), other))[:REACH]:
        line = {across(value): value for value in lines[other]}
        pairs = [(figure_of(s), figure_of(line[across(s)])) for s in shares if across(s) in line]
        figures = sum(figure for _, figure in pairs)
        if len({share for share, _ in pairs}) > 1 and figures:
            ratio = sum(share for share, _ in pairs) / figures
            if all(abs(figure * ratio - share) <= SLACK for share, figure in pairs):
                return line
    return {}


def _lines(values: Iterable[Value], position_of: Callable[[Value], int]) -> Lines:
    lines = defaultdict(list)
    for value in values:
        lines[position_of(value)].append(value)
    return lines


def _row(value: Value) -> int:
    return value.entry.cell.row


def _column(value: Value) -> int:
    return value.entry.cell.column
