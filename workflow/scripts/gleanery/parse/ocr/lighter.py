"""Rewrite the recogniser, as it is loaded, to read in less than half the time.

It was trained on lines of several heights, but ships for 48 rows only. Most of its work is
products with large matrices, which a CPU does faster in 8 bits.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

ROWS_PER_FEATURE = 16
NARROWEST_MATRIX = 96
LARGEST_WEIGHT = 63  # With all 8 bits, sums overflow on a CPU that lacks VNNI.
RUNTIME = "com.microsoft"


def lighter(path: Path, height: int, *, in_integers: bool) -> bytes:
    model = onnx.load(path)
    graph = model.graph
    graph.input[0].type.tensor_type.shape.dim[2].dim_value = height
    del graph.value_info[:]
    for node in graph.node:
        for attribute in node.attribute if node.op_type == "AveragePool" else ():
            if attribute.name in ("kernel_shape", "strides"):
                attribute.ints[0] = -(-height // ROWS_PER_FEATURE)
    if in_integers:
        weights = {tensor.name: tensor for tensor in graph.initializer}
        nodes = [new for node in graph.node for new in _in_integers(node, weights, graph)]
        del graph.node[:]
        graph.node.extend(nodes)
        model.opset_import.append(helper.make_opsetid(RUNTIME, 1))
    return model.SerializeToString()


def _in_integers(
    node: onnx.NodeProto, weights: dict[str, onnx.TensorProto], graph: onnx.GraphProto
) -> list[onnx.NodeProto]:
    """A convolution over single pixels is a product too, once the channels come last."""
    tensor = weights.get(node.input[1]) if node.op_type in ("Conv", "MatMul") else None
    if tensor is None or min(tensor.dims[:2]) < NARROWEST_MATRIX or set(tensor.dims[2:]) - {1}:
        return [node]
    is_convolution, name = node.op_type == "Conv", node.output[0]
    matrix = numpy_helper.to_array(tensor)
    matrix = matrix[:, :, 0, 0].T if is_convolution else matrix
    scales = np.abs(matrix).max(axis=0) / np.float32(LARGEST_WEIGHT) + np.float32(1e-12)
    graph.initializer.remove(tensor)
    for part, values in ("weights", np.round(matrix / scales).astype(np.int8)), ("scales", scales):
        graph.initializer.append(numpy_helper.from_array(values, f"{name}.{part}"))

    def product(source: str, target: str) -> onnx.NodeProto:
        inputs = [source, f"{name}.weights", f"{name}.scales", "", *node.input[2:]]
        return helper.make_node("DynamicQuantizeMatMul", inputs, [target], domain=RUNTIME)

    if not is_convolution:
        return [product(node.input[0], name)]
    return [
        helper.make_node("Transpose", node.input[:1], [f"{name}.in"], perm=[0, 2, 3, 1]),
        product(f"{name}.in", f"{name}.out"),
        helper.make_node("Transpose", [f"{name}.out"], [name], perm=[0, 3, 1, 2]),
    ]
