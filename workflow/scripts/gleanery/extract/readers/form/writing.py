"""Words of free text in a place. No type says where they end, so their setting must."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gleanery.extract.geometry.phrase import Token, box_of, same_style
from gleanery.extract.readers.form.captions import is_in_line
from gleanery.extract.readers.form.places import Place, Run

# In heights of the text.
WIDEST_GAP, WIDEST_LEADING, WIDEST_LEADING_IN_BOX = 2.2, 0.75, 1.6
FULL_LINE, SLIVER = 25.0, 0.1


def written_along(place: Place) -> list[Run]:
    """The lines of the text that starts on the label's line, or above it, or in the next cell."""
    if place.above:
        return [line for line in [_joined(place, place.above)] if line]
    if not any(token.key for token in place.rest) and (rows := place.rows_beside()):
        return [line for row in rows if (line := _joined(place, row, gap=99))]
    limit = (place.next_cell or place.cell or place.sheet.box).x1
    runs = [run for run in place.along if run[0].box.x0 < limit]
    is_on_line = place.line and all(run[0].box.x0 < place.line.x1 for run in runs)
    first = _joined(place, runs, gap=99 if is_on_line else WIDEST_GAP)
    return (
        [*reversed([*_grown(place, first, -1)]), first, *_grown(place, first, 1)] if first else []
    )


def written_under(place: Place) -> list[Run]:
    """The lines of the text under the label. Outside a box it starts right there."""
    for row in place.under if not place.has_line else ():
        if first := _joined(place, row, gap=99 if place.cell and place.is_box else WIDEST_GAP):
            is_aside = (
                first[0].box.x0 > place.label.x1 + WIDEST_GAP * (1 + place.has_colon) * place.height
            )
            return [] if is_aside and not place.is_box else [first, *_grown(place, first, 1)]
    return []


def _joined(place: Place, runs: Sequence[Run], gap: float = WIDEST_GAP) -> Run:
    """Runs that follow each other closely, until the type changes back to the label's."""
    line: Run = []
    tokens = [token for run in runs for token in run]
    for before, token in pairwise([*tokens[:1], *tokens]):
        # The sentence around a typed line goes on after it.
        is_after_line = "__" in before.text and token.box.x0 > before.box.x1
        if is_after_line and (
            token.text[0] == "(" or (token.text.isalpha() and token.text.islower())
        ):
            break
        if _is_leader(token):
            continue
        if (
            line
            and token.box.x0 - line[-1].box.x1
            > (gap if _is_sure(token) else min(gap, len(token.text) + 0.2)) * token.size
        ):
            break
        if line and token.key and _is_print(place, token, line):
            break
        if line or token.key or token.text in "(+<>$€£":
            line.append(token)
    while line and not line[-1].key and line[-1].text not in ")%+$€£":
        line.pop()
    return line if any(token.key for token in line) else []


def _is_leader(token: Token) -> bool:
    """OCR reads the edge of a sheet as a `1`."""
    is_sliver = token.word.origin == "ocr" and token.box.width < SLIVER * token.size
    return is_sliver if token.key else bool(re.match(r"[._…]{2}|_|\|", token.text))


def _is_sure(token: Token) -> bool:
    """OCR makes a letter or two of any speck or stamp."""
    return token.word.origin == "text" or len(token.key) > 2


def _is_print(place: Place, token: Token, line: Run) -> bool:
    label = place.hit.tokens[-1]
    first = next((word for word in line if word.key), label)
    return token.word.origin == "text" and same_style(token, label) and not same_style(first, label)


def _grown(place: Place, first: Run, way: int) -> Iterator[Run]:
    """The lines that a text wraps into. Upwards only where the label stands at its middle."""
    lines: list[Run] = []
    last = first
    while (line := _next_line(place, first, last, way)) is not None:
        if not line or line in lines:
            lines *= way > 0
            break
        lines.append(last := line)
    return iter(lines)


def _next_line(place: Place, first: Run, last: Run, way: int) -> Run | None:
    """Empty where the next line belongs to another label, and None where there is none."""
    sheet, box, start, label = place.sheet, box_of(last), box_of(first), place.label
    height = min(box.height, start.height)
    in_box = place.is_box and way > 0 and place.room_below.y1 > box.y1
    is_spacious = in_box or (way > 0 and box.width > FULL_LINE * height)
    reach = (0.5 + (WIDEST_LEADING_IN_BOX if is_spacious else WIDEST_LEADING)) * height
    top, bottom = (box.y1, box.y1 + reach) if way > 0 else (box.y0 - reach, box.y0)
    near = [p for p in sheet.between(top, bottom) if p.box.x_overlap(box) > 0]
    if not near or (way < 0 and start.y_mid > label.y1):
        return None
    nearest = near[0 if way > 0 else -1]
    row = [p for p in sheet.row_of(nearest.box) if p.box.x1 > min(label.x0, start.x0)]
    if not (row := [p for p in row if way * (p.box.y_mid - box.y_mid) > height / 2]):
        return None
    lead, word = row[0], next(token for token in first if token.key)
    is_flush = abs(lead.box.x0 - start.x0) < 1.5 * height
    is_full = box.x1 > place.right_end - FULL_LINE / 3 * height
    may_shift = (in_box and start.y_mid > label.y1) or (is_full and (in_box or place.has_line))
    if place.is_caption_under(lead) or (lead.box.x0 < start.x0 and not (is_flush or may_shift)):
        return []
    # A wrapped line follows more closely than the text did its label.
    is_apart = lead.box.y0 - box.y1 > start.y0 - label.y1 - 1 and not in_box
    if is_apart and place.is_like_label(lead) and is_in_line(lead, place.hit.phrase):
        return []
    upper, lower = sorted((box.y_mid, lead.box.y_mid))
    is_ruled_off = sheet.floors_between(upper, lower, box.x_mid)
    is_prose = lead.box.width > max(FULL_LINE * height, 3 * box.width) and not in_box
    if is_prose or lead.box.x0 < min(label.x0, start.x0) - 3 * height:
        return None
    if (is_ruled_off and not place.has_line) or not _is_alike(word, lead.tokens[0]):
        return None
    if not is_flush and (way < 0 or lead.box.x0 > box.x1 or not may_shift):
        return None
    limit = place.cell.x1 if place.cell else sheet.box.x1
    free = [p for p in row if p.box.x0 < limit and not place.captions.starts(p)]
    return _joined(place, [place.captions.entry(phrase.tokens) for phrase in free]) or None


def _is_alike(a: Token, b: Token) -> bool:
    return same_style(a, b) if a.word.origin == "text" else 2 / 3 < a.size / (b.size or 1) < 3 / 2
