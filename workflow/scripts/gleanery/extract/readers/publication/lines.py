"""A page's words as lines, split where a column or a wide gap ends them."""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.geometry.lines import size_of
from gleanery.model.box import Box
from gleanery.model.document import Page, Word
from gleanery.model.record import Evidence

# In heights of the text.
WIDEST_SPACE = 1.3
SAME_SIZE = 0.06
# OCR gives the height of the ink, which varies with the letters.
SAME_SIZE_SCANNED = 0.25


@dataclass(frozen=True, eq=False)
class Line:
    page: int
    words: Sequence[Word]

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def box(self) -> Box:
        return Box.around(word.box for word in self.words)

    @cached_property
    def body(self) -> list[Word]:
        """The words without raised marks."""
        return [word for word in self.words if not word.raised] or list(self.words)

    @cached_property
    def size(self) -> float:
        return statistics.median_high(size_of(word) for word in self.body for _ in word.text)

    @property
    def bold(self) -> bool:
        return sum(word.bold for word in self.body) * 2 > len(self.body)

    @property
    def italic(self) -> bool:
        return sum(word.italic for word in self.body) * 2 > len(self.body)

    def has_size_of(self, other: Line) -> bool:
        tolerance = SAME_SIZE if self.words[0].origin == "text" else SAME_SIZE_SCANNED
        return abs(self.size - other.size) <= tolerance * other.size

    def gap_below(self, above: Line) -> float:
        """The space up to an earlier line, in heights of the text."""
        return (self.box.y0 - above.box.y1) / max(min(self.size, above.size), 1)

    def evidence(self, start: int, end: int) -> list[Evidence]:
        return evidence_of(self.page, words_in_span(self.words, start, end))


def lines_of(page: Page) -> list[Line]:
    """The upright lines from top to bottom, and from left to right at one height."""
    open_lines: list[list[Word]] = []
    done: list[list[Word]] = []
    for word in sorted((each for each in page.words if not each.angle), key=lambda w: w.box.x0):
        reach = word.box.x0 - 4 * WIDEST_SPACE * size_of(word)
        done += [words for words in open_lines if words[-1].box.x1 < reach - size_of(words[0])]
        open_lines = [w for w in open_lines if w[-1].box.x1 >= reach - size_of(w[0])]
        fitting = [words for words in open_lines if _continues(words, word)]
        if fitting:
            max(fitting, key=lambda words: _anchor(words).box.y_overlap(word.box)).append(word)
        else:
            open_lines.append([word])
    lines = [Line(page.number, words) for words in [*done, *open_lines]]
    return [line for row in _rows(lines) for line in sorted(row, key=lambda each: each.box.x0)]


def _anchor(words: list[Word]) -> Word:
    return next((word for word in reversed(words) if not word.raised), words[-1])


def _continues(words: list[Word], word: Word) -> bool:
    anchor = _anchor(words)
    small, large = sorted((size_of(anchor), size_of(word)))
    on_line = anchor.box.y_overlap(word.box) > 0.45 * min(anchor.box.height, word.box.height)
    is_mark = word.raised or anchor.raised
    # A drop capital or a logo beside a line is no part of it.
    return (
        on_line
        and (is_mark or large < 2 * small)
        and word.box.x0 - words[-1].box.x1 <= WIDEST_SPACE * large
    )


def _rows(lines: list[Line]) -> Iterator[list[Line]]:
    row: list[Line] = []
    for line in sorted(lines, key=lambda each: each.box.y_mid):
        if row and line.box.y_mid - row[0].box.y_mid > min(line.size, row[0].size) / 2:
            yield row
            row = []
        row.append(line)
    yield row


def stamp_of(page: Page) -> list[Line]:
    """The text that runs up the left margin, where a preprint server prints its date."""
    words = [word for word in page.words if word.angle == 90 and word.box.x1 < page.width / 8]
    return [Line(page.number, sorted(words, key=lambda word: -word.box.y_mid))] if words else []


def column_below(start: Line, lines: Sequence[Line]) -> Iterator[tuple[Line, float]]:
    """The lines under `start` that overlap it or each other sideways, each with its gap."""
    reach, above = start.box, start
    for line in lines[lines.index(start) + 1 :]:
        if line.box.y_mid > start.box.y1 and line.box.x_overlap(reach) > 0:
            yield line, line.gap_below(above)
            reach, above = Box.around([reach, line.box]), line
