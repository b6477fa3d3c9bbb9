"""Tables of items in two readings: as the grid has them, and as their heads divide the page."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from gleanery.extract.geometry.grid import Grid
from gleanery.extract.geometry.phrase import Line, Token, text_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.roles.figures import is_money
from gleanery.extract.readers.form.roles.mentions import has_digit, has_word
from gleanery.model.box import Box
from gleanery.values.currencies import CURRENCY

FIGURES = frozenset({"quantity", "price", "amount"})
# In heights of a line.
WIDEST_SPACE, HEAD_REACH, WIDEST_GAP_IN_ITEM, CLEAR_GAP = 0.42, 1.3, 1.2, 0.25

_FIGURE = re.compile(rf"[-–−(]?(?:{CURRENCY}|[-–−]?\d[\d.,'’]*[-–)%]?|%)+")

RoleOf = Callable[[str], str]


@dataclass
class Row:
    """The lines of text in each of its cells, by column."""

    cells: dict[int, list[Line]]

    @property
    def lines(self) -> list[Line]:
        return [line for column in sorted(self.cells) for line in self.cells[column]]

    @property
    def box(self) -> Box:
        return Box.around(line.box for line in self.lines)

    def text(self, column: int | None) -> str:
        return " ".join(line.text for line in self.cells.get(-1 if column is None else column, []))


@dataclass
class Table:
    """`roles` has what each column holds; it is empty for a table of something else."""

    heads: dict[int, str]
    roles: dict[int, str]
    rows: list[Row] = field(default_factory=list)

    def columns(self, role: str) -> list[int]:
        return [column for column, own in self.roles.items() if own == role]


def holds_items(roles: Sequence[str]) -> bool:
    return bool(
        {"amount", "price"} & {*roles} and {"description", "article", "quantity"} & {*roles}
    )


def from_grid(grid: Grid, role_of: RoleOf) -> Iterator[Table]:
    table = None
    for row in grid.rows:
        own = {entry.cell.column: entry for entry in row.cells if entry.cell.row == row.number}
        roles = {column: role_of(entry.text) for column, entry in own.items()}
        if holds_items([*roles.values()]) and not any(entry.number for entry in row.cells):
            yield (table := Table({column: entry.text for column, entry in own.items()}, roles))
        elif table and own:
            table.rows.append(Row({c: [Line.of(e.cell.page, e.words)] for c, e in own.items()}))


def from_heads(sheets: Sequence[Sheet], role_of: RoleOf) -> Iterator[Table]:
    """A table goes on over a page that has no heads."""
    heads: list[Line] = []
    for sheet in sheets:
        starts = list(_heads_on(sheet, role_of))
        if heads and not any(own for _, _, own in starts):
            starts.insert(0, (0, 0, heads))
        for (_, top, heads), (bottom, _, _) in pairwise([*starts, (sheet.box.y1, 0, [])]):
            roles = {column: role_of(head.text) for column, head in enumerate(heads)}
            lines = [row for row in sheet.rows if top < row[0].box.y_mid < bottom and heads]
            rows = _joined(sheet, [_cut(row, heads, roles) for row in lines], roles)
            yield Table({column: head.text for column, head in enumerate(heads)}, roles, rows)


def _heads_on(sheet: Sheet, role_of: RoleOf) -> Iterator[tuple[float, float, list[Line]]]:
    """The top and bottom of each row of heads, and the heads if they are those of items."""
    reached = 0.0
    for position, row in enumerate(sheet.rows):
        box = row[0].box
        if box.y_mid < reached or any(_has_figure(phrase) for phrase in row):
            continue
        if not {role_of(run.text) for phrase in row for run in _runs(phrase)} & {*FIGURES, "tax"}:
            continue
        near = sheet.between(box.y0 - HEAD_REACH * box.height, box.y1 + HEAD_REACH * box.height)
        data = [p.box for p in near if _has_figure(p)]
        near = [
            p for p in near if not any(p.box.y_overlap(other) > 0 for other in data) or p in row
        ]
        below = next((r for r in sheet.rows[position:] if _has_figure(r[-1]) and len(r) > 1), [])
        figures = [run for phrase in below for run in _runs(phrase) if _FIGURE.match(run.text)]
        runs = [part for phrase in near for run in _runs(phrase) for part in _parted(run, figures)]
        heads = _stacked(runs, box)
        is_items = holds_items([role_of(head.text) for head in heads])
        if is_items or len(row) > 2:
            around = Box.around(head.box for head in heads)
            reached = around.y1
            yield around.y0, around.y1, heads * is_items


def _parted(head: Line, figures: Sequence[Line]) -> list[Line]:
    """Words that stand over different figures head different columns, however close they are."""

    def under(token: Token) -> Line | None:
        return next((one for one in figures if one.box.x_overlap(token.box) > 0), None)

    parts = [(figure, [*tokens]) for figure, tokens in groupby(head.tokens, under)]
    if not all(figure and has_digit(figure.text) for figure, _ in parts):
        return [head]
    return [Line(head.page, tokens) for _, tokens in parts]


def _stacked(runs: Sequence[Line], row: Box) -> list[Line]:
    """Heads of several lines as one. Text across several heads, or of an item, is none."""
    own = [run for run in runs if run.box.y_overlap(row) > row.height / 2]
    heads = [[run] for run in own]
    for run in (run for run in runs if run not in own and len(run.tokens) < 4):
        over = [head for head in heads if any(part.box.x_overlap(run.box) > 0 for part in head)]
        is_alike = any(run.has_size_of(other) and run.bold == other.bold for other in own)
        if not over and is_alike and run.box.y_overlap(row) > -row.height / 2:
            heads.append([run])
        elif len(over) == 1 and abs(run.box.y_overlap(row)) < row.height * 0.6:
            over[0].append(run)
    parts = (sorted(head, key=lambda run: run.box.y0) for head in heads)
    joined = [Line(runs[0].page, [t for run in head for t in run.tokens]) for head in parts]
    return sorted(joined, key=lambda head: head.box.x0)


def _has_figure(line: Line) -> bool:
    return is_money(re.sub(CURRENCY, "", line.text).partition("%")[0]) or line.text[-1].isdigit()


def _is_number(tokens: Sequence[Token]) -> bool:
    text = text_of(tokens).replace(" ", "")
    return bool(_FIGURE.match(text)) and has_digit(text)


def _runs(line: Line) -> list[Line]:
    """Narrow columns are not set far apart."""
    widths = [token.box.width / len(token.text) for token in line.tokens]
    is_typewriter = max(widths) - min(widths) < 0.02 * line.size and has_word(line.text)
    widest = WIDEST_SPACE * line.size * (1 + is_typewriter)
    runs = [[line.tokens[0]]]
    for before, token in pairwise(line.tokens):
        is_sign = any(re.fullmatch(CURRENCY, one.text) for one in (before, token))
        if token.box.x0 - before.box.x1 > widest * (1 + is_sign):
            runs.append([])
        runs[-1].append(token)
    return [Line(line.page, run) for run in runs]


def _cut(phrases: Sequence[Line], heads: Sequence[Line], roles: dict[int, str]) -> Row:
    def column_of(tokens: Sequence[Token]) -> int:
        """The column over some words, or else the nearest. Text may be far from its head."""
        box, is_text = Box.around(t.box for t in tokens), not _FIGURE.match(tokens[0].text)

        def fit(column: int) -> float:
            overlap, role = heads[column].box.x_overlap(box), roles[column]
            if is_text and role in ("description", "article"):
                return overlap + (box.width if overlap > 0 else box.width / 2)
            return overlap - (box.width if is_text and role in FIGURES else 0)

        return max(roles, key=fit)

    cells: dict[int, list[Token]] = {}
    for run in (run.tokens for phrase in phrases for run in _runs(phrase)):
        # A quantity may be as close to its description as one word is to the next.
        is_led = len(run) > 1 and _FIGURE.fullmatch(run[0].text) and not _FIGURE.match(run[1].text)
        is_apart = is_led and roles[column_of(run[1:])] in ("description", "article")
        is_apart = is_apart and heads[column_of(run[:1])].box.x_overlap(run[0].box) > 0
        for part in (run[:1], run[1:]) if is_apart else (run,):
            column = column_of(part)
            # A figure that is flush right may be nearer to the next head than to its own.
            is_shared = all(_is_number(tokens) for tokens in (part, cells.get(column, [])))
            if is_shared and roles.get(column - 1) in FIGURES and column - 1 not in cells:
                cells[column - 1] = cells.pop(column)
            cells.setdefault(column, []).extend(part)
    return Row({column: [Line(phrases[0].page, tokens)] for column, tokens in cells.items()})


def _joined(sheet: Sheet, lines: Sequence[Row], roles: dict[int, str]) -> list[Row]:
    """A row is a line with figures, and the lines of text that are closer to it than to another."""

    def figures(row: Row) -> set[int]:
        own = (column for column in row.cells if roles[column] in FIGURES)
        return {column for column in own if _is_number(row.cells[column][0].tokens)}

    def gap(position: int) -> float:
        """Above a line. A rule parts lines as a wide gap does."""
        above, below = lines[position - 1].box, lines[position].box
        is_ruled = sheet.floors_between(above.y_mid, below.y_mid, below.x0 + below.height)
        height = min(line.box.height for line in lines[position].lines)
        return (below.y0 - above.y1) / max(height, 1) + bool(is_ruled) * 2 * WIDEST_GAP_IN_ITEM

    anchors = [position for position, line in enumerate(lines) if figures(line)]
    starts = {p for p in range(1, len(lines)) if gap(p) > 2 * WIDEST_GAP_IN_ITEM} | {0}
    for before, anchor in pairwise([-1, *anchors]):
        between = range(max(before + 1, 1), anchor + 1)
        is_rest = before >= 0 and anchor - before < 3 and gap(anchor) < WIDEST_GAP_IN_ITEM / 2
        is_rest = is_rest and max(figures(lines[before])) < min(figures(lines[anchor]))
        if between and not (
            is_rest and not any(roles[c] == "amount" for c in figures(lines[before]))
        ):
            widest = max(between, key=gap)
            is_clear = gap(widest) > gap(anchor) + CLEAR_GAP
            is_bare = len(lines[anchor].cells) == len(figures(lines[anchor]))
            if before >= 0 or not (is_bare or gap(anchor) < 0):
                starts.add(widest if is_clear else anchor)
    last = anchors[-1] if anchors else len(lines)
    starts |= {p for p in range(last + 1, len(lines)) if gap(p) > WIDEST_GAP_IN_ITEM}
    rows: list[Row] = []
    for position, line in enumerate(lines):
        if position in starts:
            rows.append(Row({}))
        for column, own in line.cells.items():
            if roles[column] not in FIGURES or column in figures(line) or len(line.cells) == 1:
                rows[-1].cells.setdefault(column, []).extend(own)
    return [row for row in rows if row.cells]
