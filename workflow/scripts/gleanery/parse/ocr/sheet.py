"""A level picture with its lines found, from which lines are read as they are needed."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.model.heartbeat import beat
from gleanery.parse.ocr.cells import find_strays, is_lump, stacked_rows
from gleanery.parse.ocr.level import find_level_lines
from gleanery.parse.ocr.lines import SURE, Line, in_rows, lines_within
from gleanery.parse.ocr.picture import Picture
from gleanery.parse.ocr.ruling import find_rules, without_vertical_rules
from gleanery.parse.ocr.strips import plain_way
from gleanery.parse.ocr.words import ReadLine, read_line, words_on_page

ENGINE = "rapidocr"

SAMPLE_WORDS = 100
SAMPLE_LINES = 24
TRUSTED = 0.9
COVERED = 0.3
MOSTLY_DOUBTFUL = 0.5
MOST_LOST = 0.15
SURE_CELL = 0.85
SHORT_LINE = 16  # In its heights.

_TOKEN = re.compile(r"\w+")
# Specks and stubs of rules are read as letters and signs.
_CELL_VALUE = re.compile(r"\d+|[-–—xX]")


class Sheet:
    def __init__(self, picture: Picture) -> None:
        self.picture, found = find_level_lines(picture.in_full_contrast())
        self._rules = find_rules(self.picture.pixels, found)
        self._pixels = without_vertical_rules(self.picture.pixels, self._rules)
        self._read: dict[Line, ReadLine] = {}
        usual_height = median([line.height for line in found] or [0])
        lines = [row for line in found for row in self._rows_of(line, usual_height)]
        strays = filter(self._is_cell_value, find_strays(self._pixels, lines, self._rules))
        self.lines = in_rows([*lines, *strays])

    @property
    def rules(self) -> list[Box]:
        return [self.picture.on_page(rule) for rule in self._rules]

    @property
    def doubtful_share(self) -> float:
        """The share of the lines read so far, by length, that were hard or impossible to read."""
        total = sum(line.length for line in self._read)
        hard = sum(line.length for line, read in self._read.items() if read.confidence < TRUSTED)
        return hard / total if total else 0.0

    def problem(self, words: Sequence[Word]) -> str:
        """Why a page that ends up with these words counts as unreadable, if it does."""
        if not words:
            return "it has ink, but OCR found no legible text"
        if self.doubtful_share > MOSTLY_DOUBTFUL:
            return f"OCR is unsure of {self.doubtful_share:.0%} of its text"
        lost = sum(line.length for line, read in self._read.items() if not read.spans)
        if (share := lost / sum(line.length for line in self.lines) if lost else 0) > MOST_LOST:
            return f"OCR could not read {share:.0%} of its text"
        return ""

    def is_sure_of(self, line: Line) -> bool:
        return self._reading(line).confidence > SURE

    def disputes(self, line: Line, words: Sequence[Word]) -> bool:
        """Whether a short line reads otherwise, or a long one was read and has other digits.

        The entries of forms and tables are short, and no sentence shows a slip in them.
        """
        stored = "".join(word.text for word in words)
        if line.length < SHORT_LINE * line.height:
            return _letters(self._reading(line).text) != _letters(stored)
        return line in self._read and _digits(self._read[line].text) != _digits(stored)

    def words(self, lines: Sequence[Line]) -> list[Word]:
        return words_on_page(self.picture, [self._reading(line) for line in lines])

    def lines_under(
        self, words: Sequence[Word], among: Sequence[Line] | None = None
    ) -> dict[Line, list[Word]]:
        """The lines that any of these words lie on, each with its words."""
        placed = [(self.picture.in_pixels(word.box), word) for word in words]
        found = {}
        for line in self.lines if among is None else among:
            box = line.box
            if on_line := [word for at, word in placed if _lies_on(at, box)]:
                found[line] = on_line
        return found

    def agreement(self, words: Sequence[Word]) -> float | None:
        """The share of a sample of the picture's words that `words` has in the same place.

        None if OCR is sure of too little to judge, as with handwriting or another script.
        """
        under = self.lines_under(words)
        lines = [line for line in self.lines if line.length > 2 * line.height]
        # The golden ratio spreads the first few of the sample over the whole page.
        spread = sorted(range(len(lines)), key=lambda position: position * 0.618 % 1)
        agreed = seen = 0
        for line in (lines[position] for position in spread[:SAMPLE_LINES]):
            if seen < SAMPLE_WORDS and (read := self._reading(line)).confidence >= TRUSTED:
                ours = _tokens(read.text)
                theirs = _tokens(" ".join(word.text for word in under.get(line, [])))
                agreed, seen = agreed + (ours & theirs).total(), seen + ours.total()
        if not seen or self.doubtful_share >= MOSTLY_DOUBTFUL:
            return None
        # In a small sample one difference proves nothing: it may be OCR's own slip.
        return min(1.0, (agreed + min(1, agreed / 10)) / seen)

    def _rows_of(self, line: Line, usual_height: float) -> list[Line]:
        """The lines in a patch. Sideways text falls into bands too, but those do not read."""
        rows = stacked_rows(self._pixels, line, usual_height)
        if rows and line.is_vertical and plain_way(self._pixels, line):
            return [line]
        readings = [read_line(self._pixels, row, self._rules) for row in rows]
        if rows and fmean(read.confidence for read in readings) >= SURE_CELL:
            self._read.update(zip(rows, readings, strict=True))
            return rows
        if not is_lump(line, usual_height) or self._reading(line).confidence >= SURE_CELL:
            return [line]
        closer = [row for row in lines_within(self._pixels, line.box) if self.is_sure_of(row)]
        return closer or [line]

    def _is_cell_value(self, stray: Line) -> bool:
        read = read_line(self._pixels, stray)
        if is_value := read.confidence > SURE_CELL and bool(_CELL_VALUE.fullmatch(read.text)):
            self._read[stray] = read
        return is_value

    def _reading(self, line: Line) -> ReadLine:
        if line not in self._read:
            self._read[line] = read_line(self._pixels, line, self._rules)
            beat()
        return self._read[line]


def is_same(word: Word, other: Word) -> bool:
    return word.text == other.text and word.box.holds_centre_of(other.box)


def _lies_on(word: Box, line: Box) -> bool:
    return word.shared_area(line) > COVERED * min(word.area, line.area)


def _letters(text: str) -> list[str]:
    return sorted(filter(str.isalnum, text))


def _digits(text: str) -> list[str]:
    return sorted(filter(str.isdigit, text))


def _tokens(text: str) -> Counter[str]:
    return Counter(_TOKEN.findall(text.casefold()))
