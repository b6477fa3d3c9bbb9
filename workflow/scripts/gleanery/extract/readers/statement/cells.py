"""Split a line of a statement into its text and the amounts at its right."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from gleanery.extract.evidence import part_of_word
from gleanery.extract.geometry.lines import Line
from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.values.currencies import CURRENCY
from gleanery.values.numbers import DASHES, is_lone_dash, parse_number

# In ems: the parts of one amount, such as `1 234` or `- 5`, are no further apart.
WITHIN_AMOUNT = 0.45
MOST_YEARS_APART = 10
# A longer word, unlike `EUR` or `Euro`, never ends a row of amounts.
LONGEST_MARK = 4

_SIGN = re.compile(rf"\(?{CURRENCY}")
_BLANK = re.compile(r"(?i:n/?[am]|n\.[am]\.|k\.a\.)|\*+|\([A-Za-z]\)")
_PERCENT = re.compile(r"\)?(?:%|bps|pts?|ppt?s?)\)?")
_SIDE = re.compile(r"CR|DR|Cr|Dr|S|H")
_LEADER = re.compile(r"[.…·_]{3,}$|^[.…·]+$")
_YEAR = re.compile(r"(?:19|20)\d\d")
_MARKED = re.compile(r"\d[.,'’]\d\d")
_UNMARKED = re.compile(r"\D*\d{4,}\D*")


@dataclass(eq=False)
class Cell:
    words: list[Word]
    currency: Word | None = None
    is_percent: bool = False
    side: str = ""  # Debit or credit, where a letter says so instead of a sign.
    column: int = -1

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def box(self) -> Box:
        return Box.around(word.box for word in self.words)


@dataclass(eq=False)
class SplitLine:
    line: Line
    label: list[Word]
    cells: list[Cell] = field(default_factory=list)


def split_lines(lines: Sequence[Line]) -> list[SplitLine]:
    """The lines of a page. Among `1.050` and `312,30`, a lone `2023` heads the column."""
    split = [*map(_split_line, lines)]
    amounts = [cell for line in split for cell in line.cells if not _is_year(cell)]

    def is_header(line: SplitLine) -> bool:
        if not line.cells or not all(map(_is_year, line.cells)):
            return False
        column = [cell.text for cell in amounts if cell.box.x_overlap(line.cells[-1].box) > 0]
        return any(map(_MARKED.search, column)) and not any(map(_UNMARKED.fullmatch, column))

    return [SplitLine(s.line, list(s.line.words)) if is_header(s) else s for s in split]


def _is_year(cell: Cell) -> bool:
    return bool(_YEAR.fullmatch(cell.text))


def _split_line(line: Line) -> SplitLine:
    """Amounts are whole phrases: the number that ends `Balance at May 31, 2024` is none."""
    if line.words[-1].text.isalpha() and len(line.words[-1].text) > LONGEST_MARK:
        return SplitLine(line, list(line.words))
    phrases = _without_leaders(line)
    first = len(phrases)
    while first and all(_is_amount_word(word.text) for word in phrases[first - 1]):
        first -= 1
    while first < len(phrases):
        cells = _cells([word for phrase in phrases[first:] for word in phrase], line.size)
        label = [word for phrase in phrases[:first] for word in phrase]
        if cells is not None and not _are_years(cells, label):
            return SplitLine(line, label, cells)
        first = first + 1 if cells is None else len(phrases)
    return SplitLine(line, [word for phrase in phrases for word in phrase])


@lru_cache(maxsize=4096)
def is_amount(text: str) -> bool:
    number = parse_number(text, dash_is_zero=True)
    return number is not None and not number.qualifier and number.scale == 1


def _without_leaders(line: Line) -> list[list[Word]]:
    """The phrases, where a row of dots or a currency sign before a number parts them too."""
    phrases: list[list[Word]] = []
    for phrase in line.phrases:
        phrases.append([])
        for word in phrase.words:
            leader = _LEADER.search(word.text)
            if not leader or leader.start():
                phrases[-1].append(part_of_word(word, 0, leader.start()) if leader else word)
            if leader:
                phrases.append([])
        # A sign that stands far from its number may be close to the label.
        if len(phrases[-1]) > 1 and _SIGN.fullmatch(phrases[-1][-1].text):
            phrases.append([phrases[-1].pop()])
    return [phrase for phrase in phrases if phrase]


def _is_amount_word(text: str) -> bool:
    marks = (_SIGN, _BLANK, _PERCENT, _SIDE)
    if text in ("(", ")", "+") or any(mark.fullmatch(text) for mark in marks):
        return True
    return not text.isalpha() and bool(
        is_lone_dash(text) or re.fullmatch(rf"[(+{DASHES}]*(?:{CURRENCY})?[-(]?[.\d][^a-z]*", text)
    )


def _cells(words: Sequence[Word], size: float) -> list[Cell] | None:
    """None if something among these words is no amount."""
    cells: list[Cell] = []
    sign: Word | None = None
    for word in words:
        last = cells[-1] if cells else None
        near = last is not None and word.box.x0 - last.words[-1].box.x1 <= WITHIN_AMOUNT * size
        if _SIGN.fullmatch(word.text) and not word.text.startswith("("):
            sign = word
        elif last and (word.text == ")" or (near and not sign and _continues(last, word))):
            last.words.append(word)
        elif last and _PERCENT.fullmatch(word.text):
            last.is_percent = True
            last.words += [part_of_word(word, 0, 1)] * word.text.startswith(")")
        elif last and _SIDE.fullmatch(word.text):
            last.side = word.text
        elif last and last.text.lstrip("(") in ("", "$", "€", "£") and last.text.startswith("("):
            last.words.append(word)
        elif not _BLANK.fullmatch(word.text):
            cells.append(Cell([word], sign, is_percent="%" in word.text))
            sign = None
    if sign and cells:
        cells[-1].currency = cells[-1].currency or sign
    readable = all(is_amount(cell.text.replace("%", "")) for cell in cells)
    return cells if readable else None


def _continues(cell: Cell, word: Word) -> bool:
    if re.fullmatch(rf"[+{DASHES}]", cell.text):
        return word.text[0].isdigit()
    is_group = re.fullmatch(r"\D?\d{1,3}(?: \d{3})*", cell.text) and re.match(r"\d{3}\b", word.text)
    return bool(is_group) or (word.text == "-" and cell.text[-1].isdigit())


def _are_years(cells: Sequence[Cell], label: Sequence[Word]) -> bool:
    """Such a line is a header. A single `2024` beside a label may well be an amount."""
    years = [int(cell.text) for cell in cells if _is_year(cell) and not cell.currency]
    if not years or len(years) < len(cells):
        return False
    if len(years) == 1:
        return not label or label[0].text.startswith("(") or label[-1].text.endswith(",")
    return all(abs(a - b) <= MOST_YEARS_APART for a, b in pairwise(years))
