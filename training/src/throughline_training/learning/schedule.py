"""How far a run has come, and the learning rate that follows from it."""

from dataclasses import dataclass

FINAL_PHASE = 0.82  # from here on, the mix leans on the core corpus


@dataclass
class Position:
    step: int = 0
    progress: float = 0.0  # from 0 to 1
    tokens: int = 0
    final_from: int | None = None  # the first step with the last phase's mix

    @property
    def in_final_phase(self) -> bool:
        return self.progress > FINAL_PHASE

    @property
    def finished(self) -> bool:
        return self.progress > 1 - 1e-9  # the steps' shares need not add up to exactly 1

    @property
    def rate_factor(self) -> float:
        """Warms up over 5% of the run and at least 150 steps, but never past 30%, where the linear decay begins."""
        warm_up = max(min(self.progress / 0.05, (self.step + 1) / 150), self.progress / 0.3)
        return min(warm_up, (1 - self.progress) / 0.7, 1)
