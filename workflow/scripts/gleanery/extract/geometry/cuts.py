"""Where one column of a listing ends and the next begins.

A title lies inside its column, but need not line up with the cells: a centred title often stands
beside short cells and above none. So each cut lies somewhere between two titles, and the best
cuts fill the most cells and run through the least text.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from gleanery.extract.geometry.heads import TableLine
from gleanery.extract.geometry.phrase import Line, Token
from gleanery.model.box import Box

SAMPLE_LINES = 200
CANDIDATES = 6
# Against 1 for each filled cell.
COST_OF_CUT_PHRASE = 1.5
COST_OF_CUT_WORD = 1.5
# Only breaks ties, for the cuts that keep cells nearest their titles.
COST_OF_DISTANCE = 1e-4
# In points: cells of one column start this close to each other.
JITTER = 0.75


def find_cuts(titles: Sequence[Box], lines: Sequence[TableLine]) -> list[float]:
    """The x of each boundary between two titles."""
    sample = lines[:: len(lines) // SAMPLE_LINES + 1]
    middles = [[token.box.x_mid for token in line.tokens] for line in sample]
    phrases = _Spans([run.box for line in sample for run in line.runs])
    words = _Spans([token.box for line in sample for token in line.tokens])
    # For each place of the latest cut: the best score so far, and the cuts that give it.
    best: list[tuple[float, list[float]]] = [(0, [-math.inf])]
    costs = [_candidates(left, right, phrases, words) for left, right in pairwise(titles)]
    for title, options in zip(titles, [*costs, {math.inf: 0.0}], strict=True):
        best = [
            max(
                (score - cost + _filled(middles, cuts[-1], cut, title), [*cuts, cut])
                for score, cuts in best
            )
            for cut, cost in options.items()
        ]
    return best[0][1][1:-1]


def cells_of(line: TableLine, cuts: Sequence[float]) -> dict[int, Line]:
    """Text that runs on past a cut stays in its column; a figure or a flush start does not."""
    cells: dict[int, list[Token]] = {}
    for run in line.runs:
        column, first = -1, run.tokens[0]
        for before, token in pairwise([first, *run.tokens]):
            own = bisect_right(cuts, token.box.x_mid)
            is_flush = own > 0 and abs(token.box.x0 - cuts[own - 1]) < 2 * JITTER
            is_figure = token.text[-1].isdigit() or before.text[-1].isdigit()
            if token is first or (len(line.runs) > 1 and (is_flush or is_figure)):
                column = own
            cells.setdefault(column, []).append(token)
    return {column: Line(line.page, tokens) for column, tokens in cells.items()}


class _Spans:
    def __init__(self, boxes: Sequence[Box]) -> None:
        self.starts = sorted(box.x0 for box in boxes)
        self._ends = sorted(box.x1 for box in boxes)

    def across(self, x: float) -> int:
        return bisect_left(self.starts, x) - bisect_left(self._ends, x + JITTER)


def _candidates(left: Box, right: Box, phrases: _Spans, words: _Spans) -> dict[float, float]:
    """The cheapest places for a cut, each just before some word or the next title."""
    starts = {round(x, 1) for x in words.starts if left.x1 - JITTER <= x < right.x0}
    costs = {
        x: COST_OF_CUT_PHRASE * max(phrases.across(x), 0)
        + COST_OF_CUT_WORD * max(words.across(x), 0)
        for x in sorted(start - JITTER for start in (*starts, right.x0))
    }
    return {x: costs[x] for x in sorted(costs, key=costs.__getitem__)[:CANDIDATES]}


def _filled(middles: Sequence[Sequence[float]], start: float, end: float, title: Box) -> float:
    total, centre = 0.0, title.x_mid
    for line in middles:
        first = bisect_left(line, start)
        if first < len(line) and line[first] < end:
            total += 1 - COST_OF_DISTANCE * abs(line[first] - centre)
    return total
