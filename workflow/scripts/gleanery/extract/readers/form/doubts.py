"""What in or by a label's place is left unexplained, once its value is read or none is found."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gleanery.extract.geometry.phrase import Token, text_of
from gleanery.extract.readers.form.answers import Placed
from gleanery.extract.readers.form.captions import FARTHEST_ANSWER
from gleanery.extract.readers.form.fitting import Shape, is_filler
from gleanery.extract.readers.form.places import REACH_BELOW, Place
from gleanery.extract.readers.form.ticks import Marks
from gleanery.model.box import Box

HANDWRITING = 2.6  # OCR is sure of much that it misreads in writing this much taller than a label.
UNREAD_INK = "its place holds ink that could not be read"

_NOTE_MARK = re.compile(r"[*†‡]+$")
# Signs that no typist uses, figures or capitals amid small letters, and a letter amid figures.
_GARBLED = re.compile(
    r"[\^~{}\\|<>«»■•]|[a-z]\d+[A-Za-z]|^[^(]*\)\w|[a-z]{2}[A-Z]\b|^(?=.*\d\d)\d*[SOIl]\d*$"
)


def about_blank(place: Place, shape: Shape, marks: Marks) -> str:
    """Why a place that gives no value is not simply empty."""
    if shape.type == "boolean" and marks.misses_box(place):
        return "its box could not be made out"
    if place.runs_on:
        is_question = place.number and place.under and shape.is_free_text
        return f"its label goes on: '{text_of(place.rest)}'" if is_question else ""
    end, step = place.end.box, place.height
    right = min(place.right_end, end.x1 + (FARTHEST_ANSWER if not place.cell else 99) * step)
    rooms = [place.next_cell or Box(end.x1, end.y0 - step / 3, right, end.y1 + step / 3)]
    rooms += [place.room_below] * (place.is_box or place.leaning <= 0)
    if place.is_box or place.has_colon or place.has_line or place.next_cell:
        runs = [*place.along, *(run for row in place.under for run in row)]
        held = [t for run in runs for t in run if any(r.holds_centre_of(t.box) for r in rooms)]
        text = text_of(token for token in held if not is_filler(token))
        is_entry = any(map(str.isdigit, text)) if shape.pattern else shape.type != "text"
        if text and is_entry and not place.captions.lexicon.has("form.nothing", text):
            return f"'{text}' in its place cannot be read as its value"
    blots = (blot for blot in marks.blots if not blot.holds_centre_of(place.hit.box))
    is_inked = any(room.holds_centre_of(blot) for blot in blots for room in rooms)
    return UNREAD_INK if is_inked else ""


def about_value(place: Place, placed: Placed, marks: Marks) -> Iterator[str]:
    scanned = [word for word in placed.value.words if word.origin == "ocr"]
    for word in scanned:
        if _GARBLED.search(word.text) or word.size > HANDWRITING * place.height:
            yield f"OCR may have misread '{word.text}'"
        elif (
            word.text[0] == "l"
            and len(word.text) > 3
            and len(scanned) > 1
            and sum(w.text.islower() for w in scanned) == 1
        ):
            yield f"the l of '{word.text}' may be an I"
    box, step = placed.box, place.height
    left = (
        place.end.box.x1
        if placed.place != "below" and box.x0 < place.end.box.x1 + 9 * step
        else box.x0 - step
    )
    around = Box(left, box.y0, box.x1 + 2 * step, box.y1)
    if scanned and any(around.holds_centre_of(b) and b.height > step / 2 for b in marks.blots):
        yield UNREAD_INK
    if placed.value.amount is None and placed.value.words[-1].text[-1] == ":":
        yield "it may be the next label"
    under = place.sheet.next_line(box)
    is_block = under and abs(under.box.x0 - box.x0) < 1 and box.x0 > place.label.x0 + 2 * step
    if is_block and placed.place == "below" and not place.is_box:
        yield f"'{under.text}' may be more of it"
    yield from _restrictions(place, placed)


def _restrictions(place: Place, placed: Placed) -> Iterator[str]:
    """A note on the value, or one on or by its label that sets a condition."""
    sheet, restricts = place.sheet, place.captions.lexicon.pattern("form.restricting").search
    last = sheet.token(placed.value.words[-1])
    if ((mark := _mark_after(place, last)) and (note := _note(place, mark, last.box))) or (
        (mark := _mark_after(place, place.end)) and restricts(note := _note(place, mark, last.box))
    ):
        yield f"a footnote may restrict it: '{note}'"
    subject = max((token.key for token in place.hit.tokens), key=len)
    for phrase in sheet.between(last.box.y0, last.box.y1 + REACH_BELOW * place.height):
        words = [token for token in phrase.tokens if token.word not in placed.value.words]
        is_remark = (
            len(words) < len(phrase.tokens) and words[-1:] and words[-1].box.x0 > last.box.x0
        )
        is_about_it = any(token.key == subject and token.text.islower() for token in words)
        if (is_remark or is_about_it) and restricts(text := text_of(words)):
            yield f"the words by it may restrict it: '{text}'"


def _mark_after(place: Place, last: Token) -> str:
    reach = Box(
        last.box.x_mid, last.box.y0 - last.size / 2, last.box.x1 + 1.5 * last.size, last.box.y1
    )
    tokens = (t for p in place.sheet.row_of(last.box) for t in p.tokens if t.box.shared_area(reach))
    signs = [match[0] for token in tokens if (match := _NOTE_MARK.search(token.text.rstrip(":")))]
    raised = [
        mark.text.strip("()") for mark in place.sheet.marks if reach.holds_centre_of(mark.box)
    ]
    return next(iter(signs + raised), "")


def _note(place: Place, mark: str, box: Box) -> str:
    """The line further down that starts with a mark, raised or not."""
    sheet = place.sheet
    raised = [one.box for one in sheet.marks if one.text.strip("()") == mark]
    for phrase in sheet.between(box.y1, sheet.box.y1):
        start = phrase.tokens[0].box
        is_marked = any(
            b.y_overlap(start) > 0 and 0 <= start.x0 - b.x_mid < 2 * start.height for b in raised
        )
        if is_marked or re.match(rf"\(?{re.escape(mark)}(?![*\d.])", phrase.text):
            return " ".join(p.text for p in [phrase, *sheet.right_of(phrase.box)[:1]])
    return ""
