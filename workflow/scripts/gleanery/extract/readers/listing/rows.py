"""Which lines make one row, when cells wrap above or below it or over a page break."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from gleanery.extract.readers.listing.lines import Line
from gleanery.model.box import Box

# In ems, from one line to the next: beyond the first they are no wrapped cell, and below the
# second they overlap, as where a cell of two lines is centred on its row.
WRAP_PITCH = 1.65
OVERLAP_PITCH = 0.85
# In points: gaps that differ by less are equal.
SAME_GAP = 0.6
SIZE_TOLERANCE = 0.2
# In ems.
SPACE = 0.3
# In ems: a line with less than this to spare is full.
ROOM = 2.0


@dataclass(frozen=True, eq=False)
class CutLine:
    """A line with its words shared out among the columns."""

    line: Line
    cells: dict[int, Line]
    cut_phrases: int
    """How many boundaries fall where there is no more than a space."""
    cut_words: list[str]

    @classmethod
    def of(cls, line: Line, cuts: Sequence[float]) -> CutLine:
        columns = defaultdict(list)
        for word in line.words:
            columns[bisect_right(cuts, word.box.x_mid)].append(word)
        margin = SPACE * line.size

        def crossings(box: Box) -> int:
            return max(bisect_right(cuts, box.x1 - margin) - bisect_right(cuts, box.x0 + margin), 0)

        cut_phrases = sum([crossings(phrase.box) for phrase in line.phrases])
        cut_words = [word.text for word in line.words if crossings(word.box)] if cut_phrases else []
        cells = {column: Line.of(line.page, words) for column, words in columns.items()}
        return cls(line, cells, cut_phrases, cut_words)


class RowBuilder:
    """Gives each line that starts no row to the row above, to the row below or to neither."""

    def __init__(
        self, lines: Sequence[CutLine], starts: Sequence[int], rules: Mapping[int, Sequence[Box]]
    ) -> None:
        self._lines, self._starts, self._rules = lines, starts, rules
        self._main = {lines[start] for start in starts}

    @cached_property
    def _lefts(self) -> set[tuple[int, int]]:
        return {(n, round(cell.box.x0)) for line in self._main for n, cell in line.cells.items()}

    @cached_property
    def _right(self) -> dict[int, float]:
        right: dict[int, float] = defaultdict(float)
        for line in self._lines:
            for column, cell in line.cells.items() if self._is_flush(line) else ():
                right[column] = max(right[column], cell.box.x1)
        return right

    @cached_property
    def _row_pitch(self) -> float:
        pairs = [(self._lines[a].line, self._lines[b].line) for a, b in pairwise(self._starts)]
        return min((b.y - a.y for a, b in pairs if a.page == b.page), default=0)

    def _is_flush(self, line: CutLine) -> bool:
        """Whether its cells start where those of the rows do."""
        return all(
            self._lefts & {(column, round(cell.box.x0) + shift) for shift in (-1, 0, 1)}
            for column, cell in line.cells.items()
        )

    def rows(self) -> list[list[CutLine]]:
        rows = [[self._lines[start]] for start in self._starts]
        bounds = [-1, *self._starts, len(self._lines)]
        for number, (before, after) in enumerate(pairwise(bounds)):
            if after - before == 1:
                continue
            above = rows[number - 1] if number else None
            below = rows[number] if number < len(rows) else None
            between = self._lines[before + 1 : after]
            down = self._chain(above[-1], between, downwards=True) if above else []
            up = self._chain(below[0], between[::-1], downwards=False)[::-1] if below else []
            if above and below and set(down) & set(up):
                shared = down + [line for line in up if line not in down]
                split = self._split([above[-1], *shared, below[0]])
                down, up = shared[:split], shared[split:]
            if above:
                above += down
            if below:
                below[:0] = up
        return rows

    def _chain(self, main: CutLine, lines: Sequence[CutLine], *, downwards: bool) -> list[CutLine]:
        chain = [main]
        for line in lines:
            size = main.line.size
            pair = (chain[-1], line) if downwards else (line, chain[-1])
            # A line that overlaps the row is part of it, even if it does not keep to a column.
            overlaps = 0 < pair[1].line.y - pair[0].line.y < OVERLAP_PITCH * size
            is_like = abs(line.line.size - size) <= SIZE_TOLERANCE * size
            is_like = is_like and (overlaps or not line.cut_words)
            if is_like and self._may_continue(*pair):
                chain.append(line)
        return chain[1:]

    def _may_continue(self, upper: CutLine, lower: CutLine) -> bool:
        a, b = upper.line, lower.line
        if a.page != b.page:
            return b.page == a.page + 1 and self._runs_over_page(upper, lower)
        ruled = any(
            a.y < rule.y_mid < b.y and rule.width > b.box.width for rule in self._rules[a.page]
        )
        return b.y - a.y <= WRAP_PITCH * a.size and not ruled

    def _runs_over_page(self, upper: CutLine, lower: CutLine) -> bool:
        """Page headers and footers may stand in a column too, but not flush with a full line."""
        loose, main = (upper, lower) if lower in self._main else (lower, upper)
        if not self._is_flush(loose):
            return False
        if shared := loose.cells.keys() & main.cells.keys():
            return shared == loose.cells.keys() and self._wraps(upper, lower)
        # The lines of a centred cell lie above and below the row's own line, not on it.
        return loose is lower or any(self._is_full(n, cell, 0) for n, cell in loose.cells.items())

    def _wraps(self, upper: CutLine, lower: CutLine) -> bool:
        """Whether the first word of some lower cell had no room in the cell above it."""
        return any(
            self._is_full(column, cell, lower.cells[column].words[0].box.width)
            for column, cell in upper.cells.items()
            if column in lower.cells
        )

    def _is_full(self, column: int, cell: Line, needed: float) -> bool:
        return cell.box.x1 + ROOM * cell.size + needed > self._right[column]

    def _split(self, lines: Sequence[CutLine]) -> int:
        """How many of the lines between two rows belong to the upper one."""
        pairs = list(pairwise(lines))
        gaps = {
            number: lower.line.y - upper.line.y
            for number, (upper, lower) in enumerate(pairs)
            if upper.line.page == lower.line.page
        }
        widest = max(max(gaps.values(), default=0) - SAME_GAP, OVERLAP_PITCH * lines[0].line.size)
        if len(gaps) < len(pairs):
            # Lines that are closer than any two rows leave only the page break to part them.
            widest = max(widest, self._row_pitch - SAME_GAP)
        places = [number for number in range(len(pairs)) if gaps.get(number, widest) >= widest]
        unwrapped = [number for number in places if not self._wraps(*pairs[number])]
        return (unwrapped or places or [len(pairs) - 1])[-1]
