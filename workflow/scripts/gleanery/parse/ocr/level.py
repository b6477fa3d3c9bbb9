"""Turn a picture until its text is level, and find its lines."""

import math
from collections.abc import Sequence
from statistics import fmean, median

import numpy as np

from gleanery.parse.ocr import draft, engine
from gleanery.parse.ocr.glyphs import confidence
from gleanery.parse.ocr.lines import SURE, Line, find_lines, lone_lines
from gleanery.parse.ocr.picture import Picture, Pixels, ink_of, patches_in

# Detection costs by the pixel, so it starts small and looks closer only at small print.
FIRST_ZOOM = 0.4
SMALLEST_LINE_PIXELS = 13
GOOD_LINE_PIXELS = 18

LONG_LINE = 4  # Times its height: only such a line shows its direction.
NEGLIGIBLE_SKEW = 0.15
SAMPLE_LINES = 4
SAMPLE_LENGTH = 10  # Times the height.
PLAIN_DRAFT = 0.7

LETTER_HEIGHTS = (8, 150)  # In pixels.
FEWEST_LETTERS = 100
MOST_SKEW = 6.0
CLEAR_ROWS = 1.2


def find_level_lines(picture: Picture) -> tuple[Picture, list[Line]]:
    """The picture with its text upright, and that picture's lines."""
    if abs(skew := _skew_of(picture.pixels)) >= NEGLIGIBLE_SKEW:  # It spares a second detection.
        picture = picture.straightened(skew)
    lines = find_lines(picture.pixels, FIRST_ZOOM)
    if not lines:
        return picture, lone_lines(picture.pixels)
    zoom = _zoom_for(lines)
    if angle := _text_angle(picture.pixels, lines):
        picture = picture.straightened(angle)
    if angle or zoom != FIRST_ZOOM:
        lines = find_lines(picture.pixels, zoom)
    return picture, lines


def _skew_of(pixels: Pixels) -> float:
    """The angle, counter-clockwise, at which the feet of the letters fall into the fewest rows."""
    left, top, width, height = patches_in(ink_of(pixels).astype(np.uint8)).T
    is_letter = (height >= LETTER_HEIGHTS[0]) & (height <= LETTER_HEIGHTS[1]) & (width < 8 * height)
    if is_letter.sum() < FEWEST_LETTERS:
        return 0.0
    x, y = (left + width / 2)[is_letter], (top + height)[is_letter]

    def sharpness(angle: float, blur: int) -> float:
        rows = y + x * math.tan(math.radians(angle))
        counts = np.bincount((rows - rows.min()).astype(int))
        return float(np.square(np.convolve(counts, np.bartlett(2 * blur + 1))).sum())

    coarse = sorted(np.arange(-MOST_SKEW, MOST_SKEW + 0.1, 0.25), key=abs)
    best = max(coarse, key=lambda angle: sharpness(angle, 6))
    if sharpness(best, 6) < CLEAR_ROWS * median(sharpness(angle, 6) for angle in coarse[-8:]):
        return 0.0
    fine = best + np.array(sorted(np.arange(-0.24, 0.25, 0.03), key=abs))
    return round(float(max(fine, key=lambda angle: sharpness(angle, 2))), 2)


def _zoom_for(lines: Sequence[Line]) -> float:
    height = median(line.height for line in lines)
    is_small = height * FIRST_ZOOM < SMALLEST_LINE_PIXELS
    return min(GOOD_LINE_PIXELS / height, 1.0) if is_small else FIRST_ZOOM


def _text_angle(pixels: Pixels, lines: Sequence[Line]) -> float:
    long = [line for line in lines if line.length > LONG_LINE * line.height]
    vertical = [line for line in long if line.is_vertical]
    horizontal = [line for line in long if not line.is_vertical]
    main = max(horizontal, vertical, key=lambda group: sum(line.length for line in group))
    if not main:
        return 0.0
    main.sort(key=lambda line: line.length, reverse=True)
    angle = median(line.angle for line in main[: len(main) // 3 + 1])
    if abs(angle - round(angle / 90) * 90) < NEGLIGIBLE_SKEW:
        angle = round(angle / 90) * 90
    return angle + 180 if _is_upside_down(pixels, main[:SAMPLE_LINES]) else angle


def _is_upside_down(pixels: Pixels, lines: Sequence[Line]) -> bool:
    strips = [line.strip(pixels)[:, : round(SAMPLE_LENGTH * line.height)] for line in lines]
    if fmean(confidence(draft.read_strip(strip)) for strip in strips) > PLAIN_DRAFT:
        return False
    upright = fmean(confidence(engine.read_strip(strip, 1.0, is_quick=True)) for strip in strips)
    if upright > SURE:
        return False
    turned = fmean(
        confidence(engine.read_strip(np.rot90(strip, 2), 1.0, is_quick=True)) for strip in strips
    )
    return turned > upright
