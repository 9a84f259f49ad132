"""One encoder pass, then two small networks: a spotter for spans and a linker for pairs of spans."""

from typing import Any

import torch
from torch import Tensor, nn

from ..data.labels import Labels, LabelSet
from .features import SHAPES
from .linker import Linker
from .spotter import MENTION_WIDTH, TRIGGER_WIDTH, Spotter


class Encoder(nn.Module):
    def __init__(self, transformer: Any):
        super().__init__()
        transformer.pooler = None
        self.transformer = transformer.float()
        self.shapes = nn.Embedding(SHAPES, transformer.config.hidden_size)
        nn.init.zeros_(self.shapes.weight)

    def forward(self, ids: Tensor, shapes: Tensor) -> Tensor:
        """[windows, tokens] -> [windows, tokens, hidden]; a shape of -1 marks padding."""
        inputs = self.transformer.get_input_embeddings()(ids) + self.shapes(shapes.clamp(min=0))
        states: Tensor = self.transformer(inputs_embeds=inputs, attention_mask=(shapes >= 0).long()).last_hidden_state
        return states


class Network(nn.Module):
    def __init__(self, transformer: Any, labels: Labels):
        super().__init__()
        hidden = transformer.config.hidden_size
        self.encoder = Encoder(transformer)
        self.mentions, self.triggers = Spotter(hidden, MENTION_WIDTH), Spotter(hidden, TRIGGER_WIDTH)
        self.linker = Linker(hidden)
        self.labels: Labels = {}
        for name, label_set in labels.items():
            self.add_labels(name, label_set)

    @property
    def device(self) -> torch.device:
        return self.mentions.widths.device

    def add_labels(self, name: str, labels: LabelSet) -> None:
        """Gives a label set its own, untrained output layers."""
        self.labels[name] = labels
        for head, count in (
            (self.mentions, len(labels["mentions"])),
            (self.triggers, len(labels["triggers"])),
            (self.linker, len(labels["roles"]) + len(labels["relations"])),
        ):
            if count:
                head.add_output(name, count)

    def states(self, ids: Tensor, shapes: Tensor, stitch: Tensor) -> Tensor:
        """Token states of whole documents; `stitch` says which window position each token is read from."""
        windows: Tensor = self.encoder(ids, shapes)
        return windows.flatten(0, 1)[stitch]
