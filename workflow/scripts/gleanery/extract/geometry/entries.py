"""The cells and rows that a grid is made of."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import pairwise
from typing import Literal

from gleanery.extract.geometry.passage import Passage
from gleanery.model.box import Box
from gleanery.model.document import Cell, Document, Word
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence
from gleanery.values.digits import DecimalMark
from gleanery.values.numbers import Number, is_lone_dash, parse_number
from gleanery.values.scales import find_scale
from gleanery.values.units import Unit, find_units, parse_unit

Role = Literal["header", "heading", "item", "total"]

# In heights of a line.
WIDEST_SPACE = 1.5

_YEAR = r"(?:19|20|21)\d\d"
_YEARS = re.compile(rf"{_YEAR}(?: ?[-–/] ?(?:{_YEAR}|\d\d))?\W*")
# `n/a`, `k. A.`, `n.v.` and their like, or signs alone.
_PLACEHOLDER = re.compile(r"(?i)[a-z]\. ?[a-z]\.|n ?/ ?[a-z]|[x.…*/=×]+")
_ZEROS = re.compile(r"^[^1-9]*000[^1-9]*$")
_TYPED_MARK = re.compile(r"(?<=[^\s$€£]) ?([*†‡]+\)?|\([1-9a-z]\)|\[[1-9a-z]\]|(?<= )[1-9a-z]\))$")


def upright(box: Box, angle: int) -> Box:
    """For comparing places on a page that is set sideways; no longer a place on the page."""
    if angle == 90:
        return Box(-box.y1, box.x0, -box.y0, box.x1)
    return Box(box.y0, -box.x1, box.y1, -box.x0) if angle == 270 else box


@dataclass(eq=False)
class Entry:
    """A cell that is not blank."""

    cell: Cell
    words: list[Word]
    passage: Passage
    decimal_mark: DecimalMark | None = None

    @classmethod
    def of(cls, document: Document, cell: Cell) -> Entry:
        return cls(cell, document.words_of(cell), Passage.of(document, cell))

    @property
    def text(self) -> str:
        return self.passage.text

    @property
    def first_line(self) -> str:
        """Without remarks on further lines, but with a sign or a currency that wraps."""
        level = zip(self.words, self.boxes, strict=True)
        first = " ".join(word.text for word, box in level if box.y_overlap(self.boxes[0]) > 0)
        has_both = all(re.search(r"\d", part) for part in (first, self.text[len(first) :]))
        return first if has_both and self.text.startswith(first) else self.text

    @cached_property
    def boxes(self) -> list[Box]:
        """Of its words, with the page turned so that they are upright."""
        return [upright(word.box, word.angle) for word in self.words]

    @cached_property
    def box(self) -> Box:
        return Box.around(self.boxes)

    @property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if any(map(str.isalnum, word.text)))

    @cached_property
    def marks(self) -> list[str]:
        """What refers to footnotes: raised characters, or asterisks and `(a)` at its end."""
        marks = [mark for word in self.words if word.raised for mark in word.text.split(",")]
        marks += _TYPED_MARK.findall(self.text)
        return list(filter(None, (mark.strip("()[]") for mark in marks)))

    @cached_property
    def figures(self) -> str:
        """Its text without a footnote's mark at the end."""
        return _TYPED_MARK.sub("", self.text)

    @property
    def number(self) -> Number | None:
        """The number that fills it, but for a unit and a footnote's mark after it."""
        return self._measure[0]

    @property
    def unit(self) -> Unit | None:
        return self._measure[1]

    @cached_property
    def _measure(self) -> tuple[Number | None, Unit | None]:
        if not any(map(str.isdigit, self.text)):
            return None, None
        text = self.figures
        if _ZEROS.search(text) and find_scale(text, is_head=True):
            return None, None
        if number := parse_number(text, self.decimal_mark):
            return number, None
        unit = next((unit for unit in find_units(text) if unit.end == len(text)), None)
        number = parse_number(text[: unit.start], self.decimal_mark) if unit else None
        return number, unit if number else None

    @cached_property
    def is_year(self) -> bool:
        return bool(_YEARS.fullmatch(self.figures))

    @cached_property
    def is_unit(self) -> bool:
        return parse_unit(self.text.removeprefix("in ").strip("[]()")) is not None

    @cached_property
    def is_filler(self) -> bool:
        """A dash or `n/a`, which stands where a value is nil or missing."""
        is_nil = is_lone_dash(self.text) or lexicon_of().has("statement.nil", self.text)
        return is_nil or bool(_PLACEHOLDER.fullmatch(self.text))

    @property
    def is_torn(self) -> bool:
        """Whether words stand so far apart on one of its lines that they may be two cells."""
        gaps = ((b.x0 - a.x1) / a.height for a, b in pairwise(self.boxes) if a.y_overlap(b) > 0)
        return max(gaps, default=0) > WIDEST_SPACE

    def evidence(self, place: str = "", role: str = "value") -> list[Evidence]:
        return self.passage.evidence(0, len(self.text), place, role)


@dataclass(eq=False)
class Row:
    """`entries` are by column; a cell that spans is found in each of its rows and columns."""

    number: int
    entries: dict[int, Entry]
    role: Role = "item"
    labels: list[Entry] = field(default_factory=list)
    """Its own entries in the columns of labels, from the left."""
    headers: list[dict[int, Entry]] = field(default_factory=list)
    """The header rows that hold for it, the nearest first."""
    headings: list[Row] = field(default_factory=list)
    """The rows that it stands under, the outermost first."""
    values: dict[int, Decimal] = field(default_factory=dict)
    """By column, the figures that take part in sums. A dash is zero."""
    first: Row | None = None
    """Of a total, the topmost row that it covers."""
    sums: dict[int, Decimal] = field(default_factory=dict)
    """Of a total, by column, what its parts come to."""
    agrees: dict[int, bool] = field(default_factory=dict)
    """Of a total, by column, whether that is its figure, within their rounding."""
    total: Row | None = None
    """The total that it is a part of."""

    @cached_property
    def cells(self) -> list[Entry]:
        """Each entry once, from the left."""
        return list(dict.fromkeys(self.entries[column] for column in sorted(self.entries)))

    def own(self, column: int) -> Entry | None:
        """The entry that starts in this row and column."""
        entry = self.entries.get(column)
        is_own = entry and (entry.cell.row, entry.cell.column) == (self.number, column)
        return entry if is_own else None

    def text_in(self, column: int) -> str:
        return entry.text if (entry := self.own(column)) else ""

    @property
    def texts(self) -> list[str]:
        return [entry.text for entry in self.cells]

    @property
    def page(self) -> int:
        return self.cells[0].cell.page

    @cached_property
    def text(self) -> str:
        return " ".join(label.text for label in self.labels)

    @cached_property
    def box(self) -> Box:
        return Box.around([entry.box for entry in self.cells])

    @cached_property
    def bold(self) -> bool:
        return all(entry.bold for entry in self.labels or self.cells)

    @property
    def size(self) -> float:
        word = self.cells[0].words[0]
        return word.size or word.box.height

    @property
    def indent(self) -> float:
        wordy = (label for label in self.labels if sum(map(str.isalpha, label.text)) > 3)
        return next(wordy, self.cells[0]).boxes[0].x0
