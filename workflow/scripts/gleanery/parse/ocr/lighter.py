"""Rewrite the recogniser, as it is loaded, to take grey lines of any height and read them faster.

It was trained on lines of several heights, but ships for 48 rows only. Most of its work is
products with large matrices, which a CPU does faster in 8 bits. Nine in ten of its characters are
East Asian; their part of the last layer becomes a network of its own, which most lines do not need.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gleanery.parse.ocr.network import Network
from gleanery.parse.ocr.onnx_parts import (
    Model,
    Node,
    array_of,
    floats_named,
    node_of,
    tensor_of,
)
from gleanery.parse.onnx_format import onnx_format

NARROWEST_MATRIX = 96
LARGEST_WEIGHT = 63  # With all 8 bits, sums overflow on a CPU that lacks VNNI.
RUNTIME = "com.microsoft"
FIRST_EAST_ASIAN = "\u2e80"

Weights = dict[str, np.ndarray]


def lighter(path: Path, *, in_integers: bool) -> tuple[Network, Network]:
    """One gives a line's scores and features; the other the features' East Asian scores."""
    model = onnx_format().ModelProto.FromString(path.read_bytes())
    model.opset_import.add(domain=RUNTIME, version=1)
    weights = {tensor.name: array_of(tensor) for tensor in model.graph.initializer}
    *body, last, _softmax = _with_biases(_without_identities(model), weights)
    weights[body[0].input[1]] = weights[body[0].input[1]].sum(axis=1, keepdims=True)
    body = [new for node in body for new in _for_any_height(node)]
    listed = next(entry.value for entry in model.metadata_props if entry.key == "character")
    characters = np.array(["", *listed.splitlines(), " "])
    features, matrix, bias = last.input

    def network(nodes: list[Node], chosen: NDArray[np.bool_], more: list[str]) -> Network:
        own = weights | {name: weights[name][..., chosen] for name in (matrix, bias)}
        parts = [new for node in [*nodes, last] for new in _as_product(node, own, in_integers)]
        used = {name for node in parts for name in node.input}
        graph = {
            "node": parts,
            "input": [floats_named(parts[0].input[0])],
            "output": [*map(floats_named, [*last.output, *more])],
            "initializer": [tensor_of(name, own[name]) for name in own if name in used],
        }
        rewritten = onnx_format().ModelProto(
            ir_version=model.ir_version, opset_import=model.opset_import, graph=graph
        )
        return Network(rewritten.SerializeToString(), characters[chosen])

    is_western = characters < FIRST_EAST_ASIAN
    return network(body, is_western, [features]), network([], ~is_western, [])


def _without_identities(model: Model) -> Iterator[Node]:
    sources: dict[str, str] = {}
    for node in model.graph.node:
        node.input[:] = [sources.get(name, name) for name in node.input]
        if node.op_type == "Identity":
            sources[node.output[0]] = node.input[0]
        else:
            yield node


def _with_biases(nodes: Iterator[Node], weights: Weights) -> list[Node]:
    """A product takes the constant that is added to it as a third input."""
    kept = [next(nodes)]
    for node in nodes:
        last = kept[-1]
        is_added = node.op_type == "Add" and node.input[0] == last.output[0]
        if is_added and last.op_type in ("Conv", "MatMul") and node.input[1] in weights:
            weights[node.input[1]] = weights[node.input[1]].ravel()
            last.input.append(node.input[1])
            last.output[:] = node.output
        else:
            kept.append(node)
    return kept


def _for_any_height(node: Node) -> list[Node]:
    if node.op_type != "AveragePool":
        return [node]
    row = f"{node.output[0]}.row"
    return [
        node_of("ReduceMean", node.input, row, axes=[2]),
        node_of("AveragePool", [row], node.output[0], kernel_shape=[1, 2], strides=[1, 2]),
    ]


def _as_product(node: Node, weights: Weights, in_integers: bool) -> list[Node]:
    """A convolution over single pixels is a product too, once the channels come last."""
    matrix = weights.get(node.input[1]) if node.op_type in ("Conv", "MatMul") else None
    if matrix is None:
        return [node]
    name, bias = node.output[0], node.input[2:]
    is_large = min(matrix.shape[:2]) >= NARROWEST_MATRIX and not set(matrix.shape[2:]) - {1}
    if not (in_integers and is_large):
        if node.op_type == "Conv" or not bias:
            return [node]
        product = node_of("MatMul", node.input[:2], f"{name}.out")
        return [product, node_of("Add", [f"{name}.out", *bias], name)]
    matrix = matrix[:, :, 0, 0].T if node.op_type == "Conv" else matrix
    scales = np.abs(matrix).max(axis=0) / np.float32(LARGEST_WEIGHT) + np.float32(1e-12)
    weights[f"{name}.weights"] = np.round(matrix / scales).astype(np.int8)
    weights[f"{name}.scales"] = scales

    def in_eight_bits(source: str, target: str) -> Node:
        inputs = [source, f"{name}.weights", f"{name}.scales", "", *bias]
        return node_of("DynamicQuantizeMatMul", inputs, target, domain=RUNTIME)

    if node.op_type == "MatMul":
        return [in_eight_bits(node.input[0], name)]
    return [
        node_of("Transpose", node.input[:1], f"{name}.in", perm=[0, 2, 3, 1]),
        in_eight_bits(f"{name}.in", f"{name}.out"),
        node_of("Transpose", [f"{name}.out"], name, perm=[0, 3, 1, 2]),
    ]
