import time
from collections import defaultdict
from datetime import timedelta

import torch
from torch import Tensor

from ..model.inputs import Tensors
from .schedule import Position

SECONDS_BETWEEN_LINES = 15


class ProgressLines:
    """Prints the first step, the last, and a line now and then between; lines read as well in a log as on a screen."""

    def __init__(self, position: Position):
        self.began, self.first_progress, self.first_tokens = time.monotonic(), position.progress, position.tokens
        self.due = self.began
        self.recent: dict[str, dict[str, list[Tensor]]] = defaultdict(lambda: defaultdict(list))

    def add(self, position: Position, scheme: str, losses: Tensors) -> None:
        for name, loss in losses.items():
            self.recent[scheme][name].append(loss.detach())  # reading it now would stall a GPU
        now = time.monotonic()
        if now < self.due and not position.finished:
            return
        shown = "core" if "core" in self.recent else scheme  # the corpora's losses are not comparable
        means = " ".join(f"{name} {torch.stack(values).mean():.3f}" for name, values in self.recent[shown].items())
        progress, elapsed = min(position.progress, 1), now - self.began
        left = timedelta(seconds=round(elapsed * (1 - progress) / (progress - self.first_progress)))
        speed = (position.tokens - self.first_tokens) / elapsed
        print(f"{progress:4.0%} step {position.step}, {speed:.0f} tokens/s, {left} left; {shown}: {means}", flush=True)
        self.recent.clear()
        self.due = now + SECONDS_BETWEEN_LINES
