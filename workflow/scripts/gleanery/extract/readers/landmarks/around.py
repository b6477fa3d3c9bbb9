"""The words beside, under and above some words on a page."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from gleanery.extract.geometry.phrase import Phrase, Token, box_of, rows_of, same_row, same_style
from gleanery.extract.geometry.sheet import Sheet
from gleanery.model.box import Box
from gleanery.model.lexicon import lexicon_of

Run = list[Token]

# Distances are in heights of a line.
REACH_SIDEWAYS, REACH_DOWN, INDENT = 25.0, 3.0, 5.0
OFF_THE_LINE, WRAP_GAP, WRAP_GAP_SCANNED, FLUSH = 0.95, 0.65, 0.95, 0.7
SENTENCE_PITCH = 1.6
LONGEST_LABEL = 6  # Words.
PLACES_KEPT = 4096  # Learning tries many landmarks on the same words.
SAME_SIZE, SAME_SIZE_SCANNED = 0.06, 0.3


@lru_cache(maxsize=PLACES_KEPT)
def rightwards(sheet: Sheet, box: Box) -> list[Run]:
    """A typist may miss the line, and a label may be centred on a value of two."""
    step = box.height
    in_row = [p for p in sheet.right_of(box) if p.box.x0 > box.x_mid]
    end = min((p.box.x0 for p in in_row if _is_worded(p.tokens)), default=sheet.box.x1)
    stray = [
        phrase
        for phrase in sheet.between(
            box.y_mid - OFF_THE_LINE * step, box.y_mid + OFF_THE_LINE * step
        )
        if box.x1 - step / 2 < phrase.box.x0 and phrase.box.x1 < end and phrase not in in_row
        if not is_label(phrase.tokens) and not _has_left_neighbour(sheet, phrase, box)
    ]
    nearest = rows_of(stray)[0] if stray else []
    return [phrase.tokens for phrase in sorted([*nearest, *in_row], key=lambda p: p.box.x0)]


def leftwards(sheet: Sheet, box: Box) -> list[Run]:
    return [p.tokens for p in reversed(sheet.row_of(box)) if p.box.x1 < box.x0 + box.height / 2]


@lru_cache(maxsize=PLACES_KEPT)
def column_of(sheet: Sheet, box: Box) -> tuple[float, float]:
    """The room that some words have on their line, between their neighbours."""
    tokens = [t for phrase in sheet.row_of(box) for t in phrase.tokens if t.key]
    lefts = [t.box.x1 for t in tokens if t.box.x1 < box.x0 + 1]
    rights = [t.box.x0 for t in tokens if t.box.x0 > box.x1 - 1]
    lefts += sheet.walls_between(0, box.x0, box.y_mid)
    rights += sheet.walls_between(box.x1, sheet.box.x1, box.y_mid)
    return max(lefts, default=0), min(rights, default=sheet.box.x1)


def vertically(sheet: Sheet, box: Box, reach: float, *, up: bool = False) -> Iterator[Run]:
    """The nearest words of each line under some words, or above them, in the room of those."""
    left, right = column_of(sheet, box)
    edge = box
    for phrase in _stacked(sheet, box, up):
        if -phrase.box.y_overlap(edge) > reach * box.height:
            return
        if run := _clipped(phrase, box, left, right):
            yield run
        edge = phrase.box


@lru_cache(maxsize=PLACES_KEPT)
def _stacked(sheet: Sheet, box: Box, up: bool) -> list[Phrase]:
    left, step = box.x0 - box.height, box.height
    right = min(column_of(sheet, box)[1], box.x1 + INDENT * step) - 1
    beyond = sheet.between(0, box.y0) if up else sheet.between(box.y1, sheet.box.y1)
    rows = rows_of(
        p for p in beyond if p.box.x1 > left and p.box.x0 < right and _is_worded(p.tokens)
    )
    return [
        max(row, key=lambda one: (one.box.x_overlap(box) > 0, -abs(one.box.x0 - box.x0)))
        for row in (reversed(rows) if up else rows)
    ]


def _clipped(phrase: Phrase, head: Box, left: float, right: float) -> Run:
    """The cells of narrow columns may touch, and then start where their headers do."""
    starts = [token.box.x0 for token in phrase.tokens]
    slack = head.height / 4
    first = next((n for n, x in enumerate(starts) if abs(x - head.x0) < slack), 0)
    end = next((n for n, x in enumerate(starts) if n > first and abs(x - right) < slack), None)
    return phrase.tokens[first if starts[0] < left else 0 : end]


def wrapped(sheet: Sheet, run: Run, label: Box | None) -> Iterator[Run]:
    """The lines into which a text goes on. One that has a label of its own is another value."""
    start = box = box_of(run)
    most_gap = WRAP_GAP_SCANNED if sheet.is_scan else WRAP_GAP
    while line := sheet.next_line(box, most_gap + 1):
        step, first = box.height, line.tokens[0]
        is_flush = abs(line.box.x0 - start.x0) < FLUSH * step
        is_centred = abs(line.box.x_mid - start.x_mid) < FLUSH * step
        is_ruled_off = sheet.floors_between(box.y_mid, line.box.y_mid, first.box.x_mid)
        tolerance = SAME_SIZE_SCANNED if sheet.is_scan else SAME_SIZE
        is_alike = abs(line.size - run[-1].size) <= tolerance * line.size
        if (
            not (is_flush or is_centred)
            or not (is_alike and first.word.bold == run[-1].word.bold)
            or line.box.y0 - box.y1 > most_gap * step
            or is_ruled_off
            or is_label(line.tokens)
            or _has_own_label(sheet, line, label)
        ):
            return
        yield line.tokens
        box = line.box


def running_on(sheet: Sheet, phrase: Phrase) -> Iterator[Run]:
    """The next lines of a paragraph."""
    box = phrase.box
    while line := sheet.next_line(box, SENTENCE_PITCH):
        yield line.tokens
        box = line.box


def is_label(run: Run) -> bool:
    """Words before a colon, or a colon after them."""
    for token in run[:LONGEST_LABEL]:
        if token.text.endswith(":") and token.text[:-1].lower() not in ("http", "https"):
            return token is not run[0] or bool(token.key)
    return False


def is_like_label(run: Run, label: Token) -> bool:
    """Set like a label, and made of the words that labels are made of."""
    if len(run) > LONGEST_LABEL or not same_style(run[0], label):
        return False
    words = lexicon_of()
    kinds = ("form.nouns", "form.modifiers", "form.joiners")
    return words.has("form.nouns", run[-1].text) and all(
        any(words.has(kind, token.text) for kind in kinds) for token in run
    )


def _has_own_label(sheet: Sheet, line: Phrase, label: Box | None) -> bool:
    after = sheet.right_of(line.box)[:1]
    if after and after[0].text.startswith(":"):
        return True
    if label is None:
        return False
    lefts = [p for p in sheet.row_of(line.box) if p.box.x1 <= line.box.x0 + 1]
    # A label may wrap too, or be centred on its value.
    others = (p for p in lefts if p.box.x1 > label.x0 and not p.box.holds_centre_of(label))
    return any(not p.text[0].islower() and p.text[0] != "(" for p in others)


def _has_left_neighbour(sheet: Sheet, phrase: Phrase, label: Box) -> bool:
    return any(
        other.box.x0 < phrase.box.x0 and other.box.x1 > label.x0 and not same_row(other.box, label)
        for other in sheet.row_of(phrase.box)
    )


def _is_worded(run: Run) -> bool:
    return any(token.key for token in run)
