"""Read a line, and measure its words on the ink."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.ocr.commas import with_commas
from gleanery.parse.ocr.glyphs import Glyph, confidence, text_of
from gleanery.parse.ocr.lines import Line
from gleanery.parse.ocr.picture import Ink, Picture, Pixels, ink_of
from gleanery.parse.ocr.strips import best_reading

LEGIBLE = 0.6
# Any speck or ornament looks somewhat like a letter or two.
FRAGMENT_GLYPHS = 2
LEGIBLE_FRAGMENT = 0.8
# A few Chinese characters alone on a Latin page are ornaments.
RARE = 0.1

# Proportions of Latin type, in ems.
ASCENT, X_HEIGHT, DESCENT = 0.72, 0.5, 0.21
BOX_ABOVE_BASELINE, BOX_BELOW_BASELINE = 0.8, 0.2
COLUMN_GAP = 0.9
NARROWEST_SPACE = 0.27
# The recogniser misses a space now and then; it is nearly as wide as the others of its line.
LIKE_A_SPACE = 0.85
SAME_SIZE = 1.18
BOLD_STROKE = 1.3

_TALL = re.compile(r"[^acegmnopqrsuvwxyz.,:;+=~_\-–—• ]")
_MAY_PART = re.compile(r"[\w,.;:)”\"][^\W\d]|[^\W\d]\d")
_DEEP = re.compile(r"[gjpqy()\[\]{}|@§]")
# The recogniser also knows Chinese, and sometimes picks its wide punctuation.
_EAST_ASIAN = re.compile(r"[\u2e80-\u9fff ]*[\u2e80-\u9fff]")
_WIDE_FORMS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}
_LOOK_ALIKES = {"十": "+", "一": "–", "口": "□", "〇": "○"}


@dataclass(frozen=True)
class ReadLine:
    """A line as read; `spans` are its words with their left and right edges in the strip."""

    line: Line
    confidence: float
    spans: list[tuple[list[Glyph], int, int]]
    baseline: float = 0.0
    size: float = 0.0
    stroke: float = 0.0

    @property
    def text(self) -> str:
        return " ".join(_text(glyphs) for glyphs, _, _ in self.spans)


def read_line(pixels: Pixels, line: Line, rules: Sequence[Box] = ()) -> ReadLine:
    """An illegible line has no words. Words end at the vertical ones among `rules`."""
    line, glyphs = best_reading(pixels, line)
    strip = line.strip(pixels)
    ink = ink_of(strip)
    is_fragment = len(glyphs) <= FRAGMENT_GLYPHS and not _text(glyphs).isdigit()
    if confidence(glyphs) < (LEGIBLE_FRAGMENT if is_fragment else LEGIBLE) or not ink.any():
        return ReadLine(line, confidence(glyphs), [])
    baseline, size = _baseline_and_size(ink, _text(glyphs))
    glyphs = with_commas(glyphs, strip, baseline, size)
    body = ink[max(0, round(baseline - ASCENT * size)) : round(baseline + DESCENT * size / 2) + 1]
    box = line.box
    walls = sorted(
        rule.x_mid - box.x0
        for rule in rules
        if not line.is_vertical and rule.width < rule.height and rule.y0 < line.y < rule.y1
    )
    spans = list(_spans(glyphs, body.any(axis=0).tobytes(), size, walls))
    return ReadLine(line, confidence(glyphs), spans, baseline, size, _stroke_width(body))


def words_on_page(picture: Picture, lines: Sequence[ReadLine]) -> list[Word]:
    """Sizes near the usual one become that, so that noise does not look like headings."""
    lines = [line for line in lines if line.spans]
    if not lines:
        return []
    if sum(bool(_EAST_ASIAN.search(line.text)) for line in lines) < RARE * len(lines):
        lines = [line for line in lines if not _EAST_ASIAN.fullmatch(line.text)]
    usual_size = median(line.size for line in lines for _ in line.spans)
    usual_stroke = median(line.stroke / line.size for line in lines for _ in line.spans)
    words = []
    for read in lines:
        size = usual_size if 1 / SAME_SIZE < read.size / usual_size < SAME_SIZE else read.size
        top = read.baseline - BOX_ABOVE_BASELINE * size
        bottom = read.baseline + BOX_BELOW_BASELINE * size
        words += [
            Word(
                _text(glyphs),
                picture.on_page(read.line.part(Box(left, top, right, bottom))),
                size=round(size * picture.points_per_pixel, 1),
                bold=read.stroke / size > BOLD_STROKE * usual_stroke,
                angle=(picture.quarter_turn + round(read.line.angle / 90) * 90) % 360,
                origin="ocr",
                confidence=round(min(glyph.confidence for glyph in glyphs), 2),
            )
            for glyphs, left, right in read.spans
        ]
    return words


def _text(glyphs: Sequence[Glyph]) -> str:
    text = text_of(glyphs).translate(_WIDE_FORMS)
    return _LOOK_ALIKES.get(text, text)


def _baseline_and_size(ink: Ink, text: str) -> tuple[float, float]:
    """The text says whether the ink reaches the ascender and descender lines."""
    rows = ink.sum(axis=1)
    # Lines above and below reach into the strip; the thinnest rows part them from this one.
    middle = len(rows) // 2
    faint = np.flatnonzero(rows <= 0.04 * rows.max())
    top = max(faint[faint < middle], default=-1) + 1
    bottom = min(faint[faint > middle], default=len(rows))
    dense = np.flatnonzero(rows[top:bottom] >= 0.4 * rows[top:bottom].max())
    baseline = top + dense[-1] + 1 if _DEEP.search(text) else bottom
    if not any(character.isalnum() for character in text):
        return 0.75 * len(rows), 0.7 * len(rows)
    return float(baseline), float(baseline - top) / (ASCENT if _TALL.search(text) else X_HEIGHT)


def _stroke_width(ink: Ink) -> float:
    outline = np.count_nonzero(np.diff(ink, axis=0)) + np.count_nonzero(np.diff(ink, axis=1))
    return float(2 * np.count_nonzero(ink) / max(int(outline), 1))


def _spans(
    glyphs: Sequence[Glyph], columns: bytes, size: float, walls: Sequence[float]
) -> Iterator[tuple[list[Glyph], int, int]]:
    """Part words at spaces, and at rules and wide gaps where the recogniser gave none."""
    printed = [(n, glyph) for n, glyph in enumerate(glyphs) if not glyph.character.isspace()]
    joints = [
        (before, after, m > n + 1, _widest_gap(columns, round(before.x), round(after.x)))
        for (n, before), (m, after) in pairwise(printed)
    ]
    spaces = [end - start for _, _, is_space, (start, end) in joints if is_space]
    space = max(LIKE_A_SPACE * median(spaces or [size]), NARROWEST_SPACE * size)
    word, start = [printed[0][1]], 0
    for before, after, is_space, (gap_start, gap_end) in joints:
        pair = before.character + after.character
        # A narrow letter's position may fall into the space beside it.
        is_between_ink = round(before.x) < gap_start and gap_end < round(after.x)
        if (
            is_space
            or (gap_end - gap_start >= space and is_between_ink and _MAY_PART.fullmatch(pair))
            or gap_end - gap_start > COLUMN_GAP * size
            or bisect(walls, before.x) != bisect(walls, after.x)
        ):
            yield _inked(word, columns, start, gap_start, size)
            word, start = [], gap_end
        word.append(after)
    yield _inked(word, columns, start, len(columns), size)


def _widest_gap(columns: bytes, start: int, end: int) -> tuple[int, int]:
    """`columns` has 1 for ink and 0 for paper."""
    if not (gap := max(columns[start:end].split(b"\1"), key=len)):
        return (start + end) // 2, (start + end) // 2
    left = columns.index(gap, start)
    return left, left + len(gap)


def _inked(
    word: list[Glyph], columns: bytes, start: int, end: int, size: float
) -> tuple[list[Glyph], int, int]:
    start, end = max(start, round(word[0].x - size)), min(end, round(word[-1].x + size))
    if (first := columns.find(1, start, end)) < 0:
        return word, start, max(end, start + 1)
    return word, first, columns.rfind(1, start, end) + 1
