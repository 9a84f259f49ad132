from dataclasses import dataclass
from pathlib import Path

from .strategies import QUOTA


@dataclass(frozen=True)
class TeachingSettings:
    labelled: list[Path]
    out: Path
    definition: Path | None = None
    held_out: list[Path] | None = None
    folds: int = 5
    crf: bool = False
    unlabelled: list[Path] | None = None
    stored: bool = False
    data: Path = Path("data")
    collection: str | None = None
    strategy: str = "uniform"
    quota: int = QUOTA
    most_words: int = 3_000_000
    model: Path | None = None
    seed: int = 0
