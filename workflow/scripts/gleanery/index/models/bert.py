"""An ONNX graph made from the weights of a BERT or XLM-RoBERTa encoder.

Most models are published as safetensors alone. Building their graph here spares the user torch,
and 8-bit matrices make it about three times as fast.
"""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  Teaches numpy bfloat16, in which many models are stored.
import numpy as np
import onnx
from safetensors.numpy import load_file

FAMILIES = {"bert": "bert.", "roberta": "roberta.", "xlm-roberta": "roberta."}
# One bit is left spare, since processors without VNNI overflow on sums of full 8-bit products.
LARGEST_WEIGHT = 63


def is_bert(folder: Path) -> bool:
    config = json.loads((folder / "config.json").read_bytes())
    return (
        config.get("model_type") in FAMILIES
        and config.get("hidden_act") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
    )


class Bert:
    """The graph holds the layers. Looking tokens up, and a classifier's head, stay in numpy."""

    def __init__(self, weights: Path, config: dict[str, Any]) -> None:
        prefix = FAMILIES[config["model_type"]]
        self._config = config
        self._weights = {key.removeprefix(prefix): v for key, v in load_file(weights).items()}
        # RoBERTa counts positions from after its padding token.
        self._first_position = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1

    def graph(self) -> bytes:
        return _Graph(self._weights, self._config).build()

    def look_up(self, tokens: np.ndarray, token_types: np.ndarray) -> np.ndarray:
        positions = np.arange(len(tokens)) + self._first_position
        if self._config["type_vocab_size"] == 1:
            token_types = np.zeros_like(tokens)
        rows = {"word": tokens, "position": positions, "token_type": token_types}
        tables = (
            self._weights[f"embeddings.{name}_embeddings.weight"][rows[name]] for name in rows
        )
        return np.sum([table.astype(np.float32) for table in tables], axis=0)

    @property
    def has_classifier(self) -> bool:
        return any(key.startswith("classifier.") for key in self._weights)

    def classify(self, first_token: np.ndarray) -> np.ndarray:
        is_roberta = "classifier.dense.weight" in self._weights
        inner = "classifier.dense" if is_roberta else "pooler.dense"
        outer = "classifier.out_proj" if is_roberta else "classifier"
        return self._linear(np.tanh(self._linear(first_token, inner)), outer)

    def _linear(self, vector: np.ndarray, name: str) -> np.ndarray:
        weight, bias = (self._weights[f"{name}.{part}"] for part in ("weight", "bias"))
        return weight.astype(np.float32) @ vector + bias.astype(np.float32)


class _Graph:
    """From `embedded` to `hidden`, both [tokens, width]. One text at a time needs no mask."""

    def __init__(self, weights: dict[str, np.ndarray], config: dict[str, Any]) -> None:
        self._weights = weights
        self._config = config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def build(self) -> bytes:
        state = self._normalise("embedded", "embeddings.LayerNorm")
        for number in range(self._config["num_hidden_layers"]):
            state = self._layer(state, f"encoder.layer.{number}")
        self._nodes.append(onnx.helper.make_node("Identity", [state], ["hidden"]))
        shape = ["tokens", self._config["hidden_size"]]
        start, end = (
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
            for name in ("embedded", "hidden")
        )
        graph = onnx.helper.make_graph(self._nodes, "encoder", [start], [end], self._constants)
        opsets = [onnx.helper.make_opsetid("", 17), onnx.helper.make_opsetid("com.microsoft", 1)]
        return onnx.helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()

    def _layer(self, state: str, name: str) -> str:
        attended = self._attend(state, f"{name}.attention.self")
        state = self._add_to(state, attended, f"{name}.attention.output")
        widened = self._linear(state, f"{name}.intermediate.dense")
        active = self._node("Gelu", widened, domain="com.microsoft")
        return self._add_to(state, active, f"{name}.output")

    def _attend(self, state: str, name: str) -> str:
        width, heads = self._config["hidden_size"], self._config["num_attention_heads"]
        by_head = self._constant(np.array([-1, heads, width // heads], np.int64))

        def project(part: str, order: list[int]) -> str:
            split = self._node("Reshape", self._linear(state, f"{name}.{part}"), by_head)
            return self._node("Transpose", split, perm=order)

        scores = self._node("MatMul", project("query", [1, 0, 2]), project("key", [1, 2, 0]))
        scale = self._constant(np.array((width // heads) ** -0.5, np.float32))
        shares = self._node("Softmax", self._node("Mul", scores, scale), axis=-1)
        mixed = self._node("MatMul", shares, project("value", [1, 0, 2]))
        joined = self._node("Transpose", mixed, perm=[1, 0, 2])
        return self._node("Reshape", joined, self._constant(np.array([-1, width], np.int64)))

    def _add_to(self, state: str, change: str, name: str) -> str:
        total = self._node("Add", state, self._linear(change, f"{name}.dense"))
        return self._normalise(total, f"{name}.LayerNorm")

    def _linear(self, state: str, name: str) -> str:
        matrix = self._floats(f"{name}.weight").T
        scale = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / LARGEST_WEIGHT
        rounded = np.rint(matrix / scale).astype(np.int8)
        zero = np.zeros_like(scale, np.int8)
        constants = map(self._constant, (rounded, scale, zero, self._floats(f"{name}.bias")))
        return self._node("DynamicQuantizeMatMul", state, *constants, domain="com.microsoft")

    def _normalise(self, state: str, name: str) -> str:
        constants = (self._constant(self._floats(f"{name}.{part}")) for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self._node("LayerNormalization", state, *constants, epsilon=epsilon)

    def _floats(self, name: str) -> np.ndarray:
        return self._weights[name].astype(np.float32)

    def _constant(self, array: np.ndarray) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(onnx.numpy_helper.from_array(array, name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(onnx.helper.make_node(operator, inputs, [name], **attributes))
        return name
