"""A model's folder: its description, and either finished weights or the checkpoint of a run in progress."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save

from ..atomic import atomic_file
from ..errors import UserError
from .model import DESCRIPTION_FILES, Model, assemble_model

WEIGHTS, CHECKPOINT = "weights.safetensors", "checkpoint.pt"


def write_weights(model: Model, folder: Path) -> None:
    with atomic_file(folder / WEIGHTS) as file:
        file.write(save({name: tensor.cpu().contiguous() for name, tensor in model.network.state_dict().items()}))


def read_checkpoint(folder: Path) -> dict[str, Any]:
    checkpoint: dict[str, Any] = torch.load(folder / CHECKPOINT, map_location="cpu", weights_only=True)
    return checkpoint


def read_folder(folder: Path) -> Model:
    if (folder / WEIGHTS).exists():
        weights = load_file(folder / WEIGHTS)
    elif (folder / CHECKPOINT).exists():
        weights = read_checkpoint(folder)["weights"]
    else:
        raise UserError(f"{folder} has no weights yet; run its train command again")
    return assemble_model({name: (folder / name).read_bytes() for name in DESCRIPTION_FILES}, weights)
