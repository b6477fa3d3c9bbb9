"""Which lines make one row, when cells wrap above or below it or over a page break."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile
from statistics import median

from gleanery.extract.geometry.heads import TableLine
from gleanery.extract.geometry.phrase import Line

Lines = list[TableLine]

# In ems, from one line to the next. Below the first they overlap, as where a cell of two lines is
# centred on its row. Beyond the second they are one cell only if the rows are further apart.
OVERLAP_PITCH, WRAP_PITCH, WIDEST_PITCH = 0.85, 1.65, 2.4
# In ems: no page header or footer stands this close to a row.
TIGHT_PITCH = 1.3
SAME_GAP = 0.08
LARGER = 1.2
# In ems: a line with less than this to spare is full.
ROOM = 2.0


def joined(lines: Sequence[TableLine]) -> list[Lines]:
    """Each line that closes a row, with those that belong to it. Any other line stands alone."""
    return _Wraps(_without_running_lines(lines)).rows()


class _Wraps:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        closing = [number for number, line in enumerate(lines) if line.closes]
        self._lefts = {
            (column, round(cell.box.x0) + shift)
            for number in closing
            for column, cell in lines[number].cells.items()
            for shift in (-1, 0, 1)
        }
        self._right: dict[int, float] = defaultdict(float)
        for line in filter(self._is_flush, lines):
            for column, cell in line.cells.items():
                self._right[column] = max(self._right[column], cell.box.x1)
        stretches = [lines[a : b + 1] for a, b in pairwise(closing)]
        gaps = [max(map(_pitch, s, s[1:])) for s in stretches if s[0].page == s[-1].page]
        self._row_pitch = median(gaps) if gaps else 0
        alike = (s for s in stretches if len(s) == 2 and len(s[0].keys & s[1].keys) > 1)
        # A typesetter may set the lines of a cell further apart than two rows.
        self._enough = median([_pitch(*s) for s in alike if s[0].page == s[1].page] or [math.inf])
        self._reach = min(max(self._row_pitch - 2 * SAME_GAP, WRAP_PITCH), WIDEST_PITCH)

    def rows(self) -> list[Lines]:
        cores, between = self._cores()
        contested: list[tuple[Lines, Lines, Lines, list[int]]] = []
        rises = any(len(core) > 1 for core in cores)
        votes = 0
        for above, loose, below in zip([[], *cores], between, [*cores, []], strict=True):
            down = self._chain(above[-1:], loose, downwards=True)
            up = self._chain(below[:1], loose[::-1], downwards=False)[::-1]
            if set(down) & set(up):
                shared = [line for line in loose if line in down or line in up]
                pairs = list(pairwise([above[-1], *shared, below[0]]))
                if len(places := self._widest(pairs)) > 1:
                    contested.append((above, shared, below, places))
                    votes += 1 if self._wraps(*pairs[-1]) and not self._wraps(*pairs[0]) else -1
                    continue
                down, up = shared[: places[0]], shared[places[0] :]
            votes += bool(up) - bool(down)
            above += down
            below[:0] = up
        # Where the spacing is even, text goes on under its row, unless the table shows otherwise.
        for above, shared, below, places in contested:
            pairs = list(pairwise([above[-1], *shared, below[0]]))
            ends = [place for place in places if not self._wraps(*pairs[place])] or places
            place = ends[0] if rises or votes >= 0 else places[-1]
            above += shared[:place]
            below[:0] = shared[place:]
        row_of = {line: core for core in cores for line in core}
        rows = (row_of.get(line, [line]) for line in self._lines)
        return [row for row, line in zip(rows, self._lines, strict=True) if row[0] is line]

    def _cores(self) -> tuple[list[Lines], list[Lines]]:
        """The lines from each row's first key to its close, and those before, between and after."""
        cores: list[Lines] = []
        between: list[Lines] = [[]]
        for line in self._lines:
            loose = between[-1]
            if not line.closes:
                loose.append(line)
                continue
            start = max((n for n, one in enumerate(loose) if one.keys), default=len(loose))
            core = [*loose[start:], line]
            if core[0].keys & line.keys or not all(map(self._may_continue, core, core[1:])):
                core, start = [line], len(loose)
            del loose[start:]
            for other in loose:
                other.keys = set()
            cores.append(core)
            between.append([])
        return cores, between

    def _chain(self, start: Lines, lines: Lines, *, downwards: bool) -> Lines:
        """A heading is bolder or larger than the text of the rows. A typed rule ends them."""
        chain = list(start)
        for line in takewhile(lambda line: not line.is_rule, lines if start else ()):
            pair = (chain[-1], line) if downwards else (line, chain[-1])
            beside = [start[0].cells[column] for column in line.cells if column in start[0].cells]
            is_bolder = line.bold and beside and not any(cell.bold for cell in beside)
            is_heading = (is_bolder and not _overlap(*pair)) or line.size > LARGER * start[0].size
            if not is_heading and self._may_continue(*pair):
                chain.append(line)
        return chain[1:]

    def _may_continue(self, upper: TableLine, lower: TableLine) -> bool:
        if upper.page != lower.page:
            return lower.page == upper.page + 1 and self._runs_over_page(upper, lower)
        box = (upper if lower.closes else lower).box
        floors = (lower.sheet.floors_between(upper.y, lower.y, x) for x in (box.x0, box.x1))
        # The edge of a shading may look like a rule, but rows are never as close as that.
        is_close = _pitch(upper, lower) < min(self._row_pitch - 4 * SAME_GAP, TIGHT_PITCH)
        return is_close or (_pitch(upper, lower) <= self._reach and not all(floors))

    def _runs_over_page(self, upper: TableLine, lower: TableLine) -> bool:
        """Page headers and footers may stand in a column too, but not flush with a full line."""
        loose, main = (upper, lower) if lower.closes else (lower, upper)
        if not self._is_flush(loose):
            return False
        if shared := loose.cells.keys() & main.cells.keys():
            return shared == loose.cells.keys() and self._wraps(upper, lower)
        # The lines of a centred cell lie above and below the row's own line, not on it.
        return loose is lower or any(self._is_full(n, cell, 0) for n, cell in loose.cells.items())

    def _is_flush(self, line: TableLine) -> bool:
        """Whether its cells start where those of the rows do."""
        return all((n, round(cell.box.x0)) in self._lefts for n, cell in line.cells.items())

    def _wraps(self, upper: TableLine, lower: TableLine) -> bool:
        """Whether some lower cell starts in mid-sentence, or had no room in the cell above it."""
        starts = {n: cell.tokens[0] for n, cell in lower.cells.items() if n in upper.cells}
        return any(
            start.text[0].islower()
            or (not start.text[1:2].islower() and self._is_full(n, upper.cells[n], start.box.width))
            for n, start in starts.items()
        )

    def _is_full(self, column: int, cell: Line, needed: float) -> bool:
        return cell.box.x1 + ROOM * cell.size + needed > self._right[column]

    def _widest(self, pairs: Sequence[tuple[TableLine, TableLine]]) -> list[int]:
        """The gaps at which two rows may part. A page break is as wide as any."""
        gaps = {n: _pitch(*pair) for n, pair in enumerate(pairs) if pair[0].page == pair[1].page}
        widest = max([*gaps.values(), self._row_pitch * (len(gaps) < len(pairs))])
        widest = min(widest, self._enough) - SAME_GAP
        return [n for n in range(len(pairs)) if gaps.get(n, widest) >= widest]


def _pitch(upper: TableLine, lower: TableLine) -> float:
    """Within a column where they share one, as figures are often set a little off their text."""
    shared = min(upper.cells.keys() & lower.cells.keys(), default=None)
    a, b = (upper, lower) if shared is None else (upper.cells[shared], lower.cells[shared])
    return (b.box.y_mid - a.box.y_mid) / max(upper.size, lower.size, 1)


def _overlap(upper: TableLine, lower: TableLine) -> bool:
    return 0 < _pitch(upper, lower) < OVERLAP_PITCH


def _without_running_lines(lines: Sequence[TableLine]) -> Lines:
    """Page headers and footers are alike but for their digits, at one height on most pages."""
    blocks: list[Lines] = [[]]
    for upper, line in pairwise([*lines[:1], *lines]):
        blocks += [[]] * (not 0 <= _pitch(upper, line) < TIGHT_PITCH)
        blocks[-1].append(line)
    alike = defaultdict(list)
    for line in (line for block in blocks if not any(one.keys for one in block) for line in block):
        alike[round(line.y), re.sub(r"\d+", "0", line.text)].append(line)
    fewest = max(2, len({line.page for line in lines}) / 2)
    running = {line for group in alike.values() if len(group) >= fewest for line in group}
    return [line for line in lines if line not in running]
