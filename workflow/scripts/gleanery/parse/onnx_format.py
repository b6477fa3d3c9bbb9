"""The messages of the ONNX format. Importing the package `onnx` for them would take a second."""

import runpy
from functools import cache
from importlib import metadata
from types import SimpleNamespace
from typing import Any


@cache
def onnx_format() -> Any:
    """`ModelProto` and its parts."""
    path = metadata.distribution("onnx").locate_file("onnx/onnx_ml_pb2.py")
    return SimpleNamespace(**runpy.run_path(str(path)))
