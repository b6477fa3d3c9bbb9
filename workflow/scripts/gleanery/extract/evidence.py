"""Turn the words that a reader points at into evidence."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Origin, Word
from gleanery.model.record import Evidence

# In heights of a line. Across a wider gap there may be characters that were not pointed at.
WIDEST_SPACE = 0.8
# Widths of characters in ems, near enough for any text face.
NARROW, ORDINARY, WIDE = 0.29, 0.54, 0.84
CAPITAL = 0.68


def evidence_of(
    page: int, words: Iterable[Word], *, role: str = "value", place: str = ""
) -> list[Evidence]:
    """One piece of evidence for each run of words on a line. Give them in reading order."""
    return [_piece(page, run, role, place) for run in _runs(words)]


def _piece(page: int, run: list[Word], role: str, place: str) -> Evidence:
    if len(run) == 1:
        word = run[0]
        return Evidence(page, word.box, word.text, word.origin, role, place, word.confidence)
    box = Box.around([word.box for word in run])
    text = " ".join([word.text for word in run])
    origin: Origin = next((word.origin for word in run if word.origin != "text"), "text")
    return Evidence(page, box, text, origin, role, place, min([word.confidence for word in run]))


def words_in_span(words: Sequence[Word], start: int, end: int) -> list[Word]:
    """The words, and parts of words, at `[start:end]` of their texts joined by single spaces."""
    found, offset = [], 0
    for word in words:
        first, last = max(start - offset, 0), min(end - offset, len(word.text))
        if first < last:
            found.append(part_of_word(word, first, last))
        offset += len(word.text) + 1
    return found


def part_of_word(word: Word, start: int, end: int) -> Word:
    """The characters `[start:end]`. The box is an estimate, which the gate fits to the PDF's."""
    if (start, end) == (0, len(word.text)):
        return word
    whole = _width(word.text)
    begin, finish = _width(word.text[:start]) / whole, _width(word.text[:end]) / whole
    if word.angle in (90, 180):
        begin, finish = 1 - finish, 1 - begin
    x0, y0, x1, y1 = word.box
    if word.angle in (90, 270):
        box = Box.rounded(x0, y0 + begin * word.box.height, x1, y0 + finish * word.box.height)
    else:
        box = Box.rounded(x0 + begin * word.box.width, y0, x0 + finish * word.box.width, y1)
    return replace(word, text=word.text[start:end], box=box)


def printed(evidence: Iterable[Evidence], role: str = "value") -> str:
    """The text of the evidence in one role, joined by spaces."""
    return " ".join([piece.text for piece in evidence if piece.role == role])


def _width(text: str) -> float:
    return sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if character in "fijlrtI.,:;'’!|/()[]-":
        return NARROW
    if character in "mwMW%@—":
        return WIDE
    return CAPITAL if character.isupper() else ORDINARY


def _runs(words: Iterable[Word]) -> Iterator[list[Word]]:
    run: list[Word] = []
    for word in words:
        if run and not _follows(run[-1], word):
            yield run
            run = []
        run.append(word)
    if run:
        yield run


def _follows(before: Word, word: Word) -> bool:
    """Whether `word` is the next on the line of `before`."""
    a, b = before.box, word.box
    if before.angle != word.angle:
        return False
    if word.angle in (90, 270):
        height, shared, gap = min(a.width, b.width), a.x_overlap(b), -a.y_overlap(b)
        advances = (b.y_mid > a.y_mid) == (word.angle == 270)
    else:
        height, shared, gap = min(a.height, b.height), a.y_overlap(b), -a.x_overlap(b)
        advances = (b.x_mid > a.x_mid) == (word.angle != 180)
    return advances and shared > height / 2 and gap <= WIDEST_SPACE * height
