"""Labels of several rows, in a column before the rows' own. Distances are in font sizes."""

from itertools import pairwise

from gleanery.parse.layout.lines import Phrase
from gleanery.parse.patterns import YEAR
from gleanery.parse.tables.rows import MAX_LEADING, MIN_PADDING, Line, body_rows
from gleanery.parse.tables.slot import Slot

MIN_ROWS = 4
MAX_LABELLED_SHARE = 0.6
LEVEL = 0.25
MAX_OFF_CENTRE = 0.35

_Label = list[Phrase]


def grouped_rows(
    lines: list[Line], borders: list[float], first: int, *, is_boxed: bool
) -> tuple[list[list[Line]], list[Slot]] | None:
    """The rows of the lines from `first` on, and their groups' labels, if those lie across rows."""
    # Without a header, the first rows may end a group that began before them.
    if any(line.is_data for line in lines[:first]):
        return None
    lines = lines[first:]
    valued = [line for line in lines if line.values - {1}]
    named = sum(1 in line.cells and 1 not in line.values for line in lines)
    if len(valued) < MIN_ROWS or named < len(valued) - 2:
        return None
    labels = _labels(lines, min(b.phrases[-1].y - a.phrases[-1].y for a, b in pairwise(valued)))
    if not 0 < len(labels) <= MAX_LABELLED_SHARE * len(valued) or any(map(_is_figure, labels)):
        return None
    rest = [_without_label(line) for line in lines if line.cells.keys() != {0}]
    rows = body_rows(rest, borders[1:], is_boxed=is_boxed)
    runs = _at_tops(labels, rows)
    if runs and all(len(label) == 1 for label in labels):
        return None
    if not (runs := runs or _centred(labels, rows)):
        return None
    return rows, [
        Slot(first + run.start, first + run.stop, 0, 1, label)
        for label, run in zip(labels, runs, strict=True)
    ]


def _labels(lines: list[Line], row_pitch: float) -> list[_Label]:
    """The lines of one label stand closer than rows do."""
    labels: list[_Label] = []
    for phrase in (line.cells[0] for line in lines if 0 in line.cells):
        last = labels[-1][-1] if labels else None
        if last and phrase.y0 - last.y1 < MAX_LEADING * phrase.size:
            is_closer = phrase.y - last.y < row_pitch - MIN_PADDING * phrase.size / 2
            if is_closer or last.text.endswith("-"):
                labels[-1].append(phrase)
                continue
        labels.append([phrase])
    return labels


def _is_figure(label: _Label) -> bool:
    return label[0].is_value and not YEAR.fullmatch(label[0].text)


def _without_label(line: Line) -> Line:
    own = {token.index for token in line.cells[0].tokens} if 0 in line.cells else set()
    phrases = [phrase for phrase in line.phrases if phrase.tokens[0].index not in own]
    return Line(phrases, line.band, {c - 1: phrase for c, phrase in line.cells.items() if c})


def _at_tops(labels: list[_Label], rows: list[list[Line]]) -> list[range]:
    """The row that each label begins in. How far down it holds, the page leaves open."""
    tops = [row[0].phrases[0].y for row in rows]
    firsts = [label[0] for label in labels]
    level = [n for own in firsts for n, y in enumerate(tops) if abs(y - own.y) < LEVEL * own.size]
    is_each = len(set(level)) == len(level) == len(labels) and level[0] == 0
    return [range(n, n + 1) for n in level] if is_each else []


def _centred(labels: list[_Label], rows: list[list[Line]]) -> list[range]:
    """The rows that each label stands in the middle of. A last one may be left, for a total."""
    runs, start = [], 0
    for label in labels:
        middle = label[0].y0 + label[-1].y1
        offsets = {
            stop: abs(rows[start][0].top + rows[stop - 1][-1].bottom - middle) / 2
            for stop in range(start + 1, len(rows) + 1)
        }
        stop = min(offsets, key=offsets.__getitem__, default=None)
        if stop is None or offsets[stop] > MAX_OFF_CENTRE * label[0].size:
            return []
        runs.append(range(start, stop))
        start = stop
    return runs if start >= len(rows) - 1 else []
