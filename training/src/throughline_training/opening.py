"""Tells the kinds of model apart: a run's folder, a pack, exported graphs, or a public encoder."""

from pathlib import Path

from .errors import UserError
from .graphs.widen import is_export, widen
from .model.folder import read_folder
from .model.model import Model
from .model.pack import read_pack
from .model.pretrained import start_on_encoder


def is_model(path: Path) -> bool:
    return path.is_file() or (path / "labels.json").exists()


def open_model(path: Path) -> Model:
    if not is_model(path):
        raise UserError(f"{path} is no model; name a folder made by train or export, or a .pack file")
    if path.is_file():
        return read_pack(path)
    return widen(path) if is_export(path) else read_folder(path)


def open_start(name: str) -> Model:
    return open_model(Path(name)) if is_model(Path(name)) else start_on_encoder(name)
