"""Check the points between digits against the ink.

On a blurred scan the recogniser takes a comma for a point, and is sure of it. That would change
a number a thousandfold, so the ink decides: a comma hangs below the digits beside it.
"""

from collections.abc import Sequence

import numpy as np

from gleanery.parse.ocr.glyphs import Glyph
from gleanery.parse.ocr.picture import Pixels

# In ems.
COMMA_DEPTH = 0.055
MARK_REACH = 0.12
DIGIT_REACH = 0.8
EDGE = 0.35  # Of a stroke's full darkness.
DISPUTED = 0.7  # The confidence of a mark on which the ink and the recogniser disagree.


def with_commas(
    glyphs: Sequence[Glyph], strip: Pixels, baseline: float, size: float
) -> list[Glyph]:
    checked = list(glyphs)
    for position in range(1, len(glyphs) - 1):
        before, mark, after = glyphs[position - 1 : position + 2]
        is_in_number = before.character.isdigit() and after.character.isdigit()
        if mark.character != "." or not is_in_number:
            continue
        if _depth(strip, (before.x + after.x) / 2, baseline, size) > COMMA_DEPTH:
            checked[position] = Glyph(",", mark.x, min(mark.confidence, DISPUTED))
    return checked


def _depth(strip: Pixels, near: float, baseline: float, size: float) -> float:
    """How far the mark near this column reaches below its neighbours."""
    left, top = max(0, round(near - size)), max(0, round(baseline - 0.7 * size))
    window = strip[top : round(baseline + 0.3 * size), left : round(near + size)].astype(float)
    if window.size == 0:
        return 0.0
    # Measured against each row's paper, so that an underline counts for nothing.
    is_light = np.median(window) > window.mean()
    window = window if is_light else -window
    darkness = np.percentile(window, 85, axis=1, keepdims=True) - window
    upper, lower = np.split(darkness, [round(0.45 * size)])
    if not (len(upper) and len(lower)):
        return 0.0
    columns = np.arange(window.shape[1])
    # The mark is the place near there with ink at the foot and none above.
    score = lower.max(axis=0) - upper.max(axis=0)
    centre = np.where(abs(columns - (near - left)) < 0.35 * size, score, -np.inf).argmax()
    distance = abs(columns - centre) / size
    sides = [(columns < centre), (columns > centre)]
    digits = [side & (distance > 2 * MARK_REACH) & (distance < DIGIT_REACH) for side in sides]
    if not all(side.any() for side in digits):
        return 0.0
    mark = _foot(lower[:, distance <= MARK_REACH])
    return (mark - max(_foot(lower[:, side]) for side in digits)) / size


def _foot(darkness: np.typing.NDArray[np.float64]) -> int:
    """The last row of the darkest stroke in these columns."""
    rows = darkness.max(axis=1)
    darkest = int(rows.argmax())
    return darkest + int(np.argmax(np.append(rows[darkest:], 0) <= EDGE * rows[darkest]))
