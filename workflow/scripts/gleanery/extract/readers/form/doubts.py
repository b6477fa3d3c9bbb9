"""What in or by a label's place is left unexplained, once its value is read or none is found."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from gleanery.extract.geometry.phrase import Token, key_of, text_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.answers import Placed
from gleanery.extract.readers.form.captions import FARTHEST_ANSWER, has_figures
from gleanery.extract.readers.form.fitting import Shape, is_filler
from gleanery.extract.readers.form.places import REACH_BELOW, Place
from gleanery.extract.readers.form.ticks import Marks
from gleanery.model.box import Box
from gleanery.model.document import Word

# Times the height of print. OCR is sure, or nearly so, of much handwriting that it misreads.
HANDWRITING, LARGE, SURE = 2.6, 1.4, 0.9
MISREAD = "OCR may have misread"
UNREAD_INK = "its place holds ink that could not be read"

_NOTE_MARK = re.compile(r"[*†‡]+$")
# Signs that no typist uses, figures or capitals amid small letters, a letter amid figures, and
# an `l` that stands for the only vowel.
_GARBLED = re.compile(
    r"[\^~{}\\|<>«»■•]|[a-z]\d+[A-Za-z]|^[^(]*\)\w|[a-z]{2}[A-Z]\b|^(?=.*\d\d)\d*[SOIl]\d*$"
    r"|[bcdfgkpt]l[bcdfgkmnpt]"
)


def about_blank(place: Place, shape: Shape, marks: Marks) -> str:
    """Why a place that gives no value is not simply empty."""
    if shape.type == "boolean" and marks.misses_box(place):
        return "its box could not be made out"
    if place.runs_on and not has_figures(place.rest):
        is_question = place.number and place.under and shape.is_free_text
        return f"its label goes on: '{text_of(place.rest)}'" if is_question else ""
    end, step = place.end.box, place.height
    right = place.right_end if place.cell else min(place.right_end, end.x1 + FARTHEST_ANSWER * step)
    rooms = [place.next_cell or Box(end.x1, end.y0 - step / 3, right, end.y1 + step / 3)]
    rooms += [place.room_below] * (place.leaning <= 0 or (place.has_colon and not place.has_line))

    def is_in_place(box: Box) -> bool:
        return any(room.holds_centre_of(box) for room in rooms)

    runs = [*place.along, *(run for row in place.under for run in row)]
    text = text_of(t for run in runs for t in run if is_in_place(t.box) and not is_filler(t))
    is_marked_out = place.is_box or place.has_colon or place.has_line or place.next_cell
    # What follows an empty typed line is print.
    text *= not (shape.is_free_text and place.has_line)
    is_entry = any(map(str.isdigit, text)) if shape.pattern else text
    if is_marked_out and is_entry and not place.captions.lexicon.has("form.nothing", text):
        return f"'{text}' in its place cannot be read as its value"
    first = next((run for row in place.under[:1] for run in row), [])
    if first and place.sheet.is_scan and first[0].box.x0 < place.label.x1 and shape.is_free_text:
        return f"'{text_of(first)}' under its label may be its value"
    if place.cell and not place.is_box and not place.next_cell:
        # In a grid of one type, with words on both sides, one of them is no label.
        beside, under = place.captions.beside(place.hit.phrase), place.sheet.next_line(end, 1.5)
        plain = [p for p in (beside, under) if p and not place.captions.starts(p)]
        if beside and under and any(map(place.is_like_label, plain)):
            return f"'{plain[0].text}' may be its value or the next label"
    blots = (blot for blot in marks.blots if not blot.holds_centre_of(place.hit.box))
    return UNREAD_INK if any(map(is_in_place, blots)) else ""


def about_value(place: Place, placed: Placed, marks: Marks) -> Iterator[str]:
    if any(word.origin == "ocr" for word in placed.value.words):
        yield from _misreadings(place, placed, marks)
    if placed.value.identity == key_of(" ".join(word.text for word in placed.value.words)):
        yield from _open_ends(place, placed)
    yield from _restrictions(place, placed)


def misread_among(words: Sequence[Word], sheet: Sheet, label_height: float) -> Iterator[str]:
    usual = min(label_height, median(phrase.box.height for phrase in sheet.phrases))
    small = [word.text for word in words if word.text.islower()]
    for word in words:
        # Among capitalised words, a lone l may be an I.
        is_i = len(words) > 1 and small == [word.text] and re.match(r"l\w{3}", word.text)
        is_written = word.size > (HANDWRITING if word.confidence >= SURE else LARGE) * usual
        if is_i or is_written or _GARBLED.search(word.text):
            yield f"{MISREAD} '{word.text}'"


def _misreadings(place: Place, placed: Placed, marks: Marks) -> Iterator[str]:
    box, step = placed.box, place.height
    yield from misread_among(placed.value.words, place.sheet, step)
    top = min(place.label.y1, box.y0) if placed.place == "below" else box.y0
    around = Box(box.x0 - 2 * step, top, box.x1 + 2 * step, box.y1)
    if any(around.holds_centre_of(blot) and blot.height > step / 2 for blot in marks.blots):
        yield UNREAD_INK


def _open_ends(place: Place, placed: Placed) -> Iterator[str]:
    """Signs that a text is cut short, or has run into the next caption."""
    words, box, step = placed.value.words, placed.box, place.height
    under, further = (place.sheet.next_line(box, reach) for reach in (1, REACH_BELOW))
    is_indented = (
        placed.place == "below" and not place.is_box and box.x0 > place.label.x0 + 2 * step
    )
    last = words[-1].text
    is_open = last[-1] == "," or (
        last.islower() and place.captions.lexicon.has("form.joiners", last)
    )
    if further and (is_open or (under and is_indented and abs(under.box.x0 - box.x0) < 1)):
        yield f"'{further.text}' may be more of it"
    for before, word in pairwise([words[0], *words]):
        is_apart = before.text[-1].isdigit() and word.box.x0 - before.box.x1 > 1.2 * step
        if (word is words[-1] and word.text[-1] == ":") or (is_apart and word.text[0].isupper()):
            yield f"'{word.text}' may start the next label"


def _restrictions(place: Place, placed: Placed) -> Iterator[str]:
    """A note on the value, or one on or by its label that sets a condition."""
    sheet, restricts = place.sheet, place.captions.lexicon.pattern("form.restricting").search
    last = sheet.token(placed.value.words[-1])
    for marked in (last, place.end):
        note = (mark := _mark_after(place, marked)) and _note(place, mark, last.box)
        if note and (marked is last or restricts(note)):
            yield f"a footnote may restrict it: '{note}'"
    subject = max((token.key for token in place.hit.tokens), key=len)
    for phrase in sheet.between(last.box.y0, last.box.y1 + REACH_BELOW * place.height):
        words = [token for token in phrase.tokens if token.word not in placed.value.words]
        is_remark = 0 < len(words) < len(phrase.tokens) and words[-1].box.x0 > last.box.x0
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
