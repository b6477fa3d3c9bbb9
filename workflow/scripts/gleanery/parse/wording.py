"""From the words that a page prints to those that it says: powers, strike-outs, direction."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from gleanery.model.box import Box
from gleanery.model.document import Block, Cell, Page, Word
from gleanery.parse.parts import Part
from gleanery.parse.spelling import SUPERSCRIPTS, text_of
from gleanery.pdf.scripts import RIGHT_TO_LEFT
from gleanery.values.currencies import CURRENCY
from gleanery.values.scales import TIMES
from gleanery.values.units import unit_at

MAX_EXPONENT_GAP = 0.4  # In units of the font size.

_TEN = re.compile(rf"(?:(?P<times>.*{TIMES})|[(\[]?)10")
_EXPONENT = re.compile(r"(?P<minus>[-−–])?\d\d?")


def with_powers(words: list[Word]) -> list[Word]:
    """`10⁶` becomes one word, so that no reader drops the exponent as a footnote's mark."""
    exponents = set()
    for position, mark in enumerate(words):
        if mark.raised and position and _is_power(words, position):
            ten = words[position - 1]
            ten.text += mark.text.translate(SUPERSCRIPTS)
            ten.box = Box.around([ten.box, mark.box])
            exponents.add(position)
    return [word for position, word in enumerate(words) if position not in exponents]


def _is_power(words: list[Word], position: int) -> bool:
    ten, mark = words[position - 1 : position + 1]
    base, exponent = _TEN.fullmatch(ten.text), _EXPONENT.fullmatch(mark.text)
    if not (base and exponent) or not _are_close(ten, mark, MAX_EXPONENT_GAP):
        return False
    before = [word for word in words[max(position - 2, 0) : position - 1] if _are_close(word, ten)]
    after = [word for word in words[position + 1 : position + 2] if _are_close(mark, word)]
    return bool(
        base["times"]
        or exponent["minus"]
        or any(re.search(rf"(?:^|\d){TIMES}$", word.text) for word in before)
        or any(unit_at(word.text) or re.match(CURRENCY, word.text) for word in after)
        or ten.text[0] in "(["
    )


def _are_close(first: Word, second: Word, gap: float = 1.0) -> bool:
    apart = -min(first.box.x_overlap(second.box), first.box.y_overlap(second.box))
    return apart < gap * max(first.size, second.size)


def as_meant(parts: list[Part], page: Page) -> list[Part]:
    """Takes the struck words out of the page's words and parts, and puts lines in reading order.

    They stay until the layout is known, which the holes that they leave would mislead.
    """
    struck = set(map(id, page.struck))
    turns = any(RIGHT_TO_LEFT.search(word.text) for word in page.words)
    if not (struck or turns):
        return parts
    printed = page.words
    page.words = [word for word in printed if id(word) not in struck]
    positions = {id(word): position for position, word in enumerate(page.words)}
    for part in parts:
        holders: list[Block | Cell] = [part.block, *(part.table.cells if part.table else ())]
        for holder in holders:
            own = [printed[position] for position in holder.words]
            kept = [word for word in own if id(word) not in struck]
            kept = [word for line in _lines(kept) for word in _as_read(line)] if turns else kept
            holder.words = [positions[id(word)] for word in kept]
            if kept != own:
                holder.text = text_of(kept)
    return [part for part in parts if part.block.words or part.block.kind in ("table", "figure")]


def _lines(words: Sequence[Word]) -> Iterator[list[Word]]:
    line: list[Word] = []
    for word in words:
        if line and word.box.y_overlap(line[-1].box) < min(word.size, line[-1].size) / 2:
            yield line
            line = []
        line.append(word)
    yield line


def _as_read(line: list[Word]) -> list[Word]:
    """The words of a line, given from left to right, in the order in which they are read."""
    sides = [_side(word) for word in line]
    main = -1 if sum(sides) < 0 else 1
    for position, side in enumerate(sides):
        if not side:  # A number between two words of one script goes with them.
            later = next(filter(None, sides[position:]), main)
            sides[position] = later if position and sides[position - 1] == later else main
    runs = [
        [word for _, word in run][::side]
        for side, run in groupby(zip(sides, line, strict=True), key=lambda pair: pair[0])
    ]
    return [word for run in runs[::main] for word in run]


def _side(word: Word) -> int:
    """-1 for a word that runs to the left, 1 for one that runs to the right, 0 for no letters."""
    return -1 if RIGHT_TO_LEFT.search(word.text) else int(any(map(str.isalpha, word.text)))
