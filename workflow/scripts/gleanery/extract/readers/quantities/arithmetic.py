"""What a table's own figures say of it: sums down and across, and shares beside their values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from decimal import Decimal

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid, Value
from gleanery.extract.geometry.sums import adds_up, mark_totals
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Witness

# Reports round their parts and totals apart, often to other places than they print.
SLACK = Decimal("0.005")
# A total that is further than this from its parts, while its neighbours are not, is misprinted.
MISPRINT = Decimal("0.03")
# In percentage points.
SHARE_SLACK = Decimal(1)
MAX_CHILDREN = 15
HUNDRED = Decimal(100)


class Arithmetic:
    def __init__(
        self,
        grid: Grid,
        values: Sequence[Value],
        kinds: Mapping[Entry, Hashable],
        is_total: Callable[[Value], bool],
        lexicon: Lexicon,
    ) -> None:
        """Only cells of one kind add up across a row; a cell without a kind is in no sum."""
        self.witnesses: dict[Entry, list[Witness]] = defaultdict(list)
        self.parts: set[Entry] = set()
        """The labels of the rows and columns that a total covers."""
        self.wholes: dict[Entry, list[Entry]] = defaultdict(list)
        """For a cell, the labels of the totals and parents that it is a part of."""
        self._rows: dict[Row, dict[int, Value]] = defaultdict(dict)
        for value in values:
            self._rows[value.in_row][value.entry.cell.column] = value
        for row in grid.body:
            row.values = {c: v for c, v in row.values.items() if self._counts(row, c, kinds)}
        mark_totals(grid.document, grid.body, lexicon, rounded=True, signed=False)
        self._add_down(grid.body)
        self._find_parents([row for row in grid.body if row.values])
        for cells in self._rows.values():
            self._add_across([v for v in cells.values() if v.entry in kinds], kinds, is_total)

    def _counts(self, row: Row, column: int, kinds: Mapping[Entry, Hashable]) -> bool:
        return column in self._rows[row] and self._rows[row][column].entry in kinds

    def _add_down(self, rows: list[Row]) -> None:
        for total in (row for row in rows if row.role == "total"):
            parts = [row for row in rows if row.total is total]
            plain = {c: [p.values[c] for p in parts if c in p.values] for c in total.values}
            agree = {c for c, figures in plain.items() if _comes_to(figures, total.values[c])}
            for column, whole in self._rows[total].items():
                cells = [self._rows[part][column] for part in parts if column in part.values]
                if column in agree:
                    self._vouch(
                        cells, whole, [cell.row[0] for cell in cells if cell.row], whole.row
                    )
                elif 2 * len(agree) >= len(plain) and column in plain and len(cells) > 1:
                    self._object(cells, whole)

    def _find_parents(self, rows: list[Row]) -> None:
        """A row that the next ones add up to heads them, even if nothing in its type says so."""
        for number, parent in enumerate(rows):
            children = []
            for row in rows[number + 1 : number + 1 + MAX_CHILDREN]:
                children.append(row)
                sums = {c: [r.values.get(c, Decimal(0)) for r in children] for c in parent.values}
                digits = sum(len(v.normalize().as_tuple().digits) for v in parent.values.values())
                if (
                    row.role == "total"
                    or digits < 4
                    or any(sum(sums[c]) > v * (1 + SLACK) + 1 for c, v in parent.values.items())
                ):
                    break
                if len(children) > 1 and all(adds_up(sums[c], v) for c, v in parent.values.items()):
                    for column in parent.values:
                        cells = [self._rows[r][column] for r in children if column in r.values]
                        whole = self._rows[parent][column]
                        self._vouch(cells, whole, [c.row[0] for c in cells if c.row], whole.row[:1])
                    break

    def _add_across(
        self, cells: list[Value], kinds: Mapping[Entry, Hashable], is_total: Callable[[Value], bool]
    ) -> None:
        for whole in filter(is_total, cells):
            alike = [c for c in cells if kinds[c.entry] == kinds[whole.entry] and not is_total(c)]
            column = whole.entry.cell.column
            left = [cell for cell in alike if cell.entry.cell.column < column]
            for parts in (alike, *(left[first:] for first in range(len(left)))):
                if _comes_to([_figure(part) for part in parts], _figure(whole)):
                    labels = [part.column[0] for part in parts if part.column]
                    self._vouch(parts, whole, labels, whole.column[:1])
                    break

    def _vouch(
        self, parts: list[Value], whole: Value, labels: list[Entry], of: list[Entry]
    ) -> None:
        total = Witness("sum", "it is a part of this total", tuple(whole.entry.evidence("cell")))
        self.witnesses[whole.entry].append(Witness("sum", f"its {len(parts)} parts add up to it"))
        self.parts.update(labels)
        for part in parts:
            self.witnesses[part.entry].append(total)
            self.wholes[part.entry] += of

    def _object(self, parts: list[Value], whole: Value) -> None:
        figure = sum(map(_figure, parts), Decimal(0))
        if abs(figure - _figure(whole)) > MISPRINT * abs(_figure(whole)) + len(parts):
            note = f"the parts of '{whole.entry.text}' come to {figure}"
            for cell in (*parts, whole):
                self.witnesses[cell.entry].append(Witness("sum", note, agrees=False))


def values_beside(shares: list[Value], columns: Mapping[int, list[Value]]) -> list[Value]:
    """The nearest column whose figures stand to each other as these percentages do."""
    own = shares[0].entry.cell.column
    for column in sorted(columns, key=lambda column: (abs(column - own), column))[:4]:
        by_row = {value.in_row: _figure(value) for value in columns[column]}
        pairs = [(_figure(s), by_row[s.in_row]) for s in shares if s.in_row in by_row]
        figures = sum(figure for _, figure in pairs)
        if len({share for share, _ in pairs}) > 1 and figures:
            ratio = sum(share for share, _ in pairs) / figures
            if all(abs(figure * ratio - share) <= SHARE_SLACK for share, figure in pairs):
                return columns[column]
    return []


def make_a_hundred(shares: list[Value]) -> bool:
    """With or without their total among them."""
    figures = [figure for share in shares if (figure := _figure(share)) != HUNDRED]
    return len(figures) > 1 and abs(sum(figures) - HUNDRED) <= SHARE_SLACK * 2


def _comes_to(parts: Sequence[Decimal], total: Decimal) -> bool:
    is_near = abs(sum(parts, Decimal(0)) - total) <= SLACK * abs(total)
    return len(parts) > 1 and bool(total) and (is_near or adds_up(parts, total))


def _figure(value: Value) -> Decimal:
    return value.entry.number.scaled if value.entry.number else Decimal(0)
