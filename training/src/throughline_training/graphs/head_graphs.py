"""The spotters and the linker as ONNX graphs, in single precision."""

from pathlib import Path

import torch
from torch import Tensor, nn

from ..data.schemes import RUNTIME_SCHEMES
from ..model.linker import Linker, LinkerScores
from ..model.network import Network
from ..model.spotter import Spotter
from .tracing import GraphInputs, trace


class Spotters(nn.Module):
    def __init__(self, spotters: list[Spotter], labels: str):
        super().__init__()
        self.spotters, self.labels = nn.ModuleList(spotters), labels

    def forward(self, states: Tensor) -> tuple[Tensor, ...]:
        return tuple(spotter(states, self.labels) for spotter in self.spotters)


class SchemeLinker(nn.Module):
    def __init__(self, linker: Linker, scheme: str):
        super().__init__()
        self.linker, self.scheme = linker, scheme

    def forward(self, states: Tensor, spans: Tensor, kinds: Tensor, matches: Tensor) -> LinkerScores:
        return self.linker.forward(states, spans, kinds, matches, self.scheme)


def write_head_graphs(network: Network, folder: Path) -> None:
    hidden = network.encoder.shapes.embedding_dim
    states: GraphInputs = {"states": (torch.zeros(2, 30, hidden), ["documents", "tokens"])}
    items: GraphInputs = {
        "spans": (torch.ones(2, 5, 2).long(), ["documents", "items"]),
        "kinds": (torch.ones(2, 5).long(), ["documents", "items"]),
        "matches": (torch.ones(2, 5, 5).long(), ["documents", "items", "items"]),
    }
    layers = {"mentions": network.mentions, "triggers": network.triggers}
    for name, scheme in RUNTIME_SCHEMES.items():
        spotters = {layer: spotter for layer, spotter in layers.items() if name in spotter.outputs}
        trace(Spotters(list(spotters.values()), name), states, list(spotters), folder / f"spotter-{name}.onnx")
        linker = SchemeLinker(network.linker, scheme)
        trace(linker, states | items, ["traits", "identity", "links"], folder / f"linker-{name}.onnx")
