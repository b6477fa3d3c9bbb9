"""A table of the document with its meaning: which cells are values, and what each stands under.

Listings, statements, invoice lines and tables of quantities are mappings from a `Grid` to fields.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise, takewhile

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.surroundings import Surroundings, surroundings_in
from gleanery.model.document import Document, Page, Table
from gleanery.model.heartbeat import beat
from gleanery.model.lexicon import lexicon_of
from gleanery.values.currencies import find_currency
from gleanery.values.digits import DecimalMark, decimal_mark_of
from gleanery.values.numbers import is_lone_dash
from gleanery.values.scales import find_scale
from gleanery.values.units import find_units

# In points: a label that starts this much further right belongs to the one above it.
INDENT = 4.0

Header = dict[int, Entry]

_YEAR = re.compile(r"(?:19|20)\d\d ")
_GROUPED = re.compile(r"\d[.,'’\s]\d{3}\b")
_UNGROUPED = re.compile(r"\D*\d{4,}(?:[.,]\d+)?\D*")
_CHANGE = r"\(\d+[.,]\d+ ?%\)|\(?\d+\)? ?<statement.basis_points>"
_AMOUNTS = re.compile(r"\(?\d+[.,]\d\d?\)?[a-z¢]\)?|(?=.*[1-9]\d*[.,]\d{3}\b.* )[\d\W]+")


@dataclass(frozen=True)
class Value:
    """A cell with a number. Its paths run from the nearest label outwards."""

    entry: Entry
    in_row: Row
    row: list[Entry]
    column: list[Entry]
    corner: list[Entry]
    """The heads of the columns in which the labels of its row stand."""


def grids_of(
    document: Document, pages: Sequence[Page], mark: DecimalMark | None = None
) -> Iterator[Grid]:
    """The tables that start on these pages. `mark` serves those whose own numbers show none."""
    for table, around in surroundings_in(document, pages[0].number, pages[-1].number):
        beat()
        entries = [Entry.of(document, cell) for cell in table.cells if cell.is_filled]
        yield Grid(document, table, around, mark, entries)


class Grid:
    """The parser's count of header rows is only a guess, and a table may have more in its midst.

    Rows are items until `sums.mark_totals` has found the totals among them. A listing, whose rows
    need hold no number, gives those of its `items`; its other rows are headings.
    """

    def __init__(
        self,
        document: Document,
        table: Table,
        around: Surroundings,
        mark: DecimalMark | None,
        entries: Sequence[Entry],
        items: Container[int] | None = None,
    ) -> None:
        self.document, self.table, self.around = document, table, around
        texts = [entry.text for entry in entries]
        self.decimal_mark = (
            decimal_mark_of(texts) or mark or decimal_mark_of(texts, document.language)
        )
        places: list[dict[int, Entry]] = [{} for _ in range(table.rows)]
        for entry in (entry for entry in entries if entry.text):
            entry.decimal_mark, cell = self.decimal_mark, entry.cell
            for place in places[cell.row : cell.row + cell.row_span]:
                place |= dict.fromkeys(range(cell.column, cell.column + cell.column_span), entry)
        self.rows = [Row(number, place) for number, place in enumerate(places) if place]
        if items is not None:
            for row in self.rows:
                row.role = "item" if row.number in items else "heading" if row.number else "header"
            return
        holds_values = list(_rows_with_values(self.rows, table.header_rows))
        body = [row for row, holds in zip(self.rows, holds_values, strict=True) if holds]
        self.label_columns = _columns_with_labels(body, table.columns)
        self.value_columns = [c for c in range(table.columns) if c not in self.label_columns]
        self._assign_roles(holds_values)

    @property
    def name(self) -> str:
        """For a doubt that holds for all of it."""
        return f"table {self.table.id} on page {self.table.regions[0].page}"

    @property
    def body(self) -> list[Row]:
        return [row for row in self.rows if row.role != "header"]

    def column_path(self, row: Row, column: int) -> list[Entry]:
        """The headers over a cell, the nearest first."""
        return _distinct([header[column] for header in row.headers if column in header])

    def values(self) -> Iterator[Value]:
        groups = _Groups(self.label_columns, has_indents=not self.table.figure)
        for row in self.rows:
            if row.role in ("header", "heading"):
                groups.open(row.cells[0] if row.role == "heading" else None)
                continue
            labels = groups.labels_of(row.entries)
            for column in self.value_columns:
                entry = row.entries.get(column)
                if entry and entry.number and entry.cell.column == column:
                    columns = self._labels_for(column, row.entries)
                    yield Value(
                        entry,
                        row,
                        row=_distinct([label for c in columns for label in labels.get(c, [])]),
                        column=self.column_path(row, column),
                        corner=_distinct([h[c] for h in row.headers for c in columns if c in h]),
                    )

    def _assign_roles(self, holds_values: list[bool]) -> None:
        headers: list[Header] = []
        in_body = False
        for position, row in enumerate(self.rows):
            row.labels = [e for e in row.cells if e.cell.column in self.label_columns]
            if holds_values[position] or ((in_body or row.labels) and self._is_blank_data(row)):
                in_body = True
                row.values = self._figures(row)
            elif self._is_heading(row) and (headers or in_body or not self.table.header_rows):
                row.role, row.labels = "heading", row.cells
            elif in_body and (not self._over_values(row) or _is_one_line_of_text(row)):
                row.role = "heading"
            else:
                if in_body:
                    headers, in_body = self._kept_above(headers, row), False
                end = [*holds_values, True].index(True, position)
                lower = max(self.rows[position + 1 : end], key=self._fill, default=row)
                header = self._spread(row.entries, lower.entries, headers)
                row.role, headers = "header", [header, *headers]
            row.headers = headers

    def _figures(self, row: Row) -> dict[int, Decimal]:
        figures = {}
        for entry in (entry for entry in row.cells if entry.cell.column in self.value_columns):
            if entry.number or is_lone_dash(entry.text):
                figures[entry.cell.column] = entry.number.value if entry.number else Decimal(0)
        return figures

    def _labels_for(self, column: int, row: dict[int, Entry]) -> list[int]:
        """The nearest run of label columns on the left, and any column of units."""
        units = [c for c in self.label_columns if c in row and row[c].is_unit]
        run: list[int] = []
        for left in reversed(range(column)):
            if left in self.label_columns and left not in units:
                run.append(left)
            elif run and left not in units:
                break
        # Tables set side by side repeat their heads; under another head, it adds to the first.
        first = self.label_columns[0] if self.label_columns else 0
        if run and first < min(run) and self._head_of(first) != self._head_of(min(run)) != "":
            run += reversed([*takewhile(self.label_columns.__contains__, range(first, min(run)))])
        beside = [c for c in units if c == column + 1 and (not run or min(units) > max(run) + 1)]
        return (beside or [c for c in units if c < column][-1:] or units[:1]) + run

    def _head_of(self, column: int) -> str:
        heads = (row.text_in(column) for row in takewhile(lambda r: r.role == "header", self.rows))
        return " ".join(filter(None, heads))

    def _over_values(self, row: Row) -> list[Entry]:
        return [entry for entry in row.cells if entry.cell.column in self.value_columns]

    def _is_blank_data(self, row: Row) -> bool:
        entries = self._over_values(row)
        return bool(entries) and all(e.is_filler or _is_garbled(e) for e in entries)

    def _is_heading(self, row: Row) -> bool:
        first = row.cells[0].cell.column
        return len(row.cells) == 1 and first <= max(self.label_columns, default=0)

    def _kept_above(self, headers: list[Header], row: Row) -> list[Header]:
        """A row of units in mid-table keeps the column heads above; any other replaces them."""
        if not all(map(_is_unit_or_money, self._over_values(row))):
            return []
        return [{c: e for c, e in header.items() if c in self.value_columns} for header in headers]

    def _fill(self, row: Row) -> int:
        return len(self._over_values(row))

    def _spread(self, row: Header, below: Header, above: list[Header]) -> Header:
        """Give a head that is centred over several columns to all, unless one above parts them."""
        columns = [c for c in self.value_columns if c in below]
        heads = _distinct([row[c] for c in columns if c in row])
        if not heads or all(c in row for c in columns):
            return row
        starts = [c for c in columns if below[c].text == below[columns[0]].text]
        starts = [c for c in starts if below[c].cell.column == c]
        if len(heads) != len(starts) or (len(heads) == 1 and heads[0].cell.column_span > 1):
            return row
        if len(heads) > 1 and any(len({h.get(c) for c in starts}) == len(starts) for h in above):
            return row
        if len(heads) == 1 and not _heads_them_all(heads[0], [below[c] for c in columns]):
            return row
        return row | {c: heads[sum(start <= c for start in starts) - 1] for c in columns}


class _Groups:
    """The labels that a row takes from rows above it: headings, parents and blanks filled down."""

    def __init__(self, label_columns: list[int], *, has_indents: bool) -> None:
        """A chart's labels lie along its axis, so one further right is no part of another."""
        self._columns, self._has_indents = label_columns, has_indents
        self.open(None)

    def open(self, heading: Entry | None) -> None:
        self._heading = heading
        self._parent: Entry | None = None
        self._above: dict[int, Entry] = {}

    def labels_of(self, row: dict[int, Entry]) -> dict[int, list[Entry]]:
        own = {c: row[c] for c in self._columns if c in row and not row[c].is_filler}
        names = [c for c, entry in own.items() if not entry.is_unit]
        outer = {c: entry for c, entry in self._above.items() if names and c < min(names)}
        self._above = outer | own
        labels = {c: [entry] for c, entry in self._above.items()}
        if names:
            entry = own[max(names)]
            if self._has_indents and self._parent and _is_child(entry, self._parent):
                labels[max(names)].append(self._parent)
            else:
                self._parent = entry
        if self._heading and labels:
            labels[min(labels)].append(self._heading)
        return labels


def _is_one_line_of_text(row: Row) -> bool:
    """A long label may run on through the columns of values."""
    gaps = [b.boxes[0].x0 - a.boxes[-1].x1 for a, b in pairwise(row.cells)]
    return bool(row.labels and gaps) and all(0 <= gap < row.size / 2 for gap in gaps)


def _is_garbled(entry: Entry) -> bool:
    """Stray signs, or a misprinted amount: no header, though no number either."""
    is_like_a_head = re.search(r"[^\W\d]|[$€£%]|(?:19|20)\d\d|\d[./-]\d\d?[./-]|000", entry.text)
    figures = _AMOUNTS, lexicon_of().pattern(_CHANGE)
    return not is_like_a_head or any(pattern.fullmatch(entry.text) for pattern in figures)


def _is_unit_or_money(entry: Entry) -> bool:
    is_short = len(entry.words) < 4 and not re.search("[1-9]", entry.text)
    currency = find_currency(entry.text)
    is_alone = currency and len(entry.text) - len(currency.sign) <= len("(in )")
    return entry.is_unit or bool(is_short and (is_alone or find_scale(entry.text)))


def _is_child(entry: Entry, parent: Entry) -> bool:
    if lexicon_of().pattern(r"\W*<common.of_which>").match(entry.text):
        return True
    child, above = entry.boxes, parent.boxes
    start, end = child[0].x0 - above[0].x0, child[-1].x1 - above[-1].x1
    is_centred_or_flush_right = min(abs(start + end), abs(end)) < INDENT / 2
    is_one_line = all(boxes[0].y_overlap(boxes[-1]) > 0 for boxes in (child, above))
    same_column = entry.cell.column == parent.cell.column
    return same_column and start > INDENT and is_one_line and not is_centred_or_flush_right


def _rows_with_values(rows: list[Row], header_rows: int) -> Iterator[bool]:
    """A row of years is a header, unless it has a label of its own under a header of years.

    Where other numbers group their thousands, `2024` is none of them.
    """
    dated: dict[int, Entry] = {}
    others = [e.text for row in rows for e in row.cells[1:] if e.number and not e.is_year]
    is_ungrouped = any(map(_UNGROUPED.fullmatch, others))
    is_grouped = not is_ungrouped and any(map(_GROUPED.search, others))
    for row in (row.entries for row in rows):
        numbers = [entry for entry in row.values() if entry.number and not entry.is_unit]
        # In a head, "1990 GWh" is a year over its unit.
        numbers = [
            e for e in numbers if not (e.cell.row < header_rows and e.unit and _YEAR.match(e.text))
        ]
        holds_values = any(not entry.is_year for entry in numbers)
        if numbers and not holds_values:
            texts = {entry.text for entry in dated.values()}
            has_own_label = 0 in row and not row[0].is_year and row[0].text not in texts
            repeats_the_years = texts.issuperset(entry.text for entry in numbers)
            is_like_others = is_ungrouped and len(numbers) == 1 and row is not rows[0].entries
            is_under_years = bool(dated) and not is_grouped and not repeats_the_years
            holds_values = has_own_label and (is_under_years or (is_like_others and not dated))
            dated = dated if holds_values else row
        yield holds_values


def _columns_with_labels(body: list[Row], columns: int) -> list[int]:
    """Numbers that look like years are labels only before the first column of values."""
    found: list[int] = []
    for column in range(columns):
        entries = [e for row in body if (e := row.entries.get(column)) and not e.is_filler]
        years_count = len(found) < column
        numbers = sum(bool(e.number) and (years_count or not e.is_year) for e in entries)
        has_both = numbers and any(entry.is_year for entry in entries)
        if 2 * numbers < len(entries) and (column == 0 or not has_both):
            found.append(column)
    return found


def _heads_them_all(head: Entry, below: list[Entry]) -> bool:
    """A lone head does if only years follow, or if it alone gives a unit."""
    with_unit = [entry for entry in (head, *below) if any(find_units(entry.text))]
    return with_unit == [head] or all(entry.is_year for entry in below)


def _distinct(entries: list[Entry]) -> list[Entry]:
    return list(dict.fromkeys(entries))
