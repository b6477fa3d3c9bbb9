"""Find the entries of a table of contents: titles that lead to rising page numbers."""

import math
import re
from itertools import pairwise

from gleanery.parse.layout.clusters import distinct
from gleanery.parse.layout.lines import Phrase, Row, tokens_of
from gleanery.parse.patterns import SECTION_NUMBER, caption_label, is_contents_title, is_number

MIN_ENTRIES = 4
MIN_RISING_SHARE = 0.8
EDGE_SLACK = 8.0
MAX_LINES_BETWEEN = 4
# In font sizes: between two entries, and where the second has the lower number.
MAX_GAP, MAX_GAP_AT_FALL = 10.0, 3.0

_PAGE = re.compile(r"(.*[.…]{3})?(?:(\d{1,4})|[ivx]{1,5}|[IVX]{1,5})")
_DASHED = re.compile(r"[-–] ?(\w{1,5}) ?[-–]$")


def contents_lines(rows: list[Row]) -> list[Phrase]:
    """Each line of the contents as one phrase, column by column."""
    ends = [(row, n) for row in rows for n, line in enumerate(row) if _ends_entry(row, n)]
    if len(ends) < MIN_ENTRIES:
        return []
    has_title = any(is_contents_title(line.text) for row in rows for line in row)
    lines: list[Phrase] = []
    left = 0.0
    for edge in distinct((row[n].x1 for row, n in ends), EDGE_SLACK):
        entries = [
            Phrase(tokens_of(line for line in row[: n + 1] if line.x1 > left))
            for row, n in ends
            if abs(row[n].x1 - edge) <= 2 * EDGE_SLACK and row[n].x1 > left
        ]
        right = edge + 2 * EDGE_SLACK
        column = [own for row in rows if (own := [n for n in row if left < n.x1 <= right])]
        runs = _runs(entries, column)
        if any(_are_contents(run, has_title) for run in runs):
            for run in runs:
                if _are_contents(run, has_title) or all(map(_is_marked, run)):
                    top, bottom = run[0].y0, run[-1].y1
                    within = ([n for n in row if top < n.y < bottom] for row in column)
                    lines += [Phrase(tokens_of(row)) for row in within if row]
            left = right
    return lines


def _runs(entries: list[Phrase], rows: list[Row]) -> list[list[Phrase]]:
    """A footer, or a table further down, may end in a number at the same edge."""
    runs = [entries[:1]]
    for upper, lower in pairwise(entries):
        between = sum(upper.y1 < row[0].y < lower.y0 for row in rows)
        gap = (lower.y0 - upper.y1) / upper.size
        falls = (page_of(lower.text) or math.inf) < (page_of(upper.text) or 0)
        if between > MAX_LINES_BETWEEN or gap > (MAX_GAP_AT_FALL if falls else MAX_GAP):
            runs.append([])
        runs[-1].append(lower)
    return runs


def page_of(entry: str) -> int | None:
    """The page that an entry points at, unless it is a Roman one."""
    match = _page_at_end(entry)
    return int(match[2]) if match and match[2] else None


def _page_at_end(text: str) -> re.Match[str] | None:
    if text[-1] in "-–":
        text = _DASHED.sub(r" \1", text)
    return _PAGE.fullmatch(text.rpartition(" ")[2])


def _is_led(line: Phrase) -> bool:
    return "...." in line.text or "……" in line.text or ". . ." in line.text


def _ends_entry(row: Row, position: int) -> bool:
    line = row[position]
    if not _page_at_end(line.text):
        return False
    if position + 1 < len(row) and row[position + 1].is_value:
        return False
    if (len(line.tokens) > 1 or _is_led(line)) and not _DASHED.match(line.text):
        return _is_led(line) or line.tokens[-1].box.x0 - line.tokens[-2].box.x1 > 0.7 * line.size
    return position > 0 and not is_number(row[position - 1].text)


def _are_contents(entries: list[Phrase], has_title: bool) -> bool:
    pages = [page for entry in entries if (page := page_of(entry.text)) is not None]
    rising = sum(a <= b for a, b in pairwise(pages))
    if len(pages) < MIN_ENTRIES or rising < MIN_RISING_SHARE * (len(pages) - 1):
        return False
    return has_title or sum(map(_is_marked, entries)) > len(entries) / 2


def _is_marked(entry: Phrase) -> bool:
    is_numbered = any(
        "." in token.text[:-1] and SECTION_NUMBER.fullmatch(token.text.rstrip(":"))
        for token in entry.tokens[:2]
    )
    return is_numbered or _is_led(entry) or bool(caption_label(entry.text))
