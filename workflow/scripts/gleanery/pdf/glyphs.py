"""Gather the characters that MuPDF reports into words."""

import math
import re
import unicodedata
from bisect import bisect_left, insort
from functools import lru_cache
from itertools import pairwise, permutations
from operator import attrgetter, itemgetter
from typing import Any

import msgspec

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.pdf import scripts
from gleanery.pdf.spaces import drop_false_spaces, has_typed_spaces

Glyph = dict[str, Any]  # MuPDF's: `c` is the character, `bbox` its box.

# Fonts declare wild heights, so every box reaches this share of the size above the baseline.
ASCENT = 0.8
# In units of the font size.
MAX_LETTER_GAP = 0.12
MAX_LETTER_OVERLAP = 0.6
MIN_RAISE, MAX_DROP = 0.18, 0.35
MAX_DOUBLE_OFFSET = 0.15
MIN_STATED_SIZE = 2.0  # In points.
DOUBLE_REACH = 4  # In words.

_INKED = re.compile(r"[^\s\x00\u200b-\u200f\u2060\ufeff]+")
_NEEDS_SPELLING = re.compile("[`¨´¯\\xad\\u02c6-\\u036f\\u2126\\u212b]")
# What the codes of the usual check marks show.
_DINGBATS = str.maketrans("345678lnHu", "✓✔✕✖✗✘●■★◆")
_BOLD_FONT = re.compile(r"bold|black|heavy|demi|-medi$|cmbx|sfbx|[-.]bd?i?$|-bd", re.IGNORECASE)
_ITALIC_FONT = re.compile(r"ital|obli|cmti|[-.]b?it?$", re.IGNORECASE)
_ITALIC, _BOLD = 2, 16
_HEAVY, _FILLED, _STROKED = 8, 16, 32
_ACCENTS = dict(
    zip(
        "¨´`ˆ˜ˇ˘˚¯˙˝",
        "\u0308\u0301\u0300\u0302\u0303\u030c\u0306\u030a\u0304\u0307\u030b",
        strict=True,
    )
)
_character = itemgetter("c")
_baseline = attrgetter("baseline")


class Run(msgspec.Struct, gc=False):
    """A word with its glyphs and the way it was painted.

    `start`, `end` and `baseline` are measured as if the page were turned to make it upright.
    """

    word: Word
    glyphs: list[Glyph]
    start: float
    end: float
    baseline: float
    order: int
    colour: int
    painted: bool
    font: str


def runs_of(blocks: list[dict[str, Any]]) -> list[Run]:
    """The words of MuPDF's text blocks, in the order of painting."""
    runs: list[Run] = []
    is_open = False
    types_spaces = has_typed_spaces(blocks)
    for order, block in enumerate(blocks):
        for line in block.get("lines", ()):
            angle = round(math.degrees(math.atan2(-line["dir"][1], line["dir"][0]))) % 360
            angle = 0 if angle in (1, 359) else angle
            for span in line["spans"]:
                if angle == 0 and len(span["chars"]) > 2:
                    drop_false_spaces(span, types_spaces)
                found, glyphs = _span_runs(span, angle, order), span["chars"]
                for run in found:
                    if is_open and run.glyphs[0] is glyphs[0] and _continues(runs[-1], run):
                        _extend(runs[-1], run)
                    else:
                        runs.append(run)
                    is_open = False
                is_open = bool(runs and glyphs) and runs[-1].glyphs[-1] is glyphs[-1]
    for run in runs:
        if _NEEDS_SPELLING.search(run.word.text):
            run.word.text = spelled(run.glyphs)
    return runs


def spelled(glyphs: list[Glyph]) -> str:
    """The text of one word. TeX paints an accent and then the letter under it."""
    letters = list(map(_character, glyphs))
    for position, letter in enumerate(letters[:-1]):
        if letter in _ACCENTS and _overprinted(glyphs[position], glyphs[position + 1]):
            base = letters[position + 1].replace("ı", "i")
            letters[position : position + 2] = base, _ACCENTS[letter]
        elif letter == "\xad" and glyphs[position]["bbox"][2] - glyphs[position]["bbox"][0] < 0.1:
            letters[position] = ""
    return unicodedata.normalize("NFC", "".join(letters)).replace("\xad", "-")


def without_doubles(runs: list[Run]) -> list[Run]:
    """A word painted twice, to look bold or to cast a shadow, is one bold word."""
    seen: dict[str, list[Run]] = {}
    kept = []
    for run in runs:
        alike = seen.setdefault(run.word.text, [])
        if alike and (twin := _twin(run, alike)):
            twin.word.bold = True
        else:
            insort(alike, run, key=_baseline)
            kept.append(run)
    return _without_doubled_pieces(kept)


def _without_doubled_pieces(runs: list[Run]) -> list[Run]:
    """The second coat may be painted in other pieces than the first. The pen then goes back."""
    pieces = set()
    for position, (last, run) in enumerate(pairwise(runs), start=1):
        if run.start < last.end - 1 and abs(run.baseline - last.baseline) < 1:
            near = runs[max(position - DOUBLE_REACH, 0) : position + DOUBLE_REACH]
            for piece, whole in permutations(near, 2):
                if _is_piece(piece, whole):
                    pieces.add(id(piece))
                    whole.word.bold = True
    return [run for run in runs if id(run) not in pieces] if pieces else runs


def _is_piece(piece: Run, whole: Run) -> bool:
    text, reach = piece.word.text, MAX_DOUBLE_OFFSET * piece.word.size
    if text == whole.word.text or text not in whole.word.text:
        return False
    return all(
        any(g["c"] == h["c"] and math.dist(g["origin"], h["origin"]) < reach for h in whole.glyphs)
        for g in piece.glyphs
    )


def _span_runs(span: dict[str, Any], angle: int, order: int) -> list[Run]:
    glyphs, font, paint = span["chars"], span["font"], span["char_flags"]
    bold, italic, is_dingbats = _traits(font, span["flags"], paint)
    if is_dingbats:
        for glyph in glyphs:
            glyph["c"] = glyph["c"].translate(_DINGBATS)
    text = "".join(map(_character, glyphs))
    if text == " ":
        return []
    is_plain = text.isascii()
    if not is_plain and scripts.SURROGATE.search(text):
        glyphs = span["chars"] = scripts.with_whole_characters(glyphs)
        text = "".join(map(_character, glyphs))
    size, colour = _size(span, angle), span["color"]
    painted = bool(paint & (_FILLED | _STROKED)) and span["alpha"] > 0
    place = _placed if angle else _placed_upright
    runs = []
    for match in _INKED.finditer(text):
        own = glyphs[match.start() : match.end()]
        box, start, end, baseline = place(own, size, angle)
        word = Word(match[0], box, size, bold, italic, False, angle)
        runs.append(Run(word, own, start, end, baseline, order, colour, painted, font))
    if not is_plain and not angle and scripts.RIGHT_TO_LEFT.search(text):
        return [piece_of(run, own) for run in runs for own in scripts.adjoining(run.glyphs, size)]
    return runs


def piece_of(run: Run, glyphs: list[Glyph]) -> Run:
    """Some glyphs of a level word, as a word of their own."""
    start, end = min(g["bbox"][0] for g in glyphs), max(g["bbox"][2] for g in glyphs)
    box = Box.rounded(start, run.word.box.y0, end, run.word.box.y1)
    text = spelled(glyphs)
    text = scripts.in_plain_letters(text) if scripts.RIGHT_TO_LEFT.search(text) else text
    word = msgspec.structs.replace(run.word, text=text, box=box)
    return msgspec.structs.replace(run, word=word, glyphs=glyphs, start=start, end=end)


@lru_cache(maxsize=1024)
def _traits(font: str, flags: int, paint: int) -> tuple[bool, bool, bool]:
    """Whether a font is bold, italic, and made of dingbats."""
    is_outlined = paint & _FILLED and paint & _STROKED
    return (
        bool(flags & _BOLD or paint & _HEAVY or is_outlined or _BOLD_FONT.search(font)),
        bool(flags & _ITALIC or _ITALIC_FONT.search(font)),
        "Dingbats" in font or font == "ZaDb",
    )


def _size(span: dict[str, Any], angle: int) -> float:
    """Type 3 fonts state any size they like; then the width of the letters tells."""
    if span["size"] >= MIN_STATED_SIZE:
        return round(span["size"], 2)
    x0, y0, x1, y1 = span["bbox"]
    advance = (y1 - y0 if angle in (90, 270) else x1 - x0) / max(len(span["chars"]), 1)
    if advance > 2 * span["size"]:
        return round(2 * advance, 0) or 1.0
    return round(span["size"], 2) or 1.0


def _placed_upright(glyphs: list[Glyph], size: float, _: int) -> tuple[Box, float, float, float]:
    """Runs for nearly every word, so it rounds by hand: `round(x, 2)` takes five times as long."""
    first, last = glyphs[0]["bbox"], glyphs[-1]["bbox"]
    x0, x1 = (first[0], last[2]) if first[0] <= last[0] else (last[0], first[2])
    baseline = glyphs[0]["origin"][1]
    top = (baseline - ASCENT * size) * 100 + 0.5
    box = Box(
        (x0 * 100 + 0.5) // 1 / 100,
        top // 1 / 100,
        (x1 * 100 + 0.5) // 1 / 100,
        (top + size * 100) // 1 / 100,
    )
    return box, x0, x1, baseline


def _placed(glyphs: list[Glyph], size: float, angle: int) -> tuple[Box, float, float, float]:
    first, last = glyphs[0]["bbox"], glyphs[-1]["bbox"]
    x, y = glyphs[0]["origin"]
    up, down = ASCENT * size, (1 - ASCENT) * size
    x0, x1 = min(first[0], last[0]), max(first[2], last[2])
    y0, y1 = min(first[1], last[1]), max(first[3], last[3])
    if angle == 90:
        return Box.rounded(x - up, y0, x + down, y1), -y1, -y0, x
    if angle == 180:
        return Box.rounded(x0, y - down, x1, y + up), -x1, -x0, -y
    if angle == 270:
        return Box.rounded(x - down, y0, x + up, y1), y0, y1, -x
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    last_x, last_y = glyphs[-1]["origin"]
    end = last_x * cos - last_y * sin + size / 2
    return Box.rounded(x0, y0, x1, y1), x * cos - y * sin, end, x * sin + y * cos


def _continues(left: Run, right: Run) -> bool:
    """Whether a change of font, or a subscript, lies within one word."""
    size = max(left.word.size, right.word.size)
    drop = right.baseline - left.baseline
    is_subscript = right.word.size < left.word.size and 0 < drop < MAX_DROP * size
    return (
        left.word.angle == right.word.angle
        and left.painted == right.painted
        and -MAX_LETTER_OVERLAP * size < right.start - left.end < MAX_LETTER_GAP * size
        and right.end >= left.end - MAX_LETTER_GAP * size
        and right.start > left.start - MAX_LETTER_GAP * size
        and (abs(drop) < MIN_RAISE * size or is_subscript)
        and not (left.word.text == right.word.text and right.start < left.start + 0.15 * size)
    )


def _extend(left: Run, right: Run) -> None:
    word = left.word
    if len(right.glyphs) > len(left.glyphs):
        word.bold, word.italic = right.word.bold, right.word.italic
        left.font, left.colour = right.font, right.colour
    word.text += right.word.text
    a, b = word.box, right.word.box
    word.box = Box(min(a.x0, b.x0), min(a.y0, b.y0), max(a.x1, b.x1), max(a.y1, b.y1))
    word.size = max(word.size, right.word.size)
    left.glyphs = left.glyphs + right.glyphs
    left.end = right.end


def _overprinted(accent: Glyph, letter: Glyph) -> bool:
    centre = (accent["bbox"][0] + accent["bbox"][2]) / 2
    return letter["c"].isalpha() and letter["bbox"][0] <= centre <= letter["bbox"][2]


def _twin(run: Run, others: list[Run]) -> Run | None:
    """`others` are sorted by baseline."""
    reach = MAX_DOUBLE_OFFSET * run.word.size
    for position in range(bisect_left(others, run.baseline - reach, key=_baseline), len(others)):
        other = others[position]
        if other.baseline > run.baseline + reach:
            break
        if abs(other.start - run.start) < reach:
            return other
    return None
