"""The PP-OCR network that finds lines. It costs by the pixel, so it is spared the empty ones."""

from functools import cache
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

from gleanery.parse.ocr.network import PP_OCR, Network, centred, resized
from gleanery.parse.ocr.picture import Pixels

MODEL = PP_OCR / "PP-OCRv6_det_small.onnx"
STRIDE = 32
LEAST_CHANGE = 20  # In grey levels, from one row or column to the next.
KEPT_BLANK = 16  # Rows or columns to either side of a change.
# It needs 400 bytes for each pixel, so a larger picture is taken in overlapping bands.
MOST_BAND_PIXELS = 700_000


def text_likelihood(pixels: Pixels, zoom: float) -> Pixels:
    """How likely each spot is the core of a line, 0 to 255, at `zoom` times the size."""
    height, width = (max(1, round(side * zoom)) for side in pixels.shape)
    small = resized(pixels, width, height)
    rows, columns = _telling_rows(small), _telling_rows(small.T)
    if not (rows.any() and columns.any()):
        return np.zeros_like(small)
    likelihood = _in_bands(small[rows][:, columns])
    # A row that was left out is like the last one that was not.
    return likelihood[(rows.cumsum() - 1).clip(0)][:, (columns.cumsum() - 1).clip(0)]


def _telling_rows(pixels: Pixels) -> NDArray[np.bool_]:
    """Not those amid rows like themselves, as in a margin or beside the stems of a table."""
    change = np.abs(np.diff(pixels.astype(np.int16), axis=0, prepend=pixels[:1])).max(axis=1)
    changes = (change > LEAST_CHANGE).astype(np.uint8)
    return cv2.dilate(changes[:, np.newaxis], np.ones((2 * KEPT_BLANK + 1, 1), np.uint8))[:, 0] > 0


def _in_bands(pixels: Pixels) -> Pixels:
    height, width = pixels.shape
    padded = np.pad(pixels, ((0, -height % STRIDE), (0, -width % STRIDE)), mode="edge")
    count = min(-(-padded.size // MOST_BAND_PIXELS), len(padded) // STRIDE)
    cuts = np.linspace(0, len(padded) // STRIDE, count + 1).round().astype(int) * STRIDE
    bands = []
    for top, bottom in pairwise(cuts.tolist()):
        above = min(top, STRIDE)
        band = centred(padded[top - above : bottom + STRIDE]).repeat(3, axis=1)
        bands.append(_network().run(band)[0][0, 0, above : above + bottom - top])
    return (np.vstack(bands)[:height, :width] * 255).astype(np.uint8)


@cache
def _network() -> Network:
    return Network(MODEL.read_bytes())
