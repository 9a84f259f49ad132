"""Tokens and spans to the networks' padded inputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..data.documents import Span
from .features import OVERLAP, WINDOW, Tokens, plan_windows, string_matches
from .vocabulary import Vocabulary

MENTION, TRIGGER = 0, 1

Tensors = dict[str, Tensor]


@dataclass(frozen=True)
class Item:
    """A mention or a trigger, with its first and last token."""

    span: Span
    kind: int
    first: int
    last: int


def in_text_order(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (item.span["start"], -item.span["end"]))


def link_groups(items: list[Item], chains: list[int]) -> list[int]:
    """For links, an entity's mentions are one group, and each trigger is a group of its own."""
    return [chains[k] if item.kind == MENTION else k for k, item in enumerate(items)]


def pad(rows: Sequence[Sequence[Any]], value: int = 0) -> Tensor:
    tensors = [torch.from_numpy(np.asarray(row, np.int64)) for row in rows]
    return pad_sequence(tensors, batch_first=True, padding_value=value)


def to_device(tensors: Tensors, device: torch.device) -> Tensors:
    return {name: tensor.to(device, non_blocking=True) for name, tensor in tensors.items()}


def window_inputs(
    documents: Sequence[Tokens], vocabulary: Vocabulary, size: int = WINDOW, overlap: int = OVERLAP
) -> Tensors:
    ids: list[list[int]] = []
    shapes, places = [], []
    for tokens in documents:
        kept = []
        for start, end, keep_from, keep_to in plan_windows(len(tokens.ids), size, overlap):
            kept += [(len(ids), 1 + at - start) for at in range(keep_from, keep_to)]
            ids.append([vocabulary.opening, *tokens.ids[start:end], vocabulary.closing])
            shapes.append([0, *tokens.shapes[start:end], 0])
        places.append(kept or [(0, 0)])
    located, width = pad(places), max(map(len, ids))
    return {"ids": pad(ids), "shapes": pad(shapes, -1), "stitch": located[..., 0] * width + located[..., 1]}


def item_inputs(texts: Sequence[str], items: Sequence[list[Item]]) -> Tensors:
    most = max(1, *map(len, items))
    matches = torch.zeros(len(items), most, most, dtype=torch.long)
    for row, (text, found) in enumerate(zip(texts, items, strict=True)):
        if found:
            offsets = [(item.span["start"], item.span["end"]) for item in found]
            matches[row, : len(found), : len(found)] = torch.from_numpy(string_matches(text, offsets))
    return {
        "spans": pad([[(item.first, item.last) for item in found] or [(0, 0)] for found in items]),
        "kinds": pad([[item.kind for item in found] or [-1] for found in items], -1),
        "matches": matches,
    }
