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
from numpy.typing import NDArray

from gleanery.parse.gpu import has_gpu, providers
from gleanery.parse.ocr.picture import Pixels

Scores = NDArray[np.float32]

MODELS = Path(str(files("rapidocr")), "models")
DETECTOR = MODELS / "PP-OCRv6_det_small.onnx"
RECOGNISER = MODELS / "PP-OCRv6_rec_small.onnx"
DETECTOR_STRIDE = 32
STRIP_HEIGHT = 48
DRAFT_HEIGHT = 32
NARROWEST_STRIP = 32
WIDEST_PITCH = 2.2  # Of the usual one.


class Glyph(NamedTuple):
    character: str
    x: float  # Pixels from the left of the strip.
    confidence: float


def text_likelihood(pixels: Pixels, zoom: float) -> Pixels:
    """How likely each spot is the core of a line, 0 to 255, at about `zoom` times the size."""
    height, width = (
        max(1, round(side * zoom / DETECTOR_STRIDE)) * DETECTOR_STRIDE for side in pixels.shape
    )
    likelihood = _run(_session(DETECTOR), _resized(pixels, width, height))[0, 0]
    return (likelihood * 255).astype(np.uint8)


def read_strip(strip: Pixels, stretch: float, *, is_draft: bool = False) -> list[Glyph]:
    """Read one upright line. The cost is proportional to `stretch`, its change in width."""
    height, width = strip.shape
    scaled_width = max(NARROWEST_STRIP, round(width * stretch * STRIP_HEIGHT / height))
    session = _session(RECOGNISER, is_draft=is_draft)
    steps = _run(
        session, _resized(strip, scaled_width, DRAFT_HEIGHT if is_draft else STRIP_HEIGHT)
    )[0]
    best, characters = steps.argmax(axis=1), _alphabet(session)
    # A character is a run of equal steps; class 0 stands between characters.
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    is_character = best[starts] > 0
    classes = best[starts][is_character]
    middles = ((starts + np.append(starts[1:], len(best))) / 2)[is_character]
    sure = np.maximum.reduceat(steps[np.arange(len(best)), best], starts)[is_character]
    if is_draft:
        _doubt_omissions(sure, steps, classes, middles)
    places = middles * width / len(steps)
    return [
        Glyph(characters[found], x, confidence)
        for found, x, confidence in zip(classes, places.tolist(), sure.tolist(), strict=True)
    ]


def _doubt_omissions(
    sure: Scores, steps: Scores, classes: NDArray[np.intp], middles: NDArray[np.float64]
) -> None:
    """A character is unsure beside room for another, or where one or a space was nearly read."""
    space = steps.shape[1] - 1
    if not len(printed := np.flatnonzero(classes != space)):
        return
    places = np.arange(len(steps))
    after = np.searchsorted(middles[printed], places + 0.5).clip(max=len(printed) - 1)
    before, after = printed[(after - 1).clip(min=0)], printed[after]
    explained = steps[:, 0] + steps[places, classes[before]]
    explained += steps[:, space] * (after != before + 1)
    explained += steps[places, classes[after]] * (classes[after] != classes[before])
    is_before = abs(middles[before] - places - 0.5) < abs(middles[after] - places - 0.5)
    np.minimum.at(sure, np.where(is_before, before, after), explained)
    if len(pitches := np.diff(middles)):
        sure[1:][
            (pitches > WIDEST_PITCH * pitches.mean())
            & (np.maximum(classes[1:], classes[:-1]) < space)
        ] = 0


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


def _run(session: onnxruntime.InferenceSession, pixels: Pixels) -> Scores:
    centred = pixels.astype(np.float32) / 127.5 - 1
    return session.run(None, {"x": np.stack([centred] * 3)[np.newaxis]})[0]


@cache
def _alphabet(session: onnxruntime.InferenceSession) -> list[str]:
    return ["", *session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


@cache
def _session(model: Path, *, is_draft: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Cores go to pages.
    options.enable_mem_pattern = False  # Hardly two inputs have the same size.
    if not is_draft:
        return onnxruntime.InferenceSession(model, options, providers())

    from gleanery.parse.ocr.lighter import lighter

    content = lighter(model, DRAFT_HEIGHT, in_integers=not has_gpu())
    return onnxruntime.InferenceSession(content, options, providers())
