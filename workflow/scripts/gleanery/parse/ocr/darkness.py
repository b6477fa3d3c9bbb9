"""A line of text as the draft reader sees it, in training and in use."""

import cv2
import numpy as np
from numpy.typing import NDArray

HEIGHT = 24
STRETCH = 1.15
MARGIN = 8  # Columns of paper before and after the line.
STRIDE = 4  # The network takes whole multiples of so many columns,
STEP = 2  # and names a character, or none, for every so many.
LEAST_CONTRAST = 24
# The rows kept are so many standard deviations of the strokes to either side of their middle.
REACH = 3.4
DEVIATIONS = (0.09, 0.3)  # Of the strip's height.
FAINT_ROW = 0.08  # Of the strongest row.


def darkness_of(strip: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], float]:
    """`HEIGHT` rows with the paper at 0 and the ink at 255, and their columns to one of the strip.

    Print of any size and with any margins comes out alike, which a small network needs.
    """
    height, width = strip.shape
    sample = np.sort(strip[::2, ::3], axis=None, kind="stable")
    paper = int(sample[len(sample) // 2])
    top, bottom = _rows_of_text(strip)
    beyond = max(-top, 0), max(bottom - height, 0), 0, 0
    band = cv2.copyMakeBorder(
        strip[max(top, 0) : bottom], *beyond, cv2.BORDER_CONSTANT, value=paper
    )
    columns = max(1, round(width * STRETCH * HEIGHT / len(band)))
    method = cv2.INTER_AREA if len(band) > HEIGHT else cv2.INTER_LINEAR
    offset = cv2.resize(band, (columns, HEIGHT), interpolation=method) - np.float32(paper)
    ink = offset if np.sum(offset * offset * offset) > 0 else -offset
    darkness = np.zeros((HEIGHT, columns + 2 * MARGIN + -columns % STRIDE), np.uint8)
    darkness[:, MARGIN : MARGIN + columns] = ink.clip(0) * (254 / max(ink.max(), LEAST_CONTRAST))
    return darkness, columns / width


def _rows_of_text(strip: NDArray[np.uint8]) -> tuple[int, int]:
    """Only upright strokes count, so that an underline moves nothing."""
    height = len(strip)
    changes = np.subtract(strip[:, 2:], strip[:, :-2], dtype=np.float32)
    strokes = np.einsum("ij,ij->i", changes, changes)
    weights = (strokes - strokes.min() - FAINT_ROW * strokes.max()).clip(0) + 1e-3
    rows = np.arange(height) + 0.5
    middle = rows @ weights / weights.sum()
    deviation = np.sqrt((rows - middle) ** 2 @ weights / weights.sum())
    reach = max(1.0, REACH * min(max(deviation, DEVIATIONS[0] * height), DEVIATIONS[1] * height))
    return round(middle - reach), round(middle + reach)
