"""Load PyMuPDF's layout model so that it gives its usual answers in half the time."""

import os
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

import cv2
import numpy as np
import onnxruntime
import pymupdf
from numpy.typing import NDArray

from gleanery.parse.gpu import CUDA, providers
from gleanery.parse.onnx_format import onnx_format

IMAGE_NETWORK = Path(pymupdf.__file__).parent / "layout/resources/onnx/feature_imf1.onnx"
SIDE = 300  # Of the picture that it sees, in pixels.
CHANNELS = 160

Maps = NDArray[np.float32]

cv2.setNumThreads(1)


@cache
def layout_model() -> Any:
    # The import loads a second model for the CPU, unless it finds one in place.
    with patch.object(pymupdf, "_get_layout", layout_model):
        module = import_module("pymupdf.layout.onnx.BoxRFDGNN")

    with (
        patch.object(module, "make_session", _session),
        patch.object(module, "TableGridExtractorV2", _TableGrids),
    ):
        model = module.BoxRFDGNN(imf_model_path="", use_gpu=CUDA in providers())
    model.feature_extractor = _ImageFeatures()
    pymupdf._get_layout = pymupdf._get_layout or _stock_layout
    return model


def _stock_layout(*given: Any, **options: Any) -> Any:
    """For other users of PyMuPDF in this process, who are owed what the import would have done."""
    import pymupdf.layout

    pymupdf._get_layout = None
    pymupdf.layout.activate()
    return pymupdf._get_layout(*given, **options)


def _session(network: str | bytes, providers: Any) -> Any:
    """PyMuPDF would start a thread on every core of a cluster node."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 1))
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(network, options, providers=providers)


class _TableGrids:
    """Most tables need no grid from the table model, so it is loaded and run only on demand."""

    def __init__(self, *given: Any, **options: Any) -> None:
        module = import_module("pymupdf.layout.onnx.TableGridExtractorV2")

        @cache
        def loaded() -> Any:
            with patch.object(module, "make_session", _session):
                return module.TableGridExtractorV2(*given, **options)

        self._loaded = loaded

    def predict(self, *given: Any, **options: Any) -> tuple[Callable[[], Any], None]:
        return partial(self._lines, *given, **options), None

    def _lines(self, *given: Any, **options: Any) -> Any:
        return self._loaded().predict(*given, **options)[0]


class _ImageFeatures:
    """What the image network makes of a page, under the names that PyMuPDF asks for."""

    def __init__(self) -> None:
        self._session = _session(_lean_network(), providers())
        self._maps: list[Maps] = []
        self._enlarged = np.empty((1, CHANNELS, SIDE, SIDE), np.float32)

    def consume_cache(self) -> bool:
        return False

    def predict(self, picture: NDArray[np.uint8], **_: None) -> None:
        from pymupdf.layout.common_util import resize_image, to_gray

        grey = to_gray(resize_image(picture, (SIDE, SIDE)))
        spread = (grey - grey.min()) / np.float32(np.ptp(grey) or 1)
        name = self._session.get_inputs()[0].name
        self._maps = self._session.run(None, {name: spread[None, None]})

    def get_class_logits(self) -> Maps:
        return self._maps[0]

    def get_feature_map(self) -> Maps:
        """OpenCV enlarges the maps ten times as fast as the network would."""
        channels = [channel for level in self._maps[1:] for channel in level[0]]
        for channel, place in zip(channels, self._enlarged[0], strict=True):
            cv2.resize(channel, (SIDE, SIDE), place)
        return self._enlarged


def _lean_network() -> bytes:
    """It ends before the maps are enlarged, and has activations that fuse with convolutions."""
    model = onnx_format().ModelProto.FromString(IMAGE_NETWORK.read_bytes())
    graph = model.graph
    weights = {tensor.name: tensor for tensor in graph.initializer}
    makers = {node.output[0]: node for node in graph.node}
    enlargers = [makers[name] for name in makers["combined"].input]
    for node in graph.node:
        if node.op_type == "PRelu":
            (slope,) = np.frombuffer(weights[node.input.pop()].raw_data, np.float32)
            node.op_type = "LeakyRelu"
            node.attribute.add(name="alpha", f=float(slope), type="FLOAT")
    del graph.output[:]
    for name in "logits", *(node.input[0] for node in enlargers):
        graph.output.add(name=name)
    for node in [makers["combined"], *enlargers]:
        graph.node.remove(node)
    return model.SerializeToString()
