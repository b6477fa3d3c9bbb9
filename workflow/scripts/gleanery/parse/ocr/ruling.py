"""Find the ruling lines of forms and tables in a level picture."""

from collections.abc import Iterator, Sequence
from statistics import median

import cv2
import numpy as np

from gleanery.model.box import Box
from gleanery.parse.ocr.lines import Line
from gleanery.parse.ocr.picture import Pixels, cut, patches_in

CONTRAST = 28
# In heights of a line of text.
THICKEST = 0.3
SHORTEST_ACROSS = 2.0
SHORTEST_DOWN = 1.0


def find_rules(pixels: Pixels, lines: Sequence[Line]) -> list[Box]:
    """Thin, straight, dark strokes that are no part of a letter; in pixels."""
    if not lines:
        return []
    height = median(line.height for line in lines)
    reach = round(THICKEST * height) | 1
    boxes = [line.box for line in lines]
    across = _strokes(pixels, (reach, 1), (1, round(SHORTEST_ACROSS * height) | 1))
    down = _strokes(pixels, (1, reach), (round(SHORTEST_DOWN * height) | 1, 1))
    return [rule for rule in (*across, *down) if not any(_is_in(rule, box) for box in boxes)]


def without_vertical_rules(pixels: Pixels, rules: Sequence[Box]) -> Pixels:
    """A rule beside a number would be read as a 1."""
    cleaned = pixels.copy()
    for rule in rules:
        if rule.width < rule.height:
            beside = cut(pixels, Box(rule.x0 - 4, rule.y0, rule.x1 + 4, rule.y1))
            paper = beside.max(axis=1, keepdims=True)
            cut(cleaned, Box(rule.x0 - 1, rule.y0, rule.x1 + 1, rule.y1))[:] = paper
    return cleaned


def _strokes(pixels: Pixels, reach: tuple[int, int], run: tuple[int, int]) -> Iterator[Box]:
    darker = cv2.morphologyEx(pixels, cv2.MORPH_BLACKHAT, np.ones(reach, np.uint8))
    thin = (darker > CONTRAST).astype(np.uint8)
    straight = cv2.morphologyEx(thin, cv2.MORPH_OPEN, np.ones(run, np.uint8))
    # A crossing rule or a speck interrupts a stroke.
    whole = cv2.morphologyEx(straight, cv2.MORPH_CLOSE, np.ones(reach[::-1], np.uint8))
    for x, y, width, height in patches_in(whole).tolist():
        area = cv2.countNonZero(whole[y : y + height, x : x + width])
        if width > height:
            middle, half = y + height / 2, area / width / 2
            yield Box(x, middle - half, x + width, middle + half)
        else:
            middle, half = x + width / 2, area / height / 2
            yield Box(middle - half, y, middle + half, y + height)


def _is_in(rule: Box, line: Box) -> bool:
    """The stem of a letter or a row of serifs, unlike a rule that touches the text."""
    if not line.holds_centre_of(rule):
        return False
    if rule.width < rule.height:
        return rule.height < line.height
    return rule.x_overlap(line) > 0.98 * rule.width and rule.y_mid < line.y1 - 0.15 * line.height
