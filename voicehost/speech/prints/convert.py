"""From Resemblyzer's PyTorch checkpoint to an ONNX model, once, without PyTorch."""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from voicehost.speech.prints.encoder import CONVERTED, Floats

LAYERS = 3
SIZE = 256


def convert(folder: Path) -> None:
    checkpoint = folder / "pretrained.pt"
    (folder / CONVERTED).write_bytes(graph(read_weights(checkpoint)))
    checkpoint.unlink()  # two thirds of it is the state of its training


def graph(weights: dict[str, Floats]) -> bytes:
    """From mel frames, by time and clip, to each clip's embedding as it stands after each frame."""
    constants = {
        "way": np.array([1]),
        "projection": weights["linear.weight"].T,
        "bias": weights["linear.bias"],
    }
    nodes = []
    for n in range(LAYERS):
        biases = [_gates(weights[f"lstm.bias_{source}_l{n}"]) for source in ("ih", "hh")]
        layer = {
            f"input{n}": _gates(weights[f"lstm.weight_ih_l{n}"]),
            f"state{n}": _gates(weights[f"lstm.weight_hh_l{n}"]),
            f"bias{n}": np.concatenate(biases, axis=1),
        }
        constants |= layer
        nodes += [
            helper.make_node("LSTM", [f"frames{n}", *layer], [f"ways{n}"], hidden_size=SIZE),
            helper.make_node("Squeeze", [f"ways{n}", "way"], [f"frames{n + 1}"]),
        ]
    nodes += [
        helper.make_node("MatMul", [f"frames{LAYERS}", "projection"], ["projected"]),
        helper.make_node("Add", ["projected", "bias"], ["shifted"]),
        helper.make_node("Relu", ["shifted"], ["trace"]),
    ]
    mels, trace = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in ("frames0", "trace")
    )
    tensors = [numpy_helper.from_array(value, name) for name, value in constants.items()]
    whole = helper.make_graph(nodes, "speaker", [mels], [trace], tensors)
    model = helper.make_model(whole, opset_imports=[helper.make_opsetid("", 17)], ir_version=9)
    return bytes(model.SerializeToString())


def _gates(stacked: Floats) -> Floats:
    """PyTorch stacks the gates as input, forget, cell, output; ONNX as input, output, forget, cell."""
    gates = np.split(stacked, 4)
    return np.concatenate([gates[n] for n in (0, 3, 1, 2)])[None]


class _Checkpoint(pickle.Unpickler):
    """Builds nothing but dictionaries, and for each tensor a note of where its numbers are."""

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch", "FloatStorage":
                return None
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, *_: (storage, offset, shape)
        raise pickle.UnpicklingError(f"{module}.{name} has no place in a checkpoint")

    def persistent_load(self, pid: Any) -> Any:
        return pid[2]


def read_weights(path: Path) -> dict[str, Floats]:
    with path.open("rb") as file:
        # Five pickles (a magic number, a version, a platform, the tensors, their storages), then the numbers.
        *_, tensors, order = (_Checkpoint(file).load() for _ in range(5))
        storages = {}
        for key in order:
            count = int.from_bytes(file.read(8), "little")
            storages[key] = np.frombuffer(file.read(4 * count), "<f4")
    return {
        name: storages[key][offset : offset + int(np.prod(shape))].reshape(shape).astype(np.float32)
        for name, (key, offset, shape) in tensors["model_state"].items()
    }
