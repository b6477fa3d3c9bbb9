"""The texts of a chart: lines at any angle, wrapped labels, and the numbers that they print."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.patterns import YEAR
from gleanery.parse.spelling import text_of
from gleanery.values.digits import DIGITS, DecimalMark, read_digits

MARKS: tuple[DecimalMark, ...] = (".", ",")
# In ems.
WIDEST_SPACE = 0.44
WIDEST_GROUP_SPACE = 0.4
LINE_SPACING = (0.7, 1.5)
MISALIGNMENT = 0.6

BULLET = re.compile("[●■▪◼◾⬤•◆▲█\uf020-\uf0ff]")  # The last are those of symbol fonts.
_AMOUNT = re.compile(
    rf"\(?(?P<sign>[-−–‐‑+])? ?(?P<currency>[$€£])? ?(?P<digits>\d{{1,3}}(?: \d{{3}})+(?:[.,]\d+)?"
    rf"|{DIGITS})(?:[eE](?P<power>[-+]?\d\d?)|(?P<factor>[kKMB])\b)?"
    r" ?(?P<unit>[%‰€$£°][^\s)]{0,6}|[^\W\d][^\s-]{0,11}(?: [^\s-]{1,8})?)?\)?\**"
)
_POWER_OF_TEN = re.compile(r"10 ?([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3})")
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_FACTORS = {"k": 3, "K": 3, "M": 6, "B": 9}
_GROUPED = re.compile(r"-?\d{1,3}([., ]\d{3})+")
_NUMERAL = re.compile(r"[-−–+(]?[$€£]?\d[\d.,'’]*%?\)?")


@dataclass(frozen=True)
class Amount:
    """A printed number, by each decimal mark that it can be read with."""

    values: dict[DecimalMark, Decimal]
    unit: str

    def under(self, mark: DecimalMark) -> Decimal:
        return self.values[mark] if mark in self.values else next(iter(self.values.values()))


@dataclass(eq=False)
class Label:
    """Words that belong together. `box` and `angle` turn with the scene; the words do not."""

    words: list[Word]
    box: Box
    angle: int
    first: int  # The places of its words in the order of painting.
    last: int

    @cached_property
    def text(self) -> str:
        return text_of(self.words)

    @cached_property
    def size(self) -> float:
        return max(word.size or min(word.box.width, word.box.height) for word in self.words)

    @cached_property
    def shown(self) -> Box:
        return Box.around(word.box for word in self.words)

    @cached_property
    def amount(self) -> Amount | None:
        is_noted = len(self.words) > 1 and self.words[-1].raised and self.words[-2].text != "10"
        is_noted = is_noted and not self.words[-2].text[-1].isalpha()  # As `m³` is not.
        return amount_of(text_of(self.words[:-1]) if is_noted else self.text)

    @property
    def confidence(self) -> float:
        return min(word.confidence for word in self.words)

    @property
    def is_year(self) -> bool:
        return bool(YEAR.fullmatch(self.words[0].text.rstrip("*")))

    @property
    def is_name(self) -> bool:
        """Whether it could name a series or a category, which a plain number hardly does."""
        return not self.amount or self.is_year or len(self.amount.unit) > 4

    @cached_property
    def frame(self) -> tuple[float, float, float]:
        """Start, end and middle height of its last line, were the page turned to level it."""
        frames = [_frame(word) for word in self.words]
        level = [frame for frame in frames if abs(frame[2] - frames[-1][2]) < self.size / 2]
        return level[0][0], level[-1][1], level[0][2]

    def joined(self, other: Label) -> Label:
        box = Box.around([self.box, other.box])
        return replace(self, words=self.words + other.words, box=box, last=other.last)

    def is_continued_by(self, below: Label) -> bool:
        """Whether `below` looks like the next line of the same text."""
        spread = 1.25 if below.words[0].origin == "text" else 1.45  # OCR only estimates a size.
        if below.angle != self.angle or not 1 / spread < below.size / self.size < spread:
            return False
        (start, end, height), (next_start, next_end, next_height) = self.frame, below.frame
        shifts = start - next_start, end - next_end, (start + end - next_start - next_end) / 2
        return (
            LINE_SPACING[0] < (next_height - height) / self.size < LINE_SPACING[1]
            and min(map(abs, shifts)) < MISALIGNMENT * self.size
            and (below.first == self.last + 1 or below.words[0].origin != "text")
        )


def amount_of(text: str) -> Amount | None:
    if power := _POWER_OF_TEN.fullmatch(text):
        text = "1e" + power[1].translate(_LOWERED)
    if _GROUPED.fullmatch(text) and " " in text:  # OCR has lost one of the marks between groups.
        text = re.sub("[.,]", " ", text)
    if not (match := _AMOUNT.fullmatch(text)):
        return None
    exponent = int(match["power"] or _FACTORS.get(match["factor"], 0))
    sign = -1 if match["sign"] not in (None, "+") else 1
    values = {
        mark: sign * value.scaleb(exponent)
        for mark in MARKS
        if (value := read_digits(match["digits"], mark)) is not None
    }
    unit = " ".join(filter(None, [match["currency"], match["unit"]]))
    return Amount(values, unit) if values else None


def label_of(words: list[Word], first: int) -> Label:
    return Label(words, Box.around(word.box for word in words), words[0].angle, first, first)


def labels_of(words: Iterable[tuple[int, Word]]) -> list[Label]:
    """The lines that numbered words form, in the order of painting."""
    labels: list[Label] = []
    for number, word in words:
        label = label_of([word], number)
        if labels and _follows(labels[-1].words[-1], word):
            labels[-1] = labels[-1].joined(label)
        else:
            labels.append(label)
    return labels


def with_wrapped_lines(label: Label, others: Sequence[Label]) -> tuple[Label, list[Label]]:
    """The label with the lines that continue it, and those lines."""
    lines: list[Label] = []
    while below := next((o for o in others if o not in lines and label.is_continued_by(o)), None):
        label = label.joined(below)
        lines.append(below)
    return label, lines


def _frame(word: Word) -> tuple[float, float, float]:
    box = word.box
    if not word.angle:
        return box.x0, box.x1, box.y_mid
    cos, sin = math.cos(math.radians(word.angle)), math.sin(math.radians(word.angle))
    along, height = box.x_mid * cos - box.y_mid * sin, box.x_mid * sin + box.y_mid * cos
    length = (box.width + box.height) / (abs(cos) + abs(sin)) - word.size
    return along - length / 2, along + length / 2, height


def _follows(before: Word, word: Word) -> bool:
    if before.angle != word.angle:
        return False
    (first, end, height), (start, last, next_height) = _frame(before), _frame(word)
    size = max(before.size, word.size) or word.box.height or 1.0
    gap = (start - end) / size
    if abs(height - next_height) > (0.7 if word.raised or before.raised else 0.35) * size:
        return False
    if _NUMERAL.fullmatch(before.text.rstrip("*")) and _NUMERAL.fullmatch(word.text.rstrip("*")):
        both, is_seen = f"{before.text} {word.text}", word.origin != "text"
        if is_seen and _GROUPED.fullmatch(both) and (len(both) < 7 or both.endswith("00")):
            return -0.3 < gap < 2 * WIDEST_GROUP_SPACE  # The mark between them was too faint.
        is_group = re.fullmatch(r"-?\d{1,3} \d{3}([.,]\d+)?", both)
        return bool(word.raised or is_group) and -0.3 < gap < WIDEST_GROUP_SPACE
    if word.origin != "text" or word.angle % 90:
        return -0.4 < gap < 2 * WIDEST_SPACE
    # A typewriter's space is as wide as its letters.
    pitches = (end - first) / len(before.text), (last - start) / len(word.text), start - end
    return -0.4 < gap < WIDEST_SPACE or max(pitches) - min(pitches) < 0.03 * size
