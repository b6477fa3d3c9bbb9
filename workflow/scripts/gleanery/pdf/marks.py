"""Find raised marks, so that a footnote's number never becomes a digit of the value before it."""

import re
from bisect import bisect_left, bisect_right
from itertools import groupby
from typing import Any

from gleanery.pdf.glyphs import MIN_RAISE, Glyph, Run, piece_of

# In units of the font size.
MAX_RAISE = 0.7
MIN_MARK_SIZE, MAX_MARK_SIZE = 0.4, 0.88
MAX_MARK_GAP = 0.4
MAX_SMALL_GLYPH_WIDTH = 0.4
MIN_SUBSCRIPT_DROP = 0.03
MAX_MARK_LENGTH = 9

_DIGIT = re.compile("[0-9]")
_MARKS = frozenset("0123456789abcde")


def mark_raised(runs: list[Run]) -> None:
    """Flag small words that sit high against a larger one, wherever they were painted."""
    largest = max((run.word.size for run in runs), default=0.0)
    by_height = sorted(runs, key=lambda run: run.baseline)
    baselines = [run.baseline for run in by_height]
    for run in runs:
        size = run.word.size
        if size <= MAX_MARK_SIZE * largest and len(run.word.text) <= MAX_MARK_LENGTH:
            first = bisect_left(baselines, run.baseline + MIN_RAISE * size)
            last = bisect_right(baselines, run.baseline + size)
            if first < last and any(_carries(base, run) for base in by_height[first:last]):
                run.word.raised = True


def small_glyphs(runs: list[Run]) -> list[Glyph]:
    """Narrow digits, subscripts aside: some fonts have raised ones, set in the text's size."""
    found = []
    for run in runs:
        word = run.word
        if word.angle or not _DIGIT.search(word.text):
            continue
        limit = MAX_SMALL_GLYPH_WIDTH * word.size
        for glyph in run.glyphs:
            is_narrow = glyph["c"] in _MARKS and glyph["bbox"][2] - glyph["bbox"][0] < limit
            if is_narrow and glyph["origin"][1] - run.baseline < MIN_SUBSCRIPT_DROP * word.size:
                found.append(glyph)
    return found


def high_origins(ink_blocks: list[dict[str, Any]]) -> set[tuple[float, float]]:
    """Where glyphs float over the baseline, given text blocks with the box of each glyph's ink."""
    return {
        glyph["origin"]
        for block in ink_blocks
        for line in block.get("lines", ())
        for span in line["spans"]
        for glyph in span["chars"]
        if glyph["c"] in _MARKS and glyph["origin"][1] - glyph["bbox"][3] > MIN_RAISE * span["size"]
    }


def split_raised_glyphs(runs: list[Run], high: set[tuple[float, float]]) -> list[Run]:
    split = []
    for run in runs:
        if run.word.angle or not any(glyph["origin"] in high for glyph in run.glyphs):
            split.append(run)
            continue
        for is_high, glyphs in groupby(run.glyphs, key=lambda glyph: glyph["origin"] in high):
            split.append(piece_of(run, list(glyphs)))
            split[-1].word.raised = is_high
    return split


def _carries(base: Run, mark: Run) -> bool:
    size = base.word.size
    return (
        MIN_MARK_SIZE * size <= mark.word.size <= MAX_MARK_SIZE * size
        and base.word.angle == mark.word.angle
        and MIN_RAISE * size <= base.baseline - mark.baseline <= MAX_RAISE * size
        and abs(max(mark.start - base.end, base.start - mark.end)) < MAX_MARK_GAP * size
    )
