"""The recipe's folder on the GPU machine. Its processes tell each other nothing except through files in it."""

import json
import time
from dataclasses import asdict
from pathlib import Path

from ..atomic import atomic_file
from ..errors import UserError
from .settings import RecipeSettings

CORPORA_ARCHIVE = "corpora.zip"


class WorkFolder:
    def __init__(self, root: Path):
        self.root = root = root.resolve()
        self.parts, self.arrived = root / "parts", root / "arrived"
        self.corpora, self.silver, self.models = root / "corpora", root / "silver", root / "models"
        self.logs, self.marks = root / "logs", root / "marks"
        self.outbox, self.given = root / "outbox", root / "given"

    def create(self) -> None:
        for folder in (
            self.parts,
            self.arrived,
            self.silver,
            self.models,
            self.logs,
            self.marks,
            self.outbox,
            self.given,
        ):
            folder.mkdir(parents=True, exist_ok=True)

    def write_settings(self, settings: RecipeSettings) -> None:
        with atomic_file(self.root / "settings.json") as file:
            file.write(json.dumps(asdict(settings)).encode())

    def read_settings(self) -> RecipeSettings:
        return RecipeSettings(**json.loads((self.root / "settings.json").read_bytes()))

    def check_started(self) -> None:
        if not self.has("started"):
            raise UserError(f"the recipe has not been started in {self.root}")

    def mark(self, name: str) -> None:
        if not self.has(name):
            (self.marks / name).touch()

    def has(self, mark: str) -> bool:
        return (self.marks / mark).exists()

    def seconds_since(self, mark: str) -> float:
        return time.time() - (self.marks / mark).stat().st_mtime
