"""Finds mentions and triggers."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

MENTION_WIDTH, TRIGGER_WIDTH = 20, 6  # tokens


class Spotter(nn.Module):
    """Scores every span up to a width against a label set; class 0 is "no span"."""

    def __init__(self, hidden: int, width: int, size: int = 192):
        super().__init__()
        self.width = width
        self.project = nn.Sequential(nn.Dropout(0.1), nn.Linear(hidden, 3 * size))
        self.widths = nn.Parameter(torch.zeros(width, size))
        self.outputs = nn.ModuleDict()

    def add_output(self, labels: str, types: int) -> None:
        self.outputs[labels] = output = nn.Linear(self.widths.shape[1], 1 + types)
        nn.init.constant_(output.bias[1:], -7.0)

    def forward(self, states: Tensor, labels: str) -> Tensor:
        """[documents, tokens, hidden] -> [documents, first token, width - 1, classes]"""
        first, last, inside = self.project(states).chunk(3, -1)
        steps = torch.arange(self.width, device=states.device)
        ends = (torch.arange(states.shape[1], device=states.device)[:, None] + steps).clamp(max=states.shape[1] - 1)
        totals = inside.float().cumsum(1)
        mean = (totals[:, ends] - (totals - inside)[:, :, None]) / (steps[:, None] + 1)
        spans = F.gelu(first[:, :, None] + last[:, ends] + mean.to(first.dtype) + self.widths)
        logits: Tensor = self.outputs[labels](spans)
        return logits
