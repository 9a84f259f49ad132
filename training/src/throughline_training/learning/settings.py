from dataclasses import dataclass
from pathlib import Path

# Of the encoder and of the heads
NEW_MODEL_RATES = (6e-5, 1e-3)
GOING_ON_RATES = (3e-5, 2e-4)


@dataclass(frozen=True)
class TrainingSettings:
    start: str
    data: list[Path]
    out: Path
    steps: int | None = None  # without it, the run lasts `seconds`
    seconds: float = 600
    rate: float | None = None
    head_rate: float | None = None
    batch_tokens: int = 2048
    workers: int = 0
    seed: int = 1
    device: str = "auto"
    precision: str = "auto"
    save_seconds: float = 120
