"""Faster training on a CPU, where dropout and bfloat16 attention are slow and each new shape compiles a kernel."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch.nn import functional as F

from ..model.inputs import Tensors

DROPPED, POOL_SIZE = 0.1, 16_000_000


@contextmanager
def fast_cpu_kernels() -> Iterator[None]:
    """Draws dropout masks from one pool, and runs attention in single precision, without dropout."""
    pool = (torch.rand(POOL_SIZE, generator=torch.Generator().manual_seed(0)) > DROPPED) / (1 - DROPPED)
    pools = {torch.float32: pool, torch.bfloat16: pool.bfloat16()}
    plain_dropout, plain_attention = F.dropout, F.scaled_dot_product_attention

    def dropout(values: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
        if not training or p != DROPPED or values.numel() >= POOL_SIZE:
            return plain_dropout(values, p, training, inplace)
        at = int(torch.randint(POOL_SIZE - values.numel(), ()))
        return values * pools[values.dtype][at : at + values.numel()].view(values.shape)

    def attend(query: Tensor, key: Tensor, value: Tensor, **options: Any) -> Tensor:
        options["dropout_p"] = 0.0
        with torch.autocast("cpu", enabled=False):
            return plain_attention(query.float(), key.float(), value.float(), **options)

    with patch.multiple(F, dropout=dropout, scaled_dot_product_attention=attend):
        yield


def round_shapes(batch: Tensors) -> Tensors:
    """Pads tokens to a multiple of 32 and items to a multiple of 8, so that shapes repeat."""
    width = batch["ids"].shape[1]
    tokens, items = -width % 32, -batch["kinds"].shape[1] % 8
    stitch = batch["stitch"] // width * (width + tokens) + batch["stitch"] % width
    return batch | {
        "ids": F.pad(batch["ids"], (0, tokens)),
        "shapes": F.pad(batch["shapes"], (0, tokens), value=-1),
        "stitch": F.pad(stitch, (0, -stitch.shape[1] % 32)),
        "matches": F.pad(batch["matches"], (0, items, 0, items)),
        **{name: F.pad(batch[name], (0, 0, 0, items)) for name in ("spans", "flags")},
        **{name: F.pad(batch[name], (0, items), value=-1) for name in ("kinds", "groups", "chains", "forms")},
    }
