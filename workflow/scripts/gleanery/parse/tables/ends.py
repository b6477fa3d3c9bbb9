"""Which lines at the top and the bottom belong to a table of amounts. Gaps are in font sizes."""

import re

from gleanery.parse.layout.lines import Row, tokens_of
from gleanery.parse.patterns import YEAR, caption_label
from gleanery.parse.tables.amounts import is_amount, is_money
from gleanery.parse.tables.grid import Layout
from gleanery.parse.tables.runs import MIN_PROSE_WORDS, OVERHANG, is_over

MAX_HEADER_GAP = 4.0
MAX_HEADER_LEADING = 1.6
MAX_HEADINGS_BELOW_HEADER = 4
MAX_HEADER_LINES = 7
# Text this far from the next line is no part of the same cell.
MIN_APART = 0.8
MAX_WRAP_GAP = 0.5

_LONG_NUMBER = re.compile(r"\d{5}|\d{3}[ -]\d{3,4}[ -]\d")


def lines_before(rows: list[Row], table: Layout) -> list[Row]:
    """Those of its own lines that stand apart above a header, and not over the amounts."""
    left = _left_of_amounts(table)
    first = next(
        (n for n, row in enumerate(rows) if is_over(row[-1], left) and not _is_title(row, left)), 0
    )
    if not first or len(rows[first]) < 2 or _is_data(rows[first]):
        return []
    has_data = any(_is_data(row) or ": " in row[0].text for row in rows[:first])
    return rows[:first] if has_data and _gap(rows[first - 1], rows[first]) > MAX_WRAP_GAP else []


def headers_after_prose(rows: list[Row], table: Layout) -> list[int]:
    """The numbers of its lines that stand over the amounts, just after the end of a sentence."""
    left = _left_of_amounts(table)
    return [
        n
        for n, row in enumerate(rows)
        if n
        and (len(rows[n - 1]) == 1 and rows[n - 1][0].text.endswith((":", ".")))
        and any(len(above[0].tokens) >= MIN_PROSE_WORDS for above in rows[max(n - 2, 0) : n])
        and is_over(row[-1], left)
        and not (_is_title(row, left) or any(is_amount(phrase.text) for phrase in row))
    ]


def lines_after(rows: list[Row], table: Layout) -> list[Row]:
    """Those of its own lines that stand apart under the last amount."""
    end = len(rows)
    while end > 1 and len(rows[end - 1]) == 1 and rows[end - 1][0].x0 < table.xs[1]:
        end -= 1
    apart = (n for n in range(max(end, 1), len(rows)) if _gap(rows[n - 1], rows[n]) > MIN_APART)
    return rows[next(apart, len(rows)) :]


def wrapped_among(below: list[Row], table: Layout) -> list[Row]:
    """The lines under a table that go on with a text of its last row."""
    texts = (s for s in table.filled if s.top == table.rows - 1 and s.left and not s.is_value)
    start = below[0][0].x0 if below else 0
    lines = [slot.phrases[-1:] for slot in texts if abs(slot.phrases[-1].x0 - start) < 1][:1]
    for row in below if lines else ():
        if len(row) > 1 or abs(row[0].x0 - start) >= 1 or _gap(lines[-1], row) > MAX_WRAP_GAP:
            break
        lines.append(row)
    return lines[1:]


def header_among(above: list[Row], table: Layout) -> list[Row]:
    """Of the lines above a table, the nearest first: those up to the top of its header."""
    left, body = _left_of_amounts(table), table.amount_rows[0][0].top
    if any(slot.left and slot.top < body for slot in table.filled):
        if above and _tops_header(above[0], table, left):
            return above[:1]
        tops = [table.box.y0, *(row[0].y0 for row in above[:MAX_HEADER_LINES])]
        close = (_goes_on_in_header(row, top, left) for row, top in zip(above, tops, strict=False))
        return above[: [*close, False].index(False)]
    count, reach = 0, table.box.y0
    for number, row in enumerate(above[: MAX_HEADER_LINES + MAX_HEADINGS_BELOW_HEADER], start=1):
        last = row[-1]
        is_header = is_over(last, left) and not _is_title(row, left) and not _is_data(row)
        is_long = len(row[0].tokens) >= MIN_PROSE_WORDS and row[0].x1 > left
        is_near = reach - last.y1 < (MAX_HEADER_LEADING if count else MAX_HEADER_GAP) * last.size
        is_passed = count or number > MAX_HEADINGS_BELOW_HEADER
        if not is_near or is_long or caption_label(row[0].text) or (is_passed and not is_header):
            break
        count, reach = number if is_header else count, last.y0
    return above[:count]


def _tops_header(row: Row, table: Layout, left: float) -> bool:
    """Whether the line just above a header has years, or a short head over its years."""
    if table.box.y0 - row[-1].y1 > MAX_HEADER_LEADING * row[-1].size or _is_data(row):
        return False
    over = [phrase for phrase in row if phrase.x1 > left and (phrase is row[-1] or phrase.is_value)]
    if over and all(YEAR.fullmatch(phrase.text) for phrase in over):
        return True
    is_clear = row[0].x0 > left - OVERHANG * row[0].size and row[-1].x1 < table.box.x1
    years = sum(bool(YEAR.fullmatch(slot.text)) for slot in table.filled if slot.top < 2)
    return is_clear and years > 1 and len(tokens_of(row)) < MIN_PROSE_WORDS


def _goes_on_in_header(row: Row, top: float, left: float) -> bool:
    """Short heads side by side, just above the others. A unit may stand over the labels."""
    heads = [phrase for phrase in row if phrase is not row[0] or is_over(phrase, left)]
    are_short = all(is_over(p, left) and len(p.tokens) < MIN_PROSE_WORDS for p in heads)
    is_close = top - row[-1].y1 < MIN_APART * row[-1].size
    is_clear = not _is_data(row) and len(row[0].tokens) < MIN_PROSE_WORDS
    return len(heads) > 1 and are_short and is_close and is_clear


def _left_of_amounts(table: Layout) -> float:
    slots = (s for row in table.amount_rows for s in row if s.left and is_amount(s.text))
    return min(phrase.x0 for slot in slots for phrase in slot.phrases)


def _gap(upper: Row, lower: Row) -> float:
    return (lower[0].y0 - upper[0].y1) / lower[0].size


def _is_title(row: Row, left: float) -> bool:
    return len(row) == 1 and row[0].x0 < left - OVERHANG * row[0].size


def _is_data(row: Row) -> bool:
    """Amounts, a postcode or the number of an account, or a label with its value."""
    is_pair = len(row) > 1 and row[-2].text.endswith(":") and any(map(str.isalpha, row[-1].text))
    return is_pair or any(is_money(p.text) or _LONG_NUMBER.search(p.text) for p in row)
