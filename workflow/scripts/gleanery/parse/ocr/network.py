"""A neural network that is ready to run, and pixels as the PP-OCR networks take them."""

from importlib.resources import files
from pathlib import Path

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from gleanery.parse.gpu import providers
from gleanery.parse.ocr.glyphs import Scores
from gleanery.parse.ocr.picture import Pixels

PP_OCR = Path(str(files("rapidocr")), "models")


class Network:
    """`characters` name the columns of its scores. Unless given, the file lists them."""

    def __init__(self, content: bytes, characters: NDArray[np.str_] | None = None) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Cores go to pages.
        options.enable_mem_pattern = False  # Hardly two inputs have the same size.
        self._session = onnxruntime.InferenceSession(content, options, providers())
        self._input = self._session.get_inputs()[0].name
        listed = self._session.get_modelmeta().custom_metadata_map.get("character", "")
        self.characters = np.array(["", *listed.splitlines()]) if characters is None else characters

    def run(self, given: Scores) -> list[Scores]:
        return self._session.run(None, {self._input: given})


def resized(pixels: Pixels, width: int, height: int) -> Pixels:
    method = cv2.INTER_AREA if height < len(pixels) else cv2.INTER_CUBIC
    return cv2.resize(pixels, (width, height), interpolation=method)


def centred(pixels: Pixels) -> Scores:
    """As a batch of one picture, from -1 to 1."""
    return pixels[np.newaxis, np.newaxis].astype(np.float32) / 127.5 - 1
