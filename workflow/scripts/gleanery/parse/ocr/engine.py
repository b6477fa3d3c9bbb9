"""The two PP-OCR networks that ship with rapidocr: one finds lines, one reads a line.

They are called directly because rapidocr's own pipeline pads every line to the longest of its
batch, which triples the cost of a table, and does not say where each character stands.
"""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import onnxruntime

from gleanery.parse.gpu import providers
from gleanery.parse.ocr.picture import Pixels

Scores = np.typing.NDArray[np.float32]

MODELS = Path(str(files("rapidocr")), "models")
DETECTOR = MODELS / "PP-OCRv6_det_small.onnx"
RECOGNISER = MODELS / "PP-OCRv6_rec_small.onnx"
DETECTOR_STRIDE = 32
STRIP_HEIGHT = 48
NARROWEST_STRIP = 32


class Glyph(NamedTuple):
    character: str
    x: float  # Pixels from the left of the strip.
    confidence: float


def text_likelihood(pixels: Pixels, zoom: float) -> Pixels:
    """How likely each spot is the core of a line, 0 to 255, at about `zoom` times the size."""
    height, width = (
        max(1, round(side * zoom / DETECTOR_STRIDE)) * DETECTOR_STRIDE for side in pixels.shape
    )
    likelihood = _run(DETECTOR, _resized(pixels, width, height))[0, 0]
    return (likelihood * 255).astype(np.uint8)


def read_strip(strip: Pixels, stretch: float) -> list[Glyph]:
    """Read one upright line. The cost is proportional to `stretch`, its change in width."""
    height, width = strip.shape
    scaled_width = max(NARROWEST_STRIP, round(width * stretch * STRIP_HEIGHT / height))
    steps = _run(RECOGNISER, _resized(strip, scaled_width, STRIP_HEIGHT))[0]
    best, characters = steps.argmax(axis=1), alphabet(RECOGNISER)
    # A character is a run of equal steps; class 0 stands between characters.
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    return [
        Glyph(
            characters[best[start]],
            float((start + end) / 2 * width / len(steps)),
            float(steps[start:end, best[start]].max()),
        )
        for start, end in zip(starts, [*starts[1:], len(steps)], strict=True)
        if best[start]
    ]


def read_shape(ink: Pixels) -> tuple[str, float]:
    """Read one glyph, cut to its ink. Set three times over, it has company as in a line."""
    margin = len(ink) // 3
    row = np.tile(np.pad(ink, ((margin, margin), (0, margin // 2))), 3)
    glyphs = read_strip(255 - np.pad(row, ((0, 0), (margin, margin))), 1.0)
    read = [glyph for glyph in glyphs if glyph.character != " "]
    if len(read) != 3 or len({glyph.character for glyph in read}) > 1:
        return "", 0.0
    return read[0].character, max(glyph.confidence for glyph in read)


def _resized(pixels: Pixels, width: int, height: int) -> Pixels:
    method = cv2.INTER_AREA if height < len(pixels) else cv2.INTER_CUBIC
    return cv2.resize(pixels, (width, height), interpolation=method)


def _run(model: Path, pixels: Pixels) -> Scores:
    return run(model, np.stack([pixels.astype(np.float32) / 127.5 - 1] * 3))


def run(model: Path, planes: Scores) -> Scores:
    return _session(model).run(None, {"x": planes[np.newaxis]})[0]


@cache
def alphabet(model: Path) -> list[str]:
    listed = _session(model).get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.splitlines(), " "]


@cache
def _session(model: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Cores go to pages.
    options.enable_mem_pattern = False  # Hardly two inputs have the same size.
    is_large = model in (DETECTOR, RECOGNISER)  # A small one is done before a GPU has begun.
    return onnxruntime.InferenceSession(
        model, options, providers() if is_large else ["CPUExecutionProvider"]
    )
