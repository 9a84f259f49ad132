"""The learnt files of a pack."""

import json
from hashlib import sha256
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from ..graphs.tracing import GraphInputs, trace
from .encoded import Encoder
from .labels import Definition
from .role_head import RoleHead
from .role_lessons import Lesson, role_names
from .tagger import HIDDEN, Tagger

ONNX_GATES = [0, 3, 1, 2]  # input, output, forget, cell; PyTorch has input, forget, cell, output


def tagger_graph(tagger: Tagger) -> onnx.ModelProto:
    """Built by hand: ONNX's LSTM takes each sentence's length, and a traced one would read the padding."""

    def both_ways(name: str) -> Tensor:
        ways = (getattr(tagger.lstm, f"{name}_l0{way}") for way in ("", "_reverse"))
        return torch.stack([torch.cat([values.chunk(4)[gate] for gate in ONNX_GATES]) for values in ways])

    weights = {
        "mean": tagger.mean,
        "scale": tagger.scale,
        "inward": both_ways("weight_ih"),
        "recurrent": both_ways("weight_hh"),
        "biases": torch.cat([both_ways("bias_ih"), both_ways("bias_hh")], 1),
        "outward": tagger.output.weight.T,
        "bias": tagger.output.bias,
    }
    step = helper.make_node
    nodes = [
        *(step("Cast", [f"{name}.half"], [name], to=TensorProto.FLOAT) for name in weights),
        step("Sub", ["words", "mean"], ["centred"]),
        step("Mul", ["centred", "scale"], ["scaled"]),
        step("Transpose", ["scaled"], ["by_word"], perm=[1, 0, 2]),
        step(
            "LSTM",
            ["by_word", "inward", "recurrent", "biases", "lengths"],
            ["read"],
            direction="bidirectional",
            hidden_size=HIDDEN,
        ),
        step("Transpose", ["read"], ["by_sentence"], perm=[2, 0, 1, 3]),
        step("Reshape", ["by_sentence", "shape"], ["joined"]),
        step("MatMul", ["joined", "outward"], ["product"]),
        step("Add", ["product", "bias"], ["logits"]),
        step("LogSoftmax", ["logits"], ["emissions"]),
    ]
    value = helper.make_tensor_value_info
    graph = helper.make_graph(
        nodes,
        "tagger",
        [
            value("words", TensorProto.FLOAT, ["sentences", "words", len(tagger.mean)]),
            value("lengths", TensorProto.INT32, ["sentences"]),
        ],
        [value("emissions", TensorProto.FLOAT, ["sentences", "words", tagger.output.out_features])],
        [
            *(numpy_helper.from_array(one.detach().half().numpy(), f"{name}.half") for name, one in weights.items()),
            numpy_helper.from_array(np.array([0, 0, -1], np.int64), "shape"),
        ],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=8)


def write_learnt(
    folder: Path, definition: Definition, encoder: Encoder, tagger: Tagger, head: RoleHead, sample: Lesson
) -> None:
    onnx.save(tagger_graph(tagger), folder / "tagger.onnx")
    rows = {"trigger": "triggers", "antecedents": "earlier"}
    cues: GraphInputs = {
        name: (torch.zeros(1 if name == "trigger" else 3, values.shape[1]), [rows.get(name, "fillers")])
        for name, values in sample.cues.items()
    }
    trace(head, cues | {"kind": (torch.zeros(1).long(), [])}, ["roles", "same"], folder / "roles.onnx")
    labels = {
        "graphs": encoder.graphs,
        "files": {name: sha256((folder / name).read_bytes()).hexdigest() for name in ("tagger.onnx", "roles.onnx")},
        "types": [event["name"] for event in definition["events"]],
        "roles": role_names(definition),
        "transitions": tagger.crf and tagger.crf.transitions.detach().double().round(decimals=4).tolist(),
    }
    (folder / "tagger.json").write_text(json.dumps(labels) + "\n")
