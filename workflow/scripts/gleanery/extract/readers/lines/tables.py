"""Tables of items in two readings: as the grid has them, and as their heads divide the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gleanery.extract.geometry.grid import Grid
from gleanery.extract.geometry.phrase import Line, Token, box_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.lines.heads import (
    FIGURE,
    FIGURES,
    TEXTS,
    HeadReader,
    Heads,
    is_number,
    runs_of,
)
from gleanery.model.box import Box
from gleanery.model.lexicon import lexicon_of

# In heights of a line.
WIDEST_GAP_IN_ITEM, CLEAR_GAP = 1.2, 0.15
SHORT_WORD = 4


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

    def text(self, column: int) -> str:
        return " ".join(line.text for line in self.cells.get(column, []))


class Table:
    def __init__(self, heads: dict[int, str], reader: HeadReader) -> None:
        self.heads = heads
        self.roles = {column: reader.role_of(head) for column, head in heads.items()}
        self.rows: list[Row] = []

    def columns(self, role: str) -> list[int]:
        return [column for column, own in self.roles.items() if own == role]


def from_grid(grid: Grid, reader: HeadReader) -> list[Table]:
    tables: list[Table] = []
    for row in grid.rows:
        own = {entry.cell.column: entry for entry in row.cells if entry.cell.row == row.number}
        texts = {column: entry.text for column, entry in own.items()}
        if reader.hold_items([*texts.values()]) and not any(entry.number for entry in row.cells):
            tables.append(Table(texts, reader))
        elif tables and own:
            cells = {column: [Line.of(e.cell.page, e.words)] for column, e in own.items()}
            tables[-1].rows.append(Row(cells))
    return tables


def from_heads(sheets: Sequence[Sheet], reader: HeadReader) -> Iterator[Table]:
    """A table goes on over a page that does not repeat its heads."""
    running: Sequence[Line] = ()
    for sheet in sheets:
        starts = list(reader.on(sheet))
        repeats = (len(one.lines) == len(running) for one in starts)
        if running and not any(repeats):
            starts.insert(0, Heads(0, 0, running))
        for heads, end in pairwise([*starts, Heads(sheet.box.y1, 0)]):
            if running := heads.lines:
                table = Table(dict(enumerate(head.text for head in running)), reader)
                rows = (row for row in sheet.rows if heads.bottom < row[0].box.y_mid < end.top)
                lines = [_cut(row, running, table.roles) for row in rows]
                table.rows = _joined(lines, _starts(sheet, lines, table.roles))
                yield table


def _cut(phrases: Sequence[Line], heads: Sequence[Line], roles: dict[int, str]) -> Row:
    def column_of(tokens: Sequence[Token]) -> int:
        """The column over some words, or else the nearest. Text may be far from its head."""
        box, is_text = box_of(tokens), not FIGURE.match(tokens[0].text)

        def fit(column: int) -> float:
            overlap, role = heads[column].box.x_overlap(box), roles[column]
            if is_text and role in TEXTS:
                return overlap + (box.width if overlap > 0 else box.width / 2)
            return overlap - (box.width if is_text and role in FIGURES else 0)

        return max(roles, key=fit)

    cells: dict[int, list[Token]] = {}
    for run in (run.tokens for run in runs_of(phrases)):
        # A quantity may be as close to its description as one word is to the next.
        is_led = len(run) > 1 and FIGURE.fullmatch(run[0].text) and not FIGURE.match(run[1].text)
        is_apart = is_led and roles[column_of(run[1:])] in TEXTS
        is_apart = is_apart and heads[column_of(run[:1])].box.x_overlap(run[0].box) > 0
        for part in (run[:1], run[1:]) if is_apart else (run,):
            column = column_of(part)
            # A figure that is flush right may be nearer to the next head than to its own.
            is_shared = is_number(part) and is_number(cells.get(column, []))
            if is_shared and roles.get(column - 1) in FIGURES and column - 1 not in cells:
                cells[column - 1] = cells.pop(column)
            cells.setdefault(column, []).extend(part)
    return Row({column: [Line(phrases[0].page, tokens)] for column, tokens in cells.items()})


def _starts(sheet: Sheet, lines: Sequence[Row], roles: dict[int, str]) -> set[int]:
    """A row is a line with figures, and the lines of text that are closer to it than to another."""
    gaps = [0.0, *(_gap(sheet, above, below) for above, below in pairwise(lines))]
    figures = [_figures(line, roles) for line in lines]
    anchors = [position for position, own in enumerate(figures) if own]
    starts = {0} | {position for position, gap in enumerate(gaps) if gap > 2 * WIDEST_GAP_IN_ITEM}

    ends_rows = _figures_end_rows(lines, anchors, roles)

    def start_of(anchor: int, first: int) -> int:
        usual = first if ends_rows else anchor
        widest = max(range(first, anchor + 1), key=gaps.__getitem__)
        return widest if gaps[widest] > gaps[usual] + CLEAR_GAP else usual

    for anchor in filter(None, anchors[:1]):
        is_bare = len(lines[anchor].cells) == len(figures[anchor])
        if not (is_bare or ends_rows) and gaps[anchor] >= 0:
            starts.add(start_of(anchor, 1))
    for before, anchor in pairwise(anchors):
        # The amount may stand a line lower than the figures on its left.
        is_near = anchor - before < 3 and gaps[anchor] < WIDEST_GAP_IN_ITEM / 2
        is_open = all(roles[column] != "amount" for column in figures[before])
        if not (is_near and is_open and max(figures[before]) < min(figures[anchor])):
            starts.add(start_of(anchor, before + 1))
    after = range(max(anchors, default=0) + 1, len(lines))
    return starts | {position for position in after if gaps[position] > WIDEST_GAP_IN_ITEM}


def ends_open(text: str) -> bool:
    """Whether it ends in a word such as `the`, and so must go on."""
    last = text.rpartition(" ")[2]
    return last.islower() and len(last) <= SHORT_WORD and lexicon_of().has("common.frequent", last)


def _figures_end_rows(lines: Sequence[Row], anchors: Sequence[int], roles: dict[int, str]) -> bool:
    """Whether figures stand on the last line of a text that wraps, and not on its first."""
    texts = [" ".join(line.text(c) for c in roles if roles[c] in TEXTS).strip() for line in lines]
    own = set(anchors)
    last = [p for p in anchors if p and p - 1 not in own and texts[p - 1] and texts[p]]
    first = [p + 1 for p in anchors[:-1] if p + 1 not in own]
    goes_on = {p for p in last + first if texts[p][:1].islower() or ends_open(texts[p - 1])}
    return len(goes_on.intersection(last)) > len(goes_on.intersection(first))


def _joined(lines: Sequence[Row], starts: set[int]) -> list[Row]:
    rows: list[Row] = []
    for position, line in enumerate(lines):
        if position in starts:
            rows.append(Row({}))
        for column, own in line.cells.items():
            rows[-1].cells.setdefault(column, []).extend(own)
    return rows


def _figures(line: Row, roles: dict[int, str]) -> set[int]:
    """A column with an unknown head may hold the amount if it is the last."""
    own = (c for c in line.cells if roles[c] in FIGURES or (not roles[c] and c == max(roles)))
    return {column for column in own if is_number(line.cells[column][0].tokens)}


def _gap(sheet: Sheet, above: Row, below: Row) -> float:
    """A rule parts lines as a wide gap does."""
    upper, lower = above.box, below.box
    is_ruled = bool(sheet.floors_between(upper.y_mid, lower.y_mid, lower.x0 + lower.height))
    height = max(min(line.box.height for line in below.lines), 1)
    return (lower.y0 - upper.y1) / height + is_ruled * 2 * WIDEST_GAP_IN_ITEM
