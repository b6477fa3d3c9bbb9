"""Make and read the parts of an ONNX file."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gleanery.parse.onnx_format import onnx_format

# Protocol buffers, whose classes exist only once the format is loaded.
Model = Any
Node = Any
Tensor = Any


def node_of(
    kind: str, inputs: Sequence[str], output: str, domain: str = "", **lists: list[int]
) -> Node:
    of_integers = onnx_format().AttributeProto.INTS
    attributes = [{"name": name, "type": of_integers, "ints": own} for name, own in lists.items()]
    return onnx_format().NodeProto(
        op_type=kind, input=inputs, output=[output], domain=domain, attribute=attributes
    )


def floats_named(name: str) -> dict[str, Any]:
    """An input or output of any shape."""
    return {"name": name, "type": {"tensor_type": {"elem_type": onnx_format().TensorProto.FLOAT}}}


def array_of(tensor: Tensor) -> np.ndarray:
    return np.frombuffer(tensor.raw_data, _types()[tensor.data_type]).reshape(tensor.dims)


def tensor_of(name: str, array: np.ndarray) -> Tensor:
    kind = next(number for number, own in _types().items() if array.dtype == own)
    return onnx_format().TensorProto(
        name=name, data_type=kind, dims=array.shape, raw_data=array.tobytes()
    )


def _types() -> dict[int, str]:
    kinds = onnx_format().TensorProto
    return {kinds.FLOAT: "<f4", kinds.INT8: "i1", kinds.INT32: "<i4", kinds.INT64: "<i8"}
