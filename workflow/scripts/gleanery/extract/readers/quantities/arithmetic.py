"""What a table's own figures say of it: sums down and across."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import takewhile

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid, Value
from gleanery.extract.geometry.sums import adds_up, mark_totals
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Witness

# Reports round their parts and totals apart, often to other places than they print.
SLACK = Decimal("0.005")
# A total that is further than this from its parts, while its neighbours are not, is misprinted.
MISPRINT = Decimal("0.03")
MAX_CHILDREN = 15
# So few digits may be a sum by chance.
CHANCE = 3
HUNDRED = Decimal(100)


class Arithmetic:
    def __init__(
        self,
        grid: Grid,
        values: Sequence[Value],
        kinds: Mapping[Entry, Hashable],
        totals: Container[Entry],
        percentages: Container[Entry],
        lexicon: Lexicon,
    ) -> None:
        """Only cells of one kind add up across a row, and a cell without a kind is in no sum.

        `totals` are the labels that call their row or column a total.
        """
        self.witnesses: dict[Entry, list[Witness]] = defaultdict(list)
        self.doubts: dict[Entry, list[str]] = defaultdict(list)
        self.parts: set[Entry] = set()
        """The labels of the rows and columns that a total covers."""
        self.results: set[Entry] = set()
        """The labels of the totals and parents."""
        self.wholes: dict[Entry, list[Entry]] = defaultdict(list)
        """For a cell, the labels of the totals and parents that it is a part of."""
        self._totals, self._percentages = totals, percentages
        self._rows: dict[Row, dict[int, Value]] = defaultdict(dict)
        for value in (value for value in values if value.entry in kinds):
            self._rows[value.in_row][value.entry.cell.column] = value
        for row in grid.body:
            row.values = {c: figure for c, figure in row.values.items() if c in self._rows[row]}
        mark_totals(grid.document, grid.body, lexicon, rounded=True, signed=False)
        rows = [row for row in grid.body if row.values]
        self._add_down(rows, self._find_children(rows))
        for cells in self._rows.values():
            self._add_across(list(cells.values()), kinds)

    def _find_children(self, rows: list[Row]) -> set[Row]:
        """A row that the next ones add up to heads them, even if nothing in its type says so."""
        found: set[Row] = set()
        for number, parent in enumerate(rows):
            below = rows[number + 1 : number + 1 + MAX_CHILDREN]
            below = list(takewhile(lambda row: row.role != "total", below))
            for children in (below[:count] for count in range(2, len(below) + 1)):
                sums = _columns_of(children, parent)
                digits = sum(len(parent.values[c].normalize().as_tuple().digits) for c in sums)
                if digits > CHANCE and all(adds_up(sums[c], parent.values[c]) for c in sums):
                    self._confirm(children, parent, sums)
                    found.update(children)
                    break
        return found

    def _add_down(self, rows: list[Row], children: set[Row]) -> None:
        """A total covers what the grid found, or else all the rows of its block."""
        for total in (row for row in rows if row.role == "total" or self._is_total(row)):
            others = (r for r in rows if r.headers is total.headers and r not in children)
            items = [row for row in others if row.role != "total" and not self._is_total(row)]
            for parts in ([row for row in rows if row.total is total], items):
                sums = _columns_of(parts, total)
                agree = [c for c, figures in sums.items() if _comes_to(figures, total.values[c])]
                if agree and 2 * len(agree) >= len(sums):
                    self._confirm(parts, total, agree)
                    for column in sums.keys() - agree - self._means_in(total):
                        self._object(self._cells(parts, column), self._rows[total][column])
                    break

    def _means_in(self, total: Row) -> set[int]:
        """Percentages that do not come to a hundred are rates, and their total is a mean."""
        cells = self._rows[total].items()
        return {
            c for c, cell in cells if cell.entry in self._percentages and figure_of(cell) != HUNDRED
        }

    def _is_total(self, row: Row) -> bool:
        return any(label in self._totals for label in row.labels[-1:])

    def _cells(self, rows: list[Row], column: int) -> list[Value]:
        return [self._rows[row][column] for row in rows if column in row.values]

    def _confirm(self, parts: list[Row], total: Row, columns: Iterable[int]) -> None:
        for column in columns:
            cells, whole = self._cells(parts, column), self._rows[total][column]
            # A group's label that reaches down to the total of all groups does not hold for it.
            shared = set.intersection(*(set(cell.row) for cell in cells))
            apart = {label for cell in cells for label in cell.row} - shared
            whole.row[1:] = [label for label in whole.row[1:] if label not in apart]
            self._vouch(cells, whole, [cell.row[0] for cell in cells if cell.row], whole.row[:1])

    def _add_across(self, cells: list[Value], kinds: Mapping[Entry, Hashable]) -> None:
        wholes = [cell for cell in cells if any(head in self._totals for head in cell.column[:1])]
        for whole in wholes:
            alike = [c for c in cells if kinds[c.entry] == kinds[whole.entry] and c not in wholes]
            left = [cell for cell in alike if cell.entry.cell.column < whole.entry.cell.column]
            for parts in (alike, *(left[first:] for first in range(len(left)))):
                if _comes_to([figure_of(part) for part in parts], figure_of(whole)):
                    labels = [part.column[0] for part in parts if part.column]
                    self._vouch(parts, whole, labels, whole.column[:1])
                    break

    def _vouch(
        self, parts: list[Value], whole: Value, labels: list[Entry], of: list[Entry]
    ) -> None:
        total = Witness("sum", "it is a part of this total", tuple(whole.entry.evidence("cell")))
        self.witnesses[whole.entry].append(Witness("sum", f"its {len(parts)} parts add up to it"))
        self.parts.update(labels, (label for label in of if label not in self._totals))
        self.results.update(of)
        for part in parts:
            self.witnesses[part.entry].append(total)
            self.wholes[part.entry] += of

    def _object(self, parts: list[Value], whole: Value) -> None:
        figure = sum(map(figure_of, parts), Decimal(0))
        miss = abs(figure - figure_of(whole))
        if len(parts) > 1 and miss > MISPRINT * abs(figure_of(whole)) + len(parts):
            for cell in (*parts, whole):
                self.doubts[cell.entry].append(
                    f"the parts of '{whole.entry.text}' come to {figure}"
                )


def _columns_of(parts: list[Row], total: Row) -> dict[int, list[Decimal]]:
    columns = {c: [part.values[c] for part in parts if c in part.values] for c in total.values}
    return {column: figures for column, figures in columns.items() if figures}


def _comes_to(parts: Sequence[Decimal], total: Decimal) -> bool:
    is_near = abs(sum(parts, Decimal(0)) - total) <= SLACK * abs(total)
    return len(parts) > 1 and bool(total) and (is_near or adds_up(parts, total))


def figure_of(value: Value) -> Decimal:
    return value.entry.number.scaled if value.entry.number else Decimal(0)
