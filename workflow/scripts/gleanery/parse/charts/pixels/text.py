"""Find the lettering in a chart's ink, and have OCR read it.

The network that finds lines on pages overlooks lone digits and joins neighbouring labels. With
the areas taken out of a chart, its letters can be grouped by their places alone.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.model.heartbeat import beat
from gleanery.parse.charts.lettering import BULLET
from gleanery.parse.charts.pixels.regions import Image, Mask
from gleanery.parse.ocr import draft
from gleanery.parse.ocr.glyphs import Glyph, confidence
from gleanery.parse.ocr.lines import Line
from gleanery.parse.ocr.words import ReadLine, read_line

LEGIBLE_CONTRAST = 40
SMALLEST_LETTER, LARGEST_LETTER = 5, 70
BORDER = 27
MOST_LETTERS = 2500
MOST_LINES = 400
# In heights of a letter.
WORD_GAP = 0.7
TURNED_GAP = 0.22
WIDEST_DIGIT = 0.72  # In ems.
SURE = 0.72
PROMISING = 0.35
SURE_STROKE = 0.9  # Below it, a lone stroke is a tick mark or a border.
STRIP_LETTER = 24  # The height at which letters are read.

DASHES = "-–—一_"
_STRAY_DASH = re.compile(rf"(?<=\d)[{DASHES}]+$")  # What is left of a tick mark.

Span = tuple[list[Glyph], int, int]


@dataclass
class Lettering:
    words: list[Word] = field(default_factory=list)
    unread: list[Box] = field(default_factory=list)


@dataclass(eq=False)
class Cutting:
    """A run of letters, `length` pixels long, turned level and enlarged by `zoom`."""

    strip: Image
    back: NDArray[np.float64]
    zoom: float
    angle: int
    length: float

    @cached_property
    def promise(self) -> float:
        """How much it looks like print, at a small part of the cost of reading it."""
        glyphs = draft.read_strip(self.strip)
        is_long = sum(glyph.character.isalnum() for glyph in glyphs) > 1
        return confidence(glyphs) if is_long else 0.0

    @cached_property
    def words(self) -> list[Word]:
        height, width = self.strip.shape
        read = read_line(self.strip, Line(width / 2, height / 2, width, height, 0))
        words = _placed(read, self.back, self.zoom, self.angle)
        # The recogniser passes over a damaged digit in silence, and is sure of the rest.
        widest = WIDEST_DIGIT * (len(read.text) + 0.15) * read.size / self.zoom
        if _is_number(words) and self.length > widest:
            return [replace(word, confidence=0.0) for word in words]
        return words


class Letters:
    """The patches of ink that are of a letter's size."""

    def __init__(self, ink: Image) -> None:
        strongest = cv2.dilate(ink, np.ones((9, 9), np.uint8)).clip(min=LEGIBLE_CONTRAST)
        self._darkness = (ink * np.float32(255) / strongest).astype(np.uint8)
        shown = ((self._darkness > 115) & (ink > LEGIBLE_CONTRAST * 0.6)).astype(np.uint8)
        shown = _without_borders(shown)
        _, self._patches, stats, _ = cv2.connectedComponentsWithStats(shown)
        x, y, width, height, area = stats.T
        self._edges = np.stack([x, y, x + width, y + height], axis=1)
        is_dash = (np.minimum(width, height) <= 3) & (np.maximum(width, height) > 30)
        fits = (np.minimum(width, height) < 2 * LARGEST_LETTER) & (area > 1) & ~is_dash
        fits &= (width + height < LARGEST_LETTER) | (area > 0.15 * width * height)
        fits[0] = False
        self.found: list[int] = np.flatnonzero(fits).tolist()
        tall = height[fits & (height >= SMALLEST_LETTER) & (height < LARGEST_LETTER)]
        self.height = float(np.median(tall)) if len(tall) else 0.0

    def read(self) -> Lettering:
        lettering = Lettering()
        if not self.height or len(self.found) > MOST_LETTERS:
            return lettering
        level = set(self.found)
        turned = self._read_turned(level)
        lines = sorted(self._level(sorted(level)), key=lambda members: self._box(members).x0)
        rows: list[list[Word]] = []
        for members in lines[:MOST_LINES]:
            box = self._box(members)
            is_scrap = len(members) == 1 and (
                box.width < 0.25 * box.height or box.width > 4 * box.height
            )
            is_scrap |= len(members) == 1 and box.height > 1.35 * self.height > box.width
            if box.height >= max(SMALLEST_LETTER, 0.5 * self.height) and not is_scrap:
                words = self._cut(members, 0).words
                is_wordlike = len(members) > 1 and box.height < 2 * self.height
                lettering.unread += [box] * (is_wordlike and not words)
                _add_to_row(words, rows)
                beat()
        rows.sort(key=lambda row: row[0].box.y0)
        lettering.words = [word for row in rows for word in row] + turned
        return lettering

    def _read_turned(self, free: set[int]) -> list[Word]:
        """Takes the letters that it reads out of `free`."""
        runs = []
        for run, angles in sorted(self._turned(), key=lambda found: -len(found[0])):
            if free.issuperset(run):
                members = self._prolonged(run, angles[0], free)
                ways = [self._cut(members, angle) for angle in angles]
                likely = max(ways, key=lambda way: way.promise)
                if likely.promise > PROMISING and _merit(likely.words) > SURE:
                    runs.append((ways, likely))
                    free -= set(members)
        # 89 upside down is 68, so all numbers read the way in which most of them read best.
        numbers = [ways for ways, likely in runs if len(ways) > 1 and _is_number(likely.words)]
        way = int(sum(down.promise - up.promise for up, down in numbers) > 0)
        chosen = (ways[way] if ways in numbers else likely for ways, likely in runs)
        return [word for own in chosen for word in own.words]

    def _level(self, members: list[int]) -> list[list[int]]:
        """Letters that stand side by side, with their dots and marks."""
        x0, y0, x1, y1 = self._edges[members].T
        height = y1 - y0
        tall, low = np.maximum.outer(height, height), np.minimum.outer(height, height)
        gap = np.maximum.outer(x0, x0) - np.minimum.outer(x1, x1)
        shared = np.minimum.outer(y1, y1) - np.maximum.outer(y0, y0)
        is_beside = (gap < WORD_GAP * tall.clip(max=2 * self.height)) & (tall >= SMALLEST_LETTER)
        is_small = low < 0.5 * tall
        is_level = (shared > 0.68 * low) & (tall < 2.4 * low)
        is_mark = is_small & (shared > -0.3 * tall) & (gap < np.where(shared > 0, 0.5 * tall, 0))
        # A dot between two lines belongs to the nearer.
        distance = np.where(
            is_mark & (height[:, None] < height), gap.clip(0) - shared.clip(max=0), np.inf
        )
        is_mark = (
            distance <= distance.min(axis=1, keepdims=True) + (shared > 0) * 99
        ) & np.isfinite(distance)
        linked = is_beside & is_level | is_mark | is_mark.T
        return [[members[n] for n in group] for group in _groups(linked)]

    def _turned(self) -> Iterator[tuple[list[int], list[int]]]:
        """Runs of letters that are not level, with the angles at which they may read."""
        own = np.isin(self._patches, self.found).astype(np.uint8)
        reach = 2 * round(TURNED_GAP * self.height) + 1
        joined = cv2.dilate(own, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (reach, reach)))
        _, runs, stats, _ = cv2.connectedComponentsWithStats(joined)
        for label, (x, y, width, height, _) in enumerate(stats[1:].tolist(), start=1):
            window = np.s_[y : y + height, x : x + width]
            inside: Mask = (runs[window] == label) & (own[window] > 0)
            if height - reach < 1.15 * self.height:
                continue
            members = np.unique(self._patches[window][inside]).tolist()
            points = np.argwhere(inside)[:, ::-1].astype(np.float32)
            _, (length, across), clockwise = cv2.minAreaRect(points)
            if length < across:
                length, across, clockwise = across, length, clockwise + 90
            angle = round(-clockwise / 5) * 5 % 180
            angle = next((usual for usual in (45, 135) if abs(angle - usual) <= 5), angle)
            is_long = length > (1.35 if len(members) > 1 else 2.2) * across
            if is_long and across >= 0.5 * self.height and 15 < angle < 165:
                upright = abs(angle - 90) < 12
                yield members, [90, 270] if upright else [angle if angle < 90 else angle + 180]

    def _prolonged(self, run: list[int], angle: int, free: set[int]) -> list[int]:
        """With the letters that continue it: a short word does not show its own direction."""
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        others = sorted(free)
        edges = self._edges[others]
        x, y = (edges[:, 0] + edges[:, 2]) / 2, (edges[:, 1] + edges[:, 3]) / 2
        along, across = x * cos - y * sin, x * sin + y * cos
        own = np.isin(others, run)
        in_line = np.abs(across - np.median(across[own])) < 0.65 * self.height
        in_line &= (edges[:, 2:] - edges[:, :2]).max(axis=1) < 2.5 * self.height
        while True:
            start, end = along[own].min() - 1.9 * self.height, along[own].max() + 1.9 * self.height
            more = in_line & ~own & (start < along) & (along < end)
            if not more.any():
                return [others[n] for n in np.flatnonzero(own)]
            own |= more

    def _cut(self, members: list[int], angle: int) -> Cutting:
        x0, y0, x1, y1 = (int(edge) for edge in self._box(members))
        window = np.s_[max(y0 - 2, 0) : y1 + 2, max(x0 - 2, 0) : x1 + 2]
        own = np.isin(self._patches[window], members).astype(np.uint8)
        darkness = self._darkness[window] * cv2.dilate(own, np.ones((3, 3), np.uint8))
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        turn = np.array([[cos, -sin], [sin, cos]])
        points = np.argwhere(own)[:, ::-1] @ turn.T
        low, size = points.min(axis=0), np.ptp(points, axis=0) + 1
        zoom, margin = STRIP_LETTER / size[1], np.array([0.5, 0.3]) * size[1]
        matrix = zoom * np.column_stack([turn, margin - low])
        width, height = np.ceil(zoom * (size + 2 * margin)).astype(int).tolist()
        strip = 255 - cv2.warpAffine(darkness, matrix, (width, height), flags=cv2.INTER_CUBIC)
        back = cv2.invertAffineTransform(matrix)
        back[:, 2] += window[1].start + 0.5, window[0].start + 0.5
        return Cutting(strip, back, zoom, angle, size[0])

    def _box(self, members: list[int]) -> Box:
        edges = self._edges[members]
        return Box(*edges[:, :2].min(axis=0).tolist(), *edges[:, 2:].max(axis=0).tolist())


def _without_borders(shown: Image) -> Image:
    """Thin, straight strokes that are longer than a letter."""
    for along, across in ((1, BORDER), (6, 1)), ((BORDER, 1), (1, 7)):
        straight = cv2.morphologyEx(shown, cv2.MORPH_OPEN, np.ones(along, np.uint8))
        thick = cv2.morphologyEx(straight, cv2.MORPH_OPEN, np.ones(across, np.uint8))
        shown = np.where(straight > thick, np.uint8(0), shown)
    return shown


def _placed(read: ReadLine, back: NDArray[np.float64], zoom: float, angle: int) -> list[Word]:
    words: list[Word] = []
    middle, half = read.baseline - 0.36 * read.size, read.size / 2
    for glyphs, left, right in _without_swatches(read.spans):
        text = _STRAY_DASH.sub("", "".join(glyph.character for glyph in glyphs))
        corners = [back @ (x, middle + y, 1) for x in (left, right) for y in (-half, half)]
        box = Box(*np.min(corners, axis=0).tolist(), *np.max(corners, axis=0).tolist())
        text = re.sub(r"(?<=[a-z])I\b", "l", text)
        # Which mark parts its digits is settled by the chart's scale. I and l look the same.
        telling = (g for g in glyphs if g.character.isalnum() and g.character not in "Il")
        sure = min((glyph.confidence for glyph in telling), default=read.confidence)
        is_scrap = text in ("1", "I", "l", "|") and sure < SURE_STROKE
        is_scrap |= bool(words) and glyphs is read.spans[-1][0] and not text.strip(DASHES)
        if not is_scrap and all(character < "\u2e80" for character in text):
            size = float(read.size / zoom)
            words.append(
                Word(text, box, size, angle=angle, origin="ocr", confidence=round(sure, 2))
            )
    return words


def _without_swatches(spans: list[Span]) -> Iterator[Span]:
    """The swatch of a legend is often read as the first letter of its name."""
    for glyphs, left, right in spans:
        if len(glyphs) > 1 and BULLET.fullmatch(glyphs[0].character):
            middle = round((glyphs[0].x + glyphs[1].x) / 2)
            yield from [(glyphs[:1], left, middle), (glyphs[1:], middle, right)]
        else:
            yield glyphs, left, right


def _add_to_row(words: list[Word], rows: list[list[Word]]) -> None:
    for row in rows if words else []:
        if abs(row[-1].box.y_mid - words[0].box.y_mid) < 0.3 * words[0].size:
            row += words
            return
    rows += [words] * bool(words)


def _is_number(words: list[Word]) -> bool:
    return not any(character.isalpha() for word in words for character in word.text)


def _merit(words: list[Word]) -> float:
    letters = sum(character.isalnum() for word in words for character in word.text)
    return (
        sum(w.confidence * len(w.text) for w in words) / sum(len(w.text) for w in words)
        if letters > 1
        else 0.0
    )


def _groups(linked: Mask) -> Iterator[list[int]]:
    free = np.ones(len(linked), bool)
    for seed in range(len(linked)):
        members, found = [], [seed] if free[seed] else []
        while found:
            free[found] = False
            members += found
            found = np.flatnonzero(linked[found].any(axis=0) & free).tolist()
        if members:
            yield members
