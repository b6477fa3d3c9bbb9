"""Where a table really ends: lines and engines often miss a header, or take in the notes."""

import math
from collections.abc import Sequence
from itertools import zip_longest

from gleanery.model.box import Box
from gleanery.model.lexicon import lexicon_of
from gleanery.parse.layout.lines import Row, rows_of, tokens_of
from gleanery.parse.layout.sheet import Token, tokens_in, without
from gleanery.parse.patterns import NOTE, caption_label
from gleanery.parse.tables.columns import columns_of
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.ruling import Ruling, covered

# In font sizes.
MAX_ROW_GAP = 1.4
MAX_TOTAL_GAP = 2.6
MAX_OFF_CENTRE = 0.6
MAX_NOTE_SIZE = 0.92
MAX_NOTE_LINES = 6
MAX_HEADER_LINES = 8

_TOTAL = lexicon_of().pattern("common.total")


def trimmed(tokens: list[Token], box: Box, ruling: Ruling) -> Layout | None:
    """The table in a region, without a caption and notes that the region may hold."""
    rows = rows_of([token for token in tokens if token.upright], ruling.walls)
    if len(rows) < 2:
        return None
    start = 1 if caption_label(_text(rows[0])) and len(rows[0]) <= 2 else 0
    while start < len(rows) - 3 and _is_title(rows[start], box) and max(map(len, rows)) > 2:
        start += 1
    first = max(len(rows) - MAX_NOTE_LINES, start + 2)
    end = next((n for n in range(first, len(rows)) if _are_notes(rows, n, ruling)), len(rows))
    top = rows[start - 1][0].y1 if start else box.y0
    bottom = rows[end][0].y0 if rows[end:] else box.y1
    outside = (token for row in rows[:start] + rows[end:] for token in tokens_of(row))
    return lay_out(without(tokens, outside), Box(box.x0, top, box.x1, bottom), ruling)


def extended(table: Layout, free: Sequence[Token], ruling: Ruling) -> Layout:
    """The table with the header lines above it and the rows below it that fit its columns."""
    box = table.box
    near = tokens_in(free, Box(box.x0 - 2, -math.inf, box.x1 + 2, math.inf))
    rows = rows_of([token for token in near if token.upright], ruling.walls)
    above = _header_above(table, [row for row in reversed(rows) if row[0].y < box.y0])
    below = _rows_below(table, [row for row in rows if row[0].y > box.y1])
    added = [token for row in above + below for token in tokens_of(row)]
    return (lay_out(table.tokens + added, box, ruling) if added else None) or table


def _text(row: Row) -> str:
    return " ".join(phrase.text for phrase in row)


def _is_title(row: Row, box: Box) -> bool:
    """A header is centred over some of the columns, a title over all."""
    line = row[0]
    is_centred = abs(line.box.x_mid - box.x_mid) < MAX_OFF_CENTRE * line.size
    return len(row) == 1 and is_centred and line.x0 > box.x0 + line.size


def _are_notes(rows: list[Row], start: int, ruling: Ruling) -> bool:
    first, before = rows[start][0], rows[start - 1]
    if any(len(row) > 2 or (len(row) == 2 and row[1].is_value) for row in rows[start:]):
        return False
    if NOTE.match(_text(rows[start])) or caption_label(first.text):
        return True
    closing = [rule for rule in ruling.across if before[0].y < rule.y0 < first.y]
    is_closed = covered(closing, first.x0, before[-1].x1) > 0.9
    is_small = first.size < MAX_NOTE_SIZE * max(phrase.size for phrase in before)
    is_long = len(before) > 1 and first.x1 > before[1].x1
    return is_closed and all(len(row) == 1 for row in rows[start:]) and (is_small or is_long)


def _header_above(table: Layout, rows: list[Row]) -> list[Row]:
    first = [slot for slot in table.filled if slot.top == 0 and slot.left]
    if table.columns < 2 or not all(slot.is_value for slot in first):
        return []
    header: list[Row] = []
    reach = table.box.y0
    for row, above in zip_longest(rows[:MAX_HEADER_LINES], rows[1 : MAX_HEADER_LINES + 1]):
        spans = [columns_of(phrase, table.xs) for phrase in row]
        if reach - row[0].y1 > MAX_ROW_GAP * row[0].size or caption_label(row[0].text):
            break
        # The head of the labels may stand midway between two lines of heads.
        has_heads = above and above[-1].x0 > table.xs[1]
        is_midway = has_heads and reach - above[0].y1 < MAX_ROW_GAP * row[0].size
        if spans[0][0] == 0 and (len(spans[0]) > 1 or (len(row) == 1 and header and not is_midway)):
            break
        if _is_title(row, table.box):
            break
        header.append(row)
        reach = row[0].y0
    # A lone label belongs to the table only as the first row under a header.
    return header if any(row[-1].x0 > table.xs[1] for row in header) else []


def _is_total(row: Row, table: Layout) -> bool:
    """It is named so, and has its figures where the last row has."""
    figures = {columns_of(phrase, table.xs)[0] for phrase in row[1:] if phrase.is_value}
    last = {s.left for s in table.filled if s.bottom == table.rows and s.left and s.is_figure}
    return bool(figures) and figures == last and _TOTAL.search(row[0].text) is not None


def _rows_below(table: Layout, rows: list[Row]) -> list[Row]:
    count, reach = 0, table.box.y1
    for number, row in enumerate(rows, start=1):
        spans = [columns_of(phrase, table.xs) for phrase in row]
        # A total may follow an empty row.
        gap = MAX_TOTAL_GAP if number == 1 and _is_total(row, table) else MAX_ROW_GAP
        if row[0].y0 - reach > gap * row[0].size or any(len(span) > 1 for span in spans):
            break
        if caption_label(row[0].text) or NOTE.match(row[0].text):
            break
        overlaps = count == number - 1 > 0 and row[0].y0 < reach
        reach = row[0].y1
        if overlaps or len({span[0] for span in spans}) > max(1, table.columns / 2):
            count = number
    return rows[:count]
