"""Tell a table's values from its labels, whichever way round it is set."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.measures import Measure, measure_in_cell
from gleanery.model.document import Cell, Document, Table
from gleanery.values.digits import DecimalMark, decimal_mark_of
from gleanery.values.numbers import is_lone_dash
from gleanery.values.units import find_units, parse_unit

# In points: a label that starts this much further right belongs to the one above it.
INDENT = 4.0

_YEARS = re.compile(rf"{grammar.YEAR}(?: ?[-–/] ?(?:{grammar.YEAR}|\d\d))?\W*")
_PLACEHOLDER = re.compile(r"(?i)k\. ?a\.|n\. ?[av]\.|n/a|[x.…*/]+")


@dataclass(frozen=True, eq=False)
class Entry:
    """A cell that is not blank."""

    cell: Cell
    passage: Passage
    measure: Measure | None

    @cached_property
    def is_year(self) -> bool:
        return bool(_YEARS.fullmatch(self.passage.text))

    @cached_property
    def is_unit(self) -> bool:
        return parse_unit(self.passage.text.removeprefix("in ").strip("[]()")) is not None

    @cached_property
    def is_filler(self) -> bool:
        return is_lone_dash(self.passage.text) or bool(_PLACEHOLDER.fullmatch(self.passage.text))


@dataclass(frozen=True)
class Value:
    """Labels run from the nearest outwards. `corner` holds the heads of the label columns."""

    measure: Measure
    row: list[Entry]
    column: list[Entry]
    corner: list[Entry]


class Grid:
    """The parser's count of header rows is only a guess, and a table may have more in its midst."""

    def __init__(self, document: Document, table: Table, mark: DecimalMark | None) -> None:
        passages = [(cell, Passage.of(document, cell)) for cell in table.cells if cell.is_filled]
        self.decimal_mark = decimal_mark_of(passage.text for _, passage in passages) or mark
        self._rows: list[dict[int, Entry]] = [{} for _ in range(table.rows)]
        for cell, passage in passages:
            entry = Entry(cell, passage, measure_in_cell(passage, self.decimal_mark))
            for row in self._rows[cell.row : cell.row + cell.row_span] if passage.text else []:
                row.update(dict.fromkeys(range(cell.column, cell.column + cell.column_span), entry))
        self._document = document
        self._holds_values = list(_rows_with_values(self._rows))
        body = [row for row, holds in zip(self._rows, self._holds_values, strict=True) if holds]
        self._label_columns = _columns_with_labels(body, table.columns)
        self._value_columns = [c for c in range(table.columns) if c not in self._label_columns]

    def values(self) -> Iterator[Value]:
        headers: list[dict[int, Entry]] = []
        groups = _Groups(self._document, self._label_columns)
        in_body = False
        for position, row in enumerate(self._rows):
            if self._holds_values[position] or (in_body and self._is_blank_data(row)):
                in_body = True
                labels = groups.labels_of(row)
                yield from self._values_of(row, labels, headers)
            elif self._is_group_heading(row) and (headers or in_body):
                groups.open(next(iter(row.values())))
            elif row:
                if in_body:
                    headers, in_body = self._kept_above(headers, row), False
                    groups.close()
                headers.insert(0, self._spread(position))

    def _values_of(
        self, row: dict[int, Entry], labels: dict[int, list[Entry]], headers: list[dict[int, Entry]]
    ) -> Iterator[Value]:
        for column in self._value_columns:
            entry = row.get(column)
            if entry and entry.measure and entry.cell.column == column:
                columns = self._labels_for(column, row)
                yield Value(
                    entry.measure,
                    row=_distinct([label for c in columns for label in labels.get(c, [])]),
                    column=_distinct([header[column] for header in headers if column in header]),
                    corner=_distinct([h[c] for h in headers for c in columns if c in h]),
                )

    def _labels_for(self, column: int, row: dict[int, Entry]) -> list[int]:
        """The nearest run of label columns on the left, and any column of units."""
        units = [c for c in self._label_columns if c in row and row[c].is_unit]
        run: list[int] = []
        for left in reversed(range(column)):
            if left in self._label_columns and left not in units:
                run.append(left)
            elif run and left not in units:
                break
        beside = [c for c in units if c == column + 1 and (not run or min(units) > max(run) + 1)]
        return (beside or [c for c in units if c < column][-1:] or units[:1]) + run

    def _is_blank_data(self, row: dict[int, Entry]) -> bool:
        entries = [row[c] for c in self._value_columns if c in row]
        return bool(entries) and all(entry.is_filler for entry in entries)

    def _is_group_heading(self, row: dict[int, Entry]) -> bool:
        entries = _distinct(list(row.values()))
        return len(entries) == 1 and entries[0].cell.column <= max(self._label_columns, default=0)

    def _kept_above(
        self, headers: list[dict[int, Entry]], row: dict[int, Entry]
    ) -> list[dict[int, Entry]]:
        """A row of units in mid-table keeps the column heads above; any other replaces them."""
        entries = [row[c] for c in self._value_columns if c in row]
        if not all(entry.is_unit for entry in entries):
            return []
        return [{c: e for c, e in header.items() if c in self._value_columns} for header in headers]

    def _spread(self, position: int) -> dict[int, Entry]:
        """Give a head that is centred over several columns to all of them."""
        row, following = self._rows[position], position + 1
        if following == len(self._rows) or self._holds_values[following]:
            return row
        below = self._rows[following]
        columns = [c for c in self._value_columns if c in below]
        heads = _distinct([row[c] for c in columns if c in row])
        if not heads or all(c in row for c in columns):
            return row
        texts = [below[c].passage.text for c in columns]
        starts = [c for c, text in zip(columns, texts, strict=True) if text == texts[0]]
        if len(heads) != len(starts) or (len(heads) == 1 and heads[0].cell.column_span > 1):
            return row
        if len(heads) == 1 and not _heads_them_all(heads[0], [below[c] for c in columns]):
            return row
        return row | {c: heads[sum(start <= c for start in starts) - 1] for c in columns}


class _Groups:
    """The labels that a row takes from rows above it: headings, parents and blanks filled down."""

    def __init__(self, document: Document, label_columns: list[int]) -> None:
        self._document = document
        self._columns = label_columns
        self._heading: Entry | None = None
        self._above: dict[int, Entry] = {}
        self._parent: Entry | None = None

    def open(self, heading: Entry) -> None:
        self._heading, self._parent, self._above = heading, None, {}

    def close(self) -> None:
        self._heading, self._parent, self._above = None, None, {}

    def labels_of(self, row: dict[int, Entry]) -> dict[int, list[Entry]]:
        own = {c: row[c] for c in self._columns if c in row and not row[c].is_filler}
        names = [c for c, entry in own.items() if not entry.is_unit]
        outer = {c: entry for c, entry in self._above.items() if names and c < min(names)}
        self._above = outer | own
        labels = {c: [entry] for c, entry in self._above.items()}
        if names:
            entry = own[max(names)]
            if self._parent and self._is_child(entry, self._parent):
                labels[max(names)].append(self._parent)
            else:
                self._parent = entry
        if self._heading and labels:
            labels[min(labels)].append(self._heading)
        return labels

    def _is_child(self, entry: Entry, parent: Entry) -> bool:
        if grammar.PART_OF.match(entry.passage.text):
            return True
        child, above = (self._document.words_of(e.cell) for e in (entry, parent))
        start, end = child[0].box.x0 - above[0].box.x0, child[-1].box.x1 - above[-1].box.x1
        is_centred_or_flush_right = min(abs(start + end), abs(end)) < INDENT / 2
        is_one_line = all(words[0].box.y_overlap(words[-1].box) > 0 for words in (child, above))
        same_column = entry.cell.column == parent.cell.column
        return same_column and start > INDENT and is_one_line and not is_centred_or_flush_right


def _rows_with_values(rows: list[dict[int, Entry]]) -> Iterator[bool]:
    """A row of years is a header, unless it has a label of its own under a header of years."""
    dated: dict[int, Entry] = {}
    for row in rows:
        numbers = [entry for entry in row.values() if entry.measure and not entry.is_unit]
        holds_values = any(not entry.is_year for entry in numbers)
        if numbers and not holds_values:
            texts = {entry.passage.text for entry in dated.values()}
            has_own_label = 0 in row and not row[0].is_year and row[0].passage.text not in texts
            repeats_the_years = texts.issuperset(entry.passage.text for entry in numbers)
            holds_values = bool(dated) and has_own_label and not repeats_the_years
            dated = dated if holds_values else row
        yield holds_values


def _columns_with_labels(body: list[dict[int, Entry]], columns: int) -> list[int]:
    """Numbers that look like years are labels only before the first column of values."""
    found: list[int] = []
    for column in range(columns):
        entries = [row[column] for row in body if column in row and not row[column].is_filler]
        years_count = len(found) < column
        numbers = sum(bool(e.measure) and (years_count or not e.is_year) for e in entries)
        has_both = numbers and any(entry.is_year for entry in entries)
        if 2 * numbers < len(entries) and (column == 0 or not has_both):
            found.append(column)
    return found


def _heads_them_all(head: Entry, below: list[Entry]) -> bool:
    """A lone head does if only years follow, or if it alone gives a unit."""
    with_unit = [entry for entry in (head, *below) if any(find_units(entry.passage.text))]
    return with_unit == [head] or all(entry.is_year for entry in below)


def _distinct(entries: list[Entry]) -> list[Entry]:
    return list(dict.fromkeys(entries))
