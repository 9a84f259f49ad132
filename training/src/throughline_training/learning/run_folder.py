"""The folder of a run, from which it resumes. When the run ends, it is a model's folder."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path

import torch

from ..atomic import atomic_file, atomic_folder, partial_path
from ..data.sources import Source
from ..errors import UserError
from ..model.folder import CHECKPOINT, WEIGHTS, read_checkpoint, write_weights
from ..model.model import Model
from .schedule import Position
from .settings import TrainingSettings

IDENTITY = "run.json"


class RunFolder:
    def __init__(self, settings: TrainingSettings, sources: list[Source]):
        self.path, start = settings.out, Path(settings.start)
        # What must stay the same for a checkpoint to mean anything
        self.identity = {
            "start": str(start.resolve()) if start.exists() else settings.start,
            "data": [hashlib.sha256(source.path.read_bytes()).hexdigest() for source in sources],
            "seed": settings.seed,
        }

    @property
    def finished(self) -> bool:
        return (self.path / WEIGHTS).exists()

    def claim(self, model: Model) -> None:
        """Makes the folder, or makes sure that it holds this same run."""
        if not (self.path / IDENTITY).exists():
            with atomic_folder(self.path) as folder:
                for name, data in model.description().items():
                    (folder / name).write_bytes(data)
                (folder / IDENTITY).write_text(json.dumps(self.identity))
        earlier = json.loads((self.path / IDENTITY).read_bytes())
        if changed := [key for key, value in self.identity.items() if earlier[key] != value]:
            raise UserError(f"{self.path} holds a run that differs in its {' and '.join(changed)}; name a new folder")

    def restore(self, model: Model, optimizer: torch.optim.Optimizer) -> Position:
        if not (self.path / CHECKPOINT).exists():
            return Position()
        checkpoint = read_checkpoint(self.path)
        model.network.load_state_dict(checkpoint["weights"])
        optimizer.load_state_dict(checkpoint["optimizer"])
        return Position(**checkpoint["position"])

    def save(self, model: Model, optimizer: torch.optim.Optimizer, position: Position) -> None:
        self.check_finite(model)
        state = {"weights": model.network.state_dict(), "optimizer": optimizer.state_dict()}
        with atomic_file(self.path / CHECKPOINT) as file:
            torch.save(state | {"position": asdict(position)}, file)

    def finish(self, model: Model) -> None:
        self.check_finite(model)
        write_weights(model, self.path)
        for leftover in (self.path / CHECKPOINT, partial_path(self.path / CHECKPOINT)):
            leftover.unlink(missing_ok=True)

    def check_finite(self, model: Model) -> None:
        if not all(weights.isfinite().all() for weights in model.network.parameters()):
            raise UserError("training diverged, so nothing more was saved; run again with lower --rate and --head-rate")
