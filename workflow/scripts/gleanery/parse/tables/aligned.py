"""Find the tables that only the alignment of their entries shows. Distances are in font sizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gleanery.model.box import Box
from gleanery.parse.layout.lines import Phrase, Row
from gleanery.parse.layout.paragraphs import Paragraph
from gleanery.parse.patterns import NOTE, caption_label
from gleanery.parse.tables.rows import MIN_PADDING
from gleanery.parse.tables.ruling import Ruling

MAX_ROW_GAP = 2.6
MAX_HEADER_GAP = 1.3
# Rows with this many aligned entries belong together even if they are twice as far apart.
MIN_TELLING_COLUMNS = 3
MAX_LONE_LINES = 3
MIN_COLUMN_WIDTH = 14.0
RULE_REACH = 1.6


@dataclass
class _Stack:
    """Rows of several entries, and the lone lines after the last of them."""

    rows: list[Row]
    box: Box
    lone: list[Phrase]
    is_open: bool = True


def aligned_regions(rows: list[Row], paragraphs: Sequence[Paragraph], ruling: Ruling) -> list[Box]:
    prose = {
        id(line)
        for paragraph in paragraphs
        if _is_running_text(paragraph)
        for line in paragraph.lines
    }
    pieces = [piece for row in rows for piece in _pieces(row, prose)]
    stacks: list[_Stack] = []
    for piece in pieces:
        _stack(piece, id(piece[0]) in prose, stacks)
    lone = [piece[0] for piece in pieces if len(piece) == 1 and id(piece[0]) not in prose]
    for stack in stacks:
        _drop_running_header(stack)
    return [_with_rules(_with_edges(s, lone), s, ruling) for s in stacks if len(s.rows) > 1]


def _is_running_text(paragraph: Paragraph) -> bool:
    first = paragraph.lines[0]
    if caption_label(first.text) or NOTE.match(first.text):
        return True
    runs_on = sum(line.text[0].islower() for line in paragraph.lines[1:])
    is_wide = paragraph.box.width > MIN_COLUMN_WIDTH * first.size
    return paragraph.is_prose and is_wide and (runs_on > 1 or paragraph.box.width > 30 * first.size)


def _pieces(row: Row, prose: set[int]) -> list[Row]:
    pieces: list[Row] = []
    for line in row:
        if id(line) in prose:
            pieces.append([line])
            continue
        if not pieces or id(pieces[-1][-1]) in prose:
            pieces.append([])
        is_stretched = any(len(piece.tokens) == 1 and piece.text.islower() for piece in line.pieces)
        pieces[-1] += [line] if is_stretched or not line.pieces else line.pieces
    return pieces


def _stack(piece: Row, is_prose: bool, stacks: list[_Stack]) -> None:
    box = Box.around(line.box for line in piece)
    for stack in stacks:
        if not stack.is_open or stack.box.x_overlap(box) <= 0:
            continue
        bottom = stack.lone[-1].y1 if stack.lone else stack.box.y1
        is_like = _flush_entries(piece, stack.rows[-1]) >= MIN_TELLING_COLUMNS
        if is_prose or box.y0 - bottom > MAX_ROW_GAP * piece[0].size * (2 if is_like else 1):
            stack.is_open = False
        elif len(piece) == 1:
            stack.lone += piece
            stack.is_open = len(stack.lone) <= MAX_LONE_LINES
            return
        elif any(_share_a_gap(row, piece) for row in stack.rows[-3:]):
            stack.rows.append(piece)
            stack.box = Box.around([stack.box, box, *(line.box for line in stack.lone)])
            stack.lone = []
            return
        else:
            stack.is_open = False
    if len(piece) > 1:
        stacks.append(_Stack([piece], box, []))


def _drop_running_header(stack: _Stack) -> None:
    """A first row that is far off, and reaches beyond the others, belongs to the page."""
    if len(stack.rows) < 3:
        return
    first, *rest = stack.rows
    body = Box.around(line.box for row in rest for line in row)
    size = first[0].size
    is_far = body.y0 - first[0].y1 > MAX_HEADER_GAP * size
    if is_far and len(first) < len(rest[0]) and first[-1].x0 > body.x1 + size:
        stack.rows, stack.box = rest, Box(body.x0, body.y0, body.x1, stack.box.y1)


def _flush_entries(row: Row, other: Row) -> int:
    return sum(any(abs(a.x0 - b.x0) < 1 or abs(a.x1 - b.x1) < 1 for b in other) for a in row)


def _share_a_gap(upper: Row, lower: Row) -> bool:
    return any(
        min(b.x0, d.x0) > max(a.x1, c.x1) for a, b in pairwise(upper) for c, d in pairwise(lower)
    )


def _with_edges(stack: _Stack, lone: list[Phrase]) -> Box:
    """Add a header over the later columns, and the wrapped end of the last row."""
    box = stack.box
    stub = min(row[0].x1 for row in stack.rows)
    for line in reversed(lone):
        is_near = 0 < box.y0 - line.y < (MAX_HEADER_GAP + 0.5) * line.size
        is_flush = abs(line.x0 - box.x0) < 1 and _has_words_over(line, stack.rows[0])
        if is_near and (is_flush or (stub < line.x0 and line.x1 < box.x1 + 2 * line.size)):
            box = Box.around([box, line.box])
    row_gap = min((b[-1].y0 - a[-1].y1 for a, b in pairwise(stack.rows)), default=0)
    for line in stack.lone:
        is_near = line.y0 - box.y1 < 0.45 * line.size
        is_wrapped = line.y0 - box.y1 < row_gap - MIN_PADDING * line.size
        if not is_near or not (line.text[0].islower() or line.x0 > stub or is_wrapped):
            break
        box = Box.around([box, line.box])
    return box


def _has_words_over(line: Phrase, row: Row) -> bool:
    """Headers can stand so close together that they look like one phrase."""
    return all(any(abs(token.box.x0 - entry.x0) < 1 for token in line.tokens) for entry in row)


def _with_rules(box: Box, stack: _Stack, ruling: Ruling) -> Box:
    reach = RULE_REACH * stack.rows[0][0].size
    rules = [
        rule
        for rule in ruling.across
        if box.y0 - reach < rule.y0 < box.y1 + reach
        and rule.x_overlap(box) > 0.9 * box.width
        and rule.width < 1.3 * box.width
    ]
    inner = [Box(r.x0, box.y0, r.x1, box.y1) for r in rules]
    return Box.around([box, *inner])
