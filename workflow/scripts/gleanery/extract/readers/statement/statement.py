"""One table of a statement, worked out: its figures, their sums, units and headings."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.geometry.sums import mark_totals
from gleanery.extract.readers.statement.columns import Columns
from gleanery.extract.readers.statement.figures import Figure, Kinds, usual_decimals
from gleanery.extract.readers.statement.measures import Measures
from gleanery.extract.readers.statement.notes import Note, Notes
from gleanery.extract.readers.statement.outline import assign_headings, split_preamble
from gleanery.extract.readers.transactions.days import starts_with_days
from gleanery.model.lexicon import Lexicon
from gleanery.values.digits import DecimalMark, decimal_mark_of
from gleanery.values.numbers import Side, parse_number

# In points: the amounts of a table that goes on end this close to those before.
FLUSH = 6.0
MANY_GROUPED = 8

_GROUPED = re.compile(r"\D*[1-9]\d{0,2}(?:([.,])\d{3})+\D*")
_AMOUNT = re.compile(r"^\d+,\d{3} |\d[.,]\d\d$(?<!\.\d\d\.\d\d)(?<!\.\d\.\d\d)|\b0\.00\b")
_WHOLE = re.compile(r"\D*\d{1,3}\D*")


class Statement:
    def __init__(self, grid: Grid, lexicon: Lexicon, positive: Side) -> None:
        self.grid, self._lexicon = grid, lexicon
        self.columns = Columns(grid, lexicon)
        self.rows = grid.body
        cells = [(row, entry) for row in self.rows for entry in self.columns.cells_of(row).values()]
        self._mark = _mark_of([entry.text for _, entry in cells], grid.decimal_mark)
        figures = (
            self._figure(row, entry, positive) for row, entry in cells if row.role != "heading"
        )
        self.figures = [figure for figure in figures if figure]
        self.is_dated = starts_with_days(grid)
        self.title: Entry | None = None
        self._notes: list[Note] = []
        self.doubts: list[str] = []
        """They hold for the whole table."""

    def _figure(self, row: Row, entry: Entry, positive: Side) -> Figure | None:
        number = parse_number(entry.figures, self._mark, dash_is_zero=True, positive=positive)
        number = number or entry.number
        if number is None and not any(map(str.isdigit, entry.text)):
            return None
        minus = self.columns.minus_of(row, entry.cell.column)
        number = replace(number, value=-number.value) if number and minus else number
        return Figure(entry, row, self.grid.column_path(row, entry.cell.column), number, minus)

    def work_out(self, notes: Notes, before: Statement | None, total_words: list[str]) -> None:
        """`before` is the statement that it follows, from which it may take its header."""
        self.title, headings = split_preamble(self.grid, self._lexicon)
        opening = headings + list(takewhile(lambda row: row.role == "heading", self.rows))
        unit_lines = {row: note for row in opening if (note := notes.unit_line(row))}
        around = [*unit_lines.values(), *notes.around(self.grid)]
        if before and (self._is_beside(before) or self._continues(before)):
            self.title, around = self.title or before.title, around or before._notes
            for figure in () if self._is_beside(before) else self.figures:
                figure.path = figure.path or before._last_over(figure).path
        elif before and self._is_companion(before) and not any(note.scale for note in around):
            around += before._notes
        rows = [row for row in headings + self.rows if row not in unit_lines]
        # Headings tell what is summed, and sums how far the headings reach.
        assign_headings(rows)
        Kinds(self.figures, self._lexicon).assign()
        self._add_up(rows, total_words)
        for row in rows:
            row.headings = []
        assign_headings(rows)
        measures = Measures(notes, self.grid, self.figures, around)
        measures.assign()
        self._notes = measures.of_table(self.figures[-1].row)
        self._question_columns()

    @property
    def has_cents(self) -> bool:
        return usual_decimals(self.figures) == 2

    def shows_money(self) -> Literal["surely", "perhaps", "no"]:
        """A table of contents has numbers in a column too, but no currency, cents or accounts."""
        money = [figure for figure in self.figures if figure.kind in ("money", "per_share")]
        rows = {figure.row for figure in money if figure.row.labels}
        if any(figure.currency for figure in money):
            return "surely" if len(rows) >= (1 if money[0].path else 2) else "no"
        texts = [" ".join(entry.text for entry in row.cells) for row in self.grid.rows]
        texts += [self.title.text] if self.title else []
        terms = sum(bool(self._lexicon.find("statement.terms", text)) for text in texts)
        is_formatted = any(_GROUPED.fullmatch(f.entry.text) or f.decimals for f in money)
        has_sums = any(any(row.agrees.values()) for row in rows)
        is_dated = self.has_cents and self.is_dated
        if len(rows) > 1 and (is_dated or (5 * terms > len(rows) and (is_formatted or has_sums))):
            return "surely"
        return "perhaps" if len(rows) > 1 and self.has_cents and (has_sums or terms) else "no"

    def _add_up(self, rows: list[Row], total_words: list[str]) -> None:
        """Figures per share and rates stand between the rows of a sum without being part of it.

        Transactions have running balances, and no totals among them.
        """
        for row in rows:
            row.values = {}
        if self.is_dated:
            return
        for figure in self.figures:
            if figure.number and figure.kind in ("money", "count"):
                figure.row.values[figure.column] = figure.value
        mark_totals(
            self.grid.document,
            rows,
            self._lexicon,
            rounded=not self.has_cents,
            total_words=total_words,
        )
        # What adds up to a count is one, whatever its label.
        counts = {(f.row, f.column) for f in self.figures if f.kind == "count"}
        for figure in self.figures[::-1]:
            total, column = figure.row.total, figure.column
            if total and (total, column) in counts and total.agrees.get(column) and not figure.sign:
                figure.kind = "count"
                counts.add((figure.row, column))

    def _is_beside(self, other: Statement) -> bool:
        own, theirs = self.grid.table.regions[0], other.grid.table.regions[0]
        return own.page == theirs.page and own.box.y_overlap(theirs.box) > own.box.height / 2

    def _continues(self, before: Statement) -> bool:
        """In the same columns, with no paragraph between, or no word if the header is another."""
        first, last = self.figures[0], before.figures[-1]
        heads = [[e.text for e in each.path] for each in (self.figures[-1], last)]
        is_flush = all(_offset(before._last_over(f), f) < FLUSH for f in self.figures if f.value)
        is_marked = any(
            self._lexicon.find("common.continued", b.text) for b in self.grid.around.above
        )
        between = sum(len(block.words) for block in self.grid.around.above)
        is_alike = len(self.columns.amounts) == len(before.columns.amounts)
        is_next = first.row.page - last.row.page <= 1 and (is_marked or between < 12)
        return is_next and is_flush and (heads[0] in (heads[1], []) or (is_alike and not between))

    def _is_companion(self, before: Statement) -> bool:
        """The same rows for another period stand under the note of the first table."""
        own, theirs = ({figure.row.text for figure in each.figures} for each in (self, before))
        is_next = self.figures[0].row.page - before.figures[-1].row.page <= 1
        return is_next and len(own & theirs) >= max(2, len(own) / 2)

    def _last_over(self, figure: Figure) -> Figure:
        recent = self.figures[::-1][: 8 * len(self.columns.amounts)]
        return min(recent, key=lambda own: _offset(own, figure) // FLUSH)

    def _question_columns(self) -> None:
        """Amounts side by side must be told apart by their headers."""
        money = [figure.column for figure in self.figures if figure.kind != "other"]
        if money and any(min(money) < column < max(money) for column in self.columns.remarks):
            self.doubts.append("may be two that stand side by side")
        # Heads that start far left of their figures may each have come into the column before.
        empty = {*range(1, self.grid.table.columns)} - {
            e.cell.column for row in self.rows for e in row.cells
        }
        is_shifted = any(not figure.path for figure in self.figures) and any(
            self.grid.column_path(self.rows[0], column) for column in empty
        )
        if is_shifted or any(head.is_torn for figure in self.figures for head in figure.heads):
            self.doubts.append("has heads that could not be told apart")
        for figures in self._money_by_row():
            heads = Counter(tuple(entry.text for entry in figure.heads) for figure in figures)
            is_carried = len(figures[0].row.sums) == 1 and figures[0].row.role != "total"
            for figure in figures:
                if any(_AMOUNT.search(entry.text) for entry in figure.path):
                    figure.column_doubts.append("has an amount in its header")
            for figure in figures if len(figures) > 1 and not is_carried else ():
                if not figure.path:
                    figure.column_doubts.append("has no header")
                elif heads[tuple(entry.text for entry in figure.heads)] > 1:
                    figure.column_doubts.append("has the same header as another")

    def _money_by_row(self) -> Iterator[list[Figure]]:
        by_row: dict[Row, list[Figure]] = {}
        for figure in (figure for figure in self.figures if figure.kind != "other"):
            by_row.setdefault(figure.row, []).append(figure)
        yield from by_row.values()


def _offset(one: Figure, other: Figure) -> float:
    """How far they are from being flush left, flush right or centred on each other."""
    a, b = one.entry.box, other.entry.box
    return min(abs(a.x0 - b.x0), abs(a.x1 - b.x1), abs(a.x_mid - b.x_mid))


def _mark_of(texts: list[str], usual: DecimalMark | None) -> DecimalMark | None:
    """Money has no three decimals, so `12.480` among `312` and `5.120` is in thousands.

    Several such amounts outweigh the document, whose charts and rates may use the other mark.
    """
    marks = [match[1] for text in texts if (match := _GROUPED.fullmatch(text))]
    is_whole = any(map(_WHOLE.fullmatch, texts))
    if decimal_mark_of(texts) or len({*marks}) != 1:
        return usual
    by_groups: DecimalMark = "," if marks[0] == "." else "."
    if len(marks) >= MANY_GROUPED or (is_whole and len(marks) > 2):
        return by_groups
    is_likely = is_whole or marks[0] == "," or any(re.search("[$£]", text) for text in texts)
    return usual or (by_groups if is_likely else None)
