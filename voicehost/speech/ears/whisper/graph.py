"""Whisper's decoder as two ONNX graphs, written from its published weights.

The usual runtimes continue one text at a time. These take any attention mask, so that one pass scores a
whole tree of prompts and candidate replies.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[np.float32]]

HEAD = 64  # the width of an attention head, in every size of Whisper
_STEPS = 63  # seven bits a weight: with eight, the integer sums overflow on processors without VNNI
_FLOAT, _INDEX = TensorProto.FLOAT, TensorProto.INT64


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []

    def input(self, name: str, kind: int = _FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Inputs are the names of earlier results, or constants."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._nodes.append(helper.make_node(kind, names, [f"n{len(self._nodes)}"], **attributes))
        return f"n{len(self._nodes) - 1}"

    def _constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self._constants)}"))
        return f"c{len(self._constants) - 1}"

    def norm(self, rows: str, name: str) -> str:
        return self.op(
            "LayerNormalization", rows, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        )

    def linear(self, rows: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"]
        scale = np.abs(weight).max(axis=1) / _STEPS + np.float32(1e-12)
        steps = np.round(weight.T / scale).astype(np.int8)
        # The rows share one scale when they are quantised, so each is first brought to the same peak.
        peak = self.op("Add", self.op("ReduceMax", self.op("Abs", rows), [1]), np.float32(1e-6))
        product = self.op(
            "DynamicQuantizeMatMul", self.op("Div", rows, peak), steps, scale, domain="com.microsoft"
        )
        product = self.op("Mul", product, peak)
        bias = self._weights.get(f"{name}.bias")
        return product if bias is None else self.op("Add", product, bias)

    def heads(self, rows: str, name: str) -> str:
        """Keys come out transposed, ready to multiply."""
        split = self.op("Reshape", self.linear(rows, name), [0, -1, HEAD])
        return self.op("Transpose", split, perm=[1, 2, 0] if name.endswith("k_proj") else [1, 0, 2])

    def attend(self, rows: str, name: str, keys: str, values: str, mask: str | None = None) -> str:
        queries = self.op("Mul", self.heads(rows, f"{name}.q_proj"), np.float32(HEAD**-0.5))
        fit = self.op("MatMul", queries, keys)
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", fit, mask) if mask else fit), values)
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), [0, -1])
        return self.linear(joined, f"{name}.out_proj")

    def saved(self, outputs: list[str]) -> bytes:
        results = [helper.make_tensor_value_info(name, _FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "whisper", self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString())


def sound_graph(weights: Weights, layers: int) -> bytes:
    """From the encoder's output to each layer's keys and values for it."""
    graph = _Graph(weights)
    encoded = graph.input("encoded")
    names = [f"model.decoder.layers.{n}.encoder_attn.{part}_proj" for n in range(layers) for part in "kv"]
    return graph.saved([graph.heads(encoded, name) for name in names])


def text_graph(weights: Weights, layers: int) -> bytes:
    """From new tokens to the log-probabilities after the `wanted` ones, and the keys and values so far."""
    graph = _Graph(weights)
    table = weights["model.decoder.embed_tokens.weight"].astype(np.float16)
    rows = graph.op(
        "Add",
        graph.op("Cast", graph.op("Gather", table, graph.input("tokens", _INDEX)), to=_FLOAT),
        graph.op("Gather", weights["model.decoder.embed_positions.weight"], graph.input("places", _INDEX)),
    )
    mask, wanted, past = graph.input("mask"), graph.input("wanted", _INDEX), []
    for n in range(layers):
        at = f"model.decoder.layers.{n}"
        normed = graph.norm(rows, f"{at}.self_attn_layer_norm")
        for part, axis in enumerate((2, 1)):
            new = graph.heads(normed, f"{at}.self_attn.{'kv'[part]}_proj")
            past.append(graph.op("Concat", graph.input(f"past{2 * n + part}"), new, axis=axis))
        rows = graph.op("Add", rows, graph.attend(normed, f"{at}.self_attn", past[-2], past[-1], mask))
        normed = graph.norm(rows, f"{at}.encoder_attn_layer_norm")
        keys, values = graph.input(f"sound{2 * n}"), graph.input(f"sound{2 * n + 1}")
        rows = graph.op("Add", rows, graph.attend(normed, f"{at}.encoder_attn", keys, values))
        inner = graph.op("Gelu", graph.linear(graph.norm(rows, f"{at}.final_layer_norm"), f"{at}.fc1"))
        rows = graph.op("Add", rows, graph.linear(inner, f"{at}.fc2"))
    final = graph.norm(graph.op("Gather", rows, wanted), "model.decoder.layer_norm")
    return graph.saved([graph.op("LogSoftmax", graph.linear(final, "model.decoder.embed_tokens")), *past])
