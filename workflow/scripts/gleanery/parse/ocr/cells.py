"""What the line detector gets wrong in tables: it misses lone digits and joins stacked cells."""

from collections.abc import Sequence
from statistics import median

import cv2
import numpy as np

from gleanery.model.box import Box
from gleanery.parse.ocr.lines import Line
from gleanery.parse.ocr.picture import INK_CONTRAST, Pixels, cut, ink_of, patches_in

# In heights of a line of text.
CHARACTER_HEIGHTS = (0.35, 0.95)
DASH_WIDTHS = (0.15, 0.9)
THICKEST_DASH = 0.15
WIDEST_STRAY = 2.5
CLEARANCE = 0.25
OFF_ROW = 0.25
LOWEST_ROW = 0.22
LUMP_SIDES = (1.3, 5.0)

FAINT_ROW = 0.1  # Of the ink in the darkest row of pixels.
LIKE_HEIGHTS = 1.7
ROW_MARGIN = 0.25


def find_strays(pixels: Pixels, lines: Sequence[Line], rules: Sequence[Box]) -> list[Line]:
    """Patches of ink the size of a character that stand alone, in a row with other text."""
    rows = [line for line in lines if not line.is_vertical]
    if not rows:
        return []
    usual = median(line.height for line in rows)
    reach = round(CLEARANCE * usual) | 1
    darker = cv2.morphologyEx(pixels, cv2.MORPH_BLACKHAT, np.ones((reach, reach), np.uint8))
    ink = (darker > INK_CONTRAST).astype(np.uint8)
    for box in [*(line.box for line in lines), *rules]:
        cut(ink, box.padded(2))[:] = 0
    patches = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    strays = []
    for x, y, width, height in patches_in(patches).tolist():
        patch = Box(x, y, x + width, y + height)
        if not _has_character_shape(width / usual, height / usual):
            continue
        is_in_row = any(abs(line.y - patch.y_mid) < OFF_ROW * usual for line in rows)
        near = patch.padded(reach / 2)
        if is_in_row and not any(near.shared_area(line.box) for line in lines):
            strays.append(Line(patch.x_mid, patch.y_mid, width + usual / 2, usual, 0))
    return strays


def stacked_rows(pixels: Pixels, line: Line, usual_height: float) -> list[Line]:
    """The rows of a patch whose ink falls into several bands of like height; otherwise none."""
    level = line.turned(-90) if line.is_vertical else line
    profile = ink_of(level.strip(pixels)).sum(axis=1)
    inked = np.concatenate([[False], profile > FAINT_ROW * profile.max(), [False]])
    bands = [
        (top, bottom)
        for top, bottom in np.flatnonzero(np.diff(inked)).reshape(-1, 2).tolist()
        if top > 0 and bottom < len(profile) and bottom - top > LOWEST_ROW * usual_height
    ]
    heights = [bottom - top for top, bottom in bands]
    if len(bands) < 2 or max(heights) > LIKE_HEIGHTS * min(heights):
        return []
    parts = [level.part(Box(0, top, level.length, bottom)) for top, bottom in bands]
    height = max(heights) * (1 + 2 * ROW_MARGIN)
    return [Line(part.x_mid, part.y_mid, level.length, height, level.angle) for part in parts]


def is_lump(line: Line, usual_height: float) -> bool:
    """A small patch that is too tall for one line, such as a label beside sideways print."""
    low, high = (side * usual_height for side in LUMP_SIDES)
    return low < line.height < high and line.length < high


def _has_character_shape(width: float, height: float) -> bool:
    if height < THICKEST_DASH:
        return DASH_WIDTHS[0] < width < DASH_WIDTHS[1] and width > 2 * height
    return CHARACTER_HEIGHTS[0] < height < CHARACTER_HEIGHTS[1] and width < WIDEST_STRAY
