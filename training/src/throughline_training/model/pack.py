"""A model squeezed into one file, for the trip to or from a GPU machine."""

import zlib
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from ..atomic import atomic_file
from ..errors import UserError
from .model import DESCRIPTION_FILES, Model, assemble_model

RESULT_LEVELS = 32  # finer than the rounding of an export


def deflate(data: bytes, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> Tensor:
    coder = zlib.compressobj(strategy=strategy)
    return torch.from_numpy(np.frombuffer(coder.compress(data) + coder.flush(), np.uint8).copy())


def inflate(packed: Tensor) -> bytes:
    return zlib.decompress(packed.numpy().tobytes())


def write_pack(model: Model, path: Path, levels: int = RESULT_LEVELS) -> None:
    """Rounds the encoder's large matrices to `levels` per standard deviation of each row, and Huffman-codes them."""
    packed = {f"file/{name}": deflate(data) for name, data in model.description().items()}
    for name, tensor in model.network.state_dict().items():
        tensor = tensor.cpu()
        if name.startswith("encoder.") and tensor.dim() == 2 and tensor.numel() > 100_000 and "position" not in name:
            scales = torch.maximum(tensor.std(1) / levels, tensor.abs().amax(1) / 127).clamp(min=1e-8)[:, None]
            whole = (tensor / scales).round().to(torch.int8)
            packed[f"scales/{name}"] = scales
            packed[f"rounded/{name}"] = deflate(whole.numpy().tobytes(), zlib.Z_HUFFMAN_ONLY)
        else:
            packed[f"half/{name}"] = tensor.half().contiguous()
    with atomic_file(path) as file:
        file.write(save(packed))


def read_pack(path: Path) -> Model:
    try:
        packed = load_file(path)
        description = {name: inflate(packed[f"file/{name}"]) for name in DESCRIPTION_FILES}
    except (SafetensorError, KeyError):
        raise UserError(f"{path} is not a whole model pack; a model is a .pack file or a folder") from None
    weights = {}
    for key, tensor in packed.items():
        kind, name = key.split("/")
        if kind == "half":
            weights[name] = tensor.float()
        elif kind == "rounded":
            scales, whole = packed[f"scales/{name}"], torch.frombuffer(bytearray(inflate(tensor)), dtype=torch.int8)
            weights[name] = whole.reshape(len(scales), -1) * scales
    return assemble_model(description, weights)
