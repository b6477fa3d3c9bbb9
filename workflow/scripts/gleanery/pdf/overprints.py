"""Text that is on the page but no part of what it says: struck-through words and watermarks."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from statistics import median

from gleanery.model.box import Box
from gleanery.pdf.glyphs import Glyph, Run, piece_of
from gleanery.pdf.shapes import Shape

# In units of the font size: how high above the baseline a stroke runs, and how far it overshoots.
STROKE_HEIGHTS = (0.16, 0.48)
MAX_OVERSHOOT = 0.65
MIN_STRUCK_SHARE = 0.55
MIN_STRUCK_SIZE = 5.0  # In points. Through smaller print, any tint looks like a line.
# In degrees from the level or the upright.
MIN_SLANT = 10
# Times the size of the page's text.
MIN_SLANTED_MARK, MIN_LEVEL_MARK = 1.8, 3.0
MIN_COVERED_WORDS = 3
MIN_TILES = 3


def without_watermarks(runs: list[Run]) -> tuple[list[Run], list[Run]]:
    """The text, and the watermarks or stamps across it."""
    level = [run for run in runs if not _is_slanted(run)]
    if not level:
        return runs, []
    usual = median(run.word.size for run in level)
    styles: dict[tuple[int, float, int], list[Run]] = {}
    for run in runs:
        if _is_slanted(run) or run.word.size >= MIN_LEVEL_MARK * usual:
            styles.setdefault((run.word.angle, run.word.size, run.colour), []).append(run)
    marks = [run for style in styles.values() if _is_mark(style, level, usual) for run in style]
    marked = set(map(id, marks))
    return [run for run in runs if id(run) not in marked] if marks else runs, marks


def _is_slanted(run: Run) -> bool:
    return MIN_SLANT <= run.word.angle % 90 <= 90 - MIN_SLANT


def _is_mark(style: list[Run], level: list[Run], usual: float) -> bool:
    """The slanted labels of a chart or table are small, and stand clear of other text."""
    size = style[0].word.size
    if _is_slanted(style[0]):
        if size >= MIN_SLANTED_MARK * usual:
            return True
        if max(Counter(run.word.text for run in style).values()) < MIN_TILES:
            return False
        areas = [run.word.box for run in style]
    else:
        areas = [run.word.box.padded(-size / 4) for run in style if len(run.word.text) > 2]
    under = (run.word for run in level if _is_slanted(style[0]) or run.word.size < size / 2)
    covered = sum(any(area.holds_centre_of(word.box) for area in areas) for word in under)
    return covered >= max(MIN_COVERED_WORDS, len(style) / 2)


def split_struck(
    runs: list[Run], rules: Sequence[Box], paths: Sequence[Shape]
) -> tuple[list[Run], list[Run], list[Box]]:
    """All words, cut where a stroke ends inside one; those that are struck; and their strokes."""
    level = [run for run in runs if not run.word.angle and run.word.size >= MIN_STRUCK_SIZE]
    level.sort(key=lambda run: run.baseline)
    baselines = [run.baseline for run in level]
    reach = STROKE_HEIGHTS[1] * max((run.word.size for run in level), default=0.0)
    struck: set[int] = set()
    strokes = []
    for rule in (rule for rule in rules if rule.width > rule.height):
        near = level[bisect_left(baselines, rule.y0) : bisect_right(baselines, rule.y0 + reach)]
        glyphs = _struck_by(rule, near)
        if glyphs and not _is_covered(rule, glyphs[len(glyphs) // 2], paths):
            struck.update(map(id, glyphs))
            strokes.append(rule)
    if not struck:
        return runs, [], []
    pieces = [piece for run in runs for piece in _cut(run, struck)]
    return pieces, [piece for piece in pieces if id(piece.glyphs[0]) in struck], strokes


def _struck_by(rule: Box, near: list[Run]) -> list[Glyph]:
    """A grid line, or a form's line that was typed over, goes on beyond the words."""
    low, high = STROKE_HEIGHTS
    crossed = [
        run
        for run in near
        if run.start < rule.x1
        and run.end > rule.x0
        and low <= (run.baseline - rule.y0) / run.word.size <= high
    ]
    glyphs = [
        glyph
        for run in crossed
        for glyph in run.glyphs
        if rule.x0 <= (glyph["bbox"][0] + glyph["bbox"][2]) / 2 <= rule.x1
    ]
    if not any(glyph["c"].isalnum() for glyph in glyphs):
        return []
    starts, _, ends, _ = zip(*(glyph["bbox"] for glyph in glyphs), strict=True)
    overshoot = max(min(starts) - rule.x0, rule.x1 - max(ends))
    is_filled = sum(ends) - sum(starts) >= MIN_STRUCK_SHARE * rule.width
    return glyphs if is_filled and overshoot <= MAX_OVERSHOOT * crossed[0].word.size else []


def _is_covered(rule: Box, glyph: Glyph, paths: Sequence[Shape]) -> bool:
    """A label may stand on a patch that hides the line behind it."""
    place = Box(glyph["bbox"][0], rule.y0, glyph["bbox"][2], rule.y1)
    there = (path for path in paths if path.opaque and path.box.padded(1).holds_centre_of(place))
    top = max(there, key=lambda path: path.order, default=None)
    return top is not None and top.is_area


def _cut(run: Run, struck: set[int]) -> list[Run]:
    groups = [list(glyphs) for _, glyphs in groupby(run.glyphs, lambda glyph: id(glyph) in struck)]
    return [run] if len(groups) == 1 else [piece_of(run, glyphs) for glyphs in groups]
