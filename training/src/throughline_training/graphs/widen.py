"""Exported graphs back to a trainable model: the inverse of encoder_graph.py and head_graphs.py."""

import json
from pathlib import Path
from typing import Any

import torch
from onnx import helper
from torch import Tensor
from transformers import BertConfig, BertModel

from ..data.schemes import RUNTIME_SCHEMES, SCHEMES
from ..errors import UserError
from ..model.inputs import Tensors
from ..model.model import Model
from ..model.network import Network
from ..model.vocabulary import Vocabulary
from .exported import GRAPHS
from .stored_graph import StoredGraph

# The graph's name for a matrix: the linear layers that are stacked in it
LINEAR_LAYERS = {
    "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "out": ["attention.output.dense"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
}
HEAD_PREFIXES = {"spotters.0.": "mentions.", "spotters.1.": "triggers.", "linker.": "linker."}


def is_export(folder: Path) -> bool:
    if not any(folder.glob("*.onnx")):
        return False
    for name in [*(f"{graph}.onnx" for graph in GRAPHS), "weights-1.bin", "tokenizer.json", "labels.json"]:
        if not (folder / name).exists():
            raise UserError(f"{folder} is not a whole export: it has no {name}")
    return True


def widen_linear(graph: StoredGraph, name: str) -> tuple[Tensor, Tensor]:
    product = graph.user_of(name, "DynamicQuantizeMatMul")
    weight = (graph.constants[name] * graph.constants[f"{name}.scales"]).T
    before = graph.producers[product.input[0]]
    if before.op_type == "Mul":  # the outsize channels had handed their excess to the matrix
        weight = weight * graph.constants[before.input[1]]
    if before.op_type == "Div":  # the tokens were evened out, so the bias comes after they are scaled back
        scaled_back = graph.user_of(product.output[0], "Mul")
        return weight, graph.constants[graph.user_of(scaled_back.output[0], "Add").input[1]]
    return weight, graph.constants[product.input[4]]


def widen_transformer(graph: StoredGraph) -> Any:
    """Always a BERT: the export has folded away all in which a RoBERTa differs."""
    words = graph.constants["words"] * graph.constants["words.scales"]
    places = graph.constants[graph.of_kind("Slice")[0].input[0]]
    attentions, norms = graph.of_kind("MultiHeadAttention"), graph.of_kind("SkipLayerNormalization")
    weights = {
        "embeddings.word_embeddings.weight": words,
        "embeddings.position_embeddings.weight": places,
        "embeddings.token_type_embeddings.weight": torch.zeros(1, words.shape[1]),
    }
    norm_owners = ["embeddings"]
    for k in range(len(attentions)):
        prefix = f"encoder.layer.{k}"
        norm_owners += [f"{prefix}.attention.output", f"{prefix}.output"]
        for matrix, layers in LINEAR_LAYERS.items():
            for kind, stacked in zip(("weight", "bias"), widen_linear(graph, f"{k}.{matrix}"), strict=True):
                for layer, part in zip(layers, stacked.chunk(len(layers)), strict=True):
                    weights[f"{prefix}.{layer}.{kind}"] = part
    for owner, norm in zip(norm_owners, norms, strict=True):
        weights[f"{owner}.LayerNorm.weight"] = graph.constants[norm.input[2]]
        weights[f"{owner}.LayerNorm.bias"] = graph.constants[norm.input[3]]
    config = BertConfig(
        vocab_size=len(words),
        hidden_size=words.shape[1],
        num_hidden_layers=len(attentions),
        num_attention_heads=helper.get_node_attr_value(attentions[0], "num_heads"),
        intermediate_size=len(graph.constants["0.up.scales"]),
        max_position_embeddings=len(places),
        layer_norm_eps=helper.get_node_attr_value(norms[0], "epsilon"),
        type_vocab_size=1,
        pad_token_id=None,
    )
    transformer = BertModel(config, add_pooling_layer=False)
    transformer.load_state_dict(weights)
    return transformer


def head_weights(graph: StoredGraph) -> Tensors:
    """A linear layer's matrix lost its name in the export; its bias, which is added next, did not."""
    named = dict(graph.constants)
    for addition in graph.of_kind("Add"):
        if (bias := addition.input[0]).endswith(".bias"):
            product = graph.producers[addition.input[1]]
            named[bias.removesuffix("bias") + "weight"] = graph.constants[product.input[1]].T
    return {
        ours + name.removeprefix(theirs): tensor
        for name, tensor in named.items()
        for theirs, ours in HEAD_PREFIXES.items()
        if name.startswith(theirs)
    }


def widen(folder: Path) -> Model:
    encoder = StoredGraph(folder / "encoder-cpu.onnx")
    network = Network(widen_transformer(encoder), json.loads((folder / "labels.json").read_bytes()))
    weights = {f"encoder.{name}": tensor for name, tensor in network.encoder.state_dict().items()}
    weights["encoder.shapes.weight"] = encoder.constants[encoder.user_of("shapes", "Gather").input[0]]
    vectors = {}
    for labels in RUNTIME_SCHEMES:
        linker = StoredGraph(folder / f"linker-{labels}.onnx")
        weights |= head_weights(StoredGraph(folder / f"spotter-{labels}.onnx")) | head_weights(linker)
        (vectors[labels],) = (tensor for name, tensor in linker.constants.items() if name.startswith("onnx::Add"))
    # A scheme that was not exported starts from the nearest one that was.
    nearest = [vectors.get(scheme.labels, vectors["core"]) for scheme in SCHEMES.values()]
    network.load_state_dict(weights | {"linker.schemes.weight": torch.stack(nearest)})
    return Model(network, Vocabulary((folder / "tokenizer.json").read_bytes()))
