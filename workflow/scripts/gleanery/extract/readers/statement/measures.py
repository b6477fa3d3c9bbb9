"""The scale and the currency of each figure, from the nearest thing printed that gives them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.statement.figures import Figure, is_remark, usual_decimals
from gleanery.extract.readers.statement.notes import WORDS_OF_NOTE, Note, Notes, Place
from gleanery.values.currencies import candidates_of

# No company has more shares than this, and few have fewer than the next.
MOST_SHARES = 10**11
FEWEST_SHARES = 10**5
MANY_SHARES = 10**6
UNSCALED = Claim(value=1, state="derived")
MORE_DECIMALS = "it has more decimals than the other amounts, so its unit may differ"

_YEAR = re.compile(r"(?:19|20)\d\d")


class Measures:
    """`around` are the notes outside the table that govern it, the nearest first."""

    def __init__(
        self, notes: Notes, grid: Grid, figures: Sequence[Figure], around: Sequence[Note]
    ) -> None:
        self._notes, self._grid, self._figures, self._around = notes, grid, figures, list(around)
        self._note = cache(lambda entry, place: notes.read(entry.passage, place))
        self.of_table = cache(self._notes_of_table)
        self._decimals = usual_decimals(figures)
        self._large = {f.column for f in figures if f.kind == "count" and f.value >= MANY_SHARES}
        self._signs: dict[int, Figure] = {}
        for figure in (figure for figure in figures if figure.sign):
            self._signs.setdefault(figure.column, figure)

    def assign(self) -> None:
        """A sign holds down its column as far as the next."""
        signs = dict(self._signs)
        for figure in (figure for figure in self._figures if figure.kind != "other"):
            if figure.sign:
                signs[figure.column] = figure
            headings = [label for heading in figure.row.headings[::-1] for label in heading.labels]
            own = self._footnotes(figure) + self._read([*figure.row.labels, *headings], "label")
            of_column, of_table = self._read(figure.path, "head"), self.of_table(figure.row)
            if figure.kind == "count":
                self._scale_count(figure, own + self._read(figure.heads, "head"), of_table)
            else:
                self._set_currency(figure, signs.get(figure.column), own, of_column + of_table)
                self._scale_money(figure, own, of_column, of_table)

    def _read(self, entries: Iterable[Entry], place: Place) -> list[Note]:
        return [note for entry in entries if (note := self._note(entry, place))]

    def _notes_of_table(self, row: Row) -> list[Note]:
        """Those in the corner, remarks over some of the columns that agree, and those around it."""
        heads, first = _heads(row), min(figure.column for figure in self._figures)
        remarks = self._read((entry for entry in heads if entry.text.startswith("(")), "head")
        agree = len({note.scale.value for note in remarks if note.scale}) == 1
        corner = [entry for entry in heads if entry.cell.column < first]
        notes = self._read(corner, "corner") + remarks * agree
        # Under a header in mid-table, the first header's corner still holds.
        top = [e for e in _heads(self._figures[0].row) if e.cell.column < first and e not in heads]
        return notes + self._read([] if notes else top, "corner") + self._around

    def _footnotes(self, figure: Figure) -> list[Note]:
        around, entries = self._grid.around, [figure.entry, *figure.row.labels, *figure.path]
        blocks = (block for e in entries if e.marks for block in around.footnotes_of(e).values())
        short = (block for block in blocks if block and len(block.words) <= WORDS_OF_NOTE)
        notes = (self._notes.read(around.passage(block), "prose") for block in short)
        return [note for note in notes if note and note.scale]

    def _set_currency(
        self, figure: Figure, signed: Figure | None, own: list[Note], outer: list[Note]
    ) -> None:
        """A currency with a scale is surely the unit; one alone may be what a loan is owed in."""
        sure = [
            note.currency
            for note in own
            if note.currency and (note.scale or figure.kind == "per_share")
        ]
        stated = [note.currency for note in outer if note.currency]
        # `Dollars` says no more than the `$` of another column.
        is_named = any(len(candidates_of(str(claim.value))) == 1 for claim in stated)
        signed = signed or (None if is_named else next(iter(self._signs.values()), None))
        if signed and (signed is figure or not sure):
            named = [claim for claim in stated if claim.value in candidates_of(signed.sign)]
            start, passage = signed.entry.text.index(signed.sign), signed.entry.passage
            sure = named or [self._notes.currency(passage, start, signed.sign)]
        elif stated and not sure and _is_overruled(stated[0], outer):
            figure.column_doubts.append("names another currency than its table")
        figure.currency = next(iter(sure + stated + [n.currency for n in own if n.currency]), None)
        is_dated = any(_YEAR.search(entry.text) for entry in figure.path[:1])
        is_named = any(note.currency for note in self._read(figure.path, "head"))
        is_bare = len(self._signs) > 1 and figure.column not in self._signs
        if is_bare and figure.value and not (is_dated or is_named):
            figure.column_doubts.append("has no currency sign, though other columns have")

    def _scale_money(
        self, figure: Figure, own: list[Note], of_column: list[Note], of_table: list[Note]
    ) -> None:
        scaled = next((note for note in own + of_column + of_table if note.scale), None)
        texts = [entry.text for entry in figure.path] + figure.labels * (figure.kind == "per_share")
        if any(self._notes.says("cents", text) for text in texts):
            figure.doubts.append("it may be in cents or pence")
        if figure.number and figure.number.scale != 1:
            figure.scale = Claim(figure.entry.evidence(), int(figure.number.scale))
        elif figure.kind == "per_share":
            figure.scale = UNSCALED
            if scaled and figure.value and figure.decimals < 2 and not own:
                figure.doubts.append("it is per share, but does not look it")
        elif of_column and scaled not in own + of_column and self._has_scaled_column(figure.row):
            # `EUR` over one column beside `TEUR` over another.
            figure.scale = UNSCALED
        elif scaled:
            figure.scale = scaled.scale
            if scaled not in own and figure.value:
                figure.suspicions += self._suspicions(figure, own)
        elif of_table or any(len(note.text.split()) < WORDS_OF_NOTE / 2 for note in of_column):
            # A long head such as `Dollar value of shares to be bought` speaks of no unit.
            figure.scale = UNSCALED

    def _has_scaled_column(self, row: Row) -> bool:
        notes = self._read(_heads(row), "head")
        shared = {note.text for note in self.of_table(row)}
        return any(note.scale and note.currency and note.text not in shared for note in notes)

    def _suspicions(self, figure: Figure, own: list[Note]) -> list[str]:
        """Signs that a row of a scaled table has a unit of its own."""
        if own:
            return ["its label names a currency, for which the table's scale may not hold"]
        if figure.decimals > self._decimals:
            return [MORE_DECIMALS]
        if not figure.sign and self._notes.says("maybe_no_money", figure.row.text):
            return ["its label may name something else than money"]
        return []

    def _scale_count(self, figure: Figure, near: list[Note], of_table: list[Note]) -> None:
        note = next((note for note in near + of_table if note.scale), None)
        scale = note.count_scale if note else UNSCALED
        remarks = (entry for entry in _heads(figure.row) if is_remark(entry))
        if scale and scale.evidence and note in self._read(remarks, "head"):
            # `(in thousands)` over another column may speak of that one alone.
            scale = scale if note in self._read(figure.path, "head") else None
        figure.scale = scale or UNSCALED
        texts = [*figure.labels, *(entry.text for entry in figure.path)]
        of_shares = any(self._notes.says("shares", text) for text in texts)
        size = abs(figure.value) * Decimal(figure.scale.value or 1)
        is_open = scale is None and figure.value and (figure.decimals or size < FEWEST_SHARES)
        is_foreign = figure.scale.evidence and not of_shares and note not in near
        # Many a note on the amounts leaves unsaid that it does not mean the shares.
        is_large = (
            note and scale is note.scale and note not in near and figure.column in self._large
        )
        if size > MOST_SHARES and note not in near:
            figure.scale = UNSCALED
        elif is_open or is_foreign or is_large or size > MOST_SHARES:
            figure.doubts.append("it is a count, for which the table's scale may not hold")


def _is_overruled(currency: Claim, notes: list[Note]) -> bool:
    """A column `US dollar` in a table of `£m` shows what is owed in dollars."""
    scaled = next((note.currency for note in notes if note.scale and note.currency), None)
    codes = [set(candidates_of(str(claim.value))) for claim in (currency, scaled or currency)]
    return codes[0].isdisjoint(codes[1])


def _heads(row: Row) -> list[Entry]:
    return list(dict.fromkeys(entry for header in row.headers for entry in header.values()))
