"""The numbers of the recipe."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Learner:
    encoder: str
    levels: int  # of the rounding for the trip to the GPU machine, per standard deviation
    rate: float
    head_rate: float


TEACHER = "teacher"
LEARNERS = {
    TEACHER: Learner("FacebookAI/roberta-large", 8, 2e-5, 5e-4),
    "base": Learner("FacebookAI/roberta-base", 12, 5e-5, 7e-4),
    "small": Learner("sentence-transformers/all-MiniLM-L12-v2", 16, 1.5e-4, 7e-4),
}


@dataclass(frozen=True)
class RecipeSettings:
    teach_seconds: float = 420
    silver_seconds: float = 180
    study_seconds: float = 480
    deadline_seconds: float = 1320  # after the first start; the students' training is shortened to end by then
    batch_tokens: int = 4096
    cores: int = 16
    device: str = "cuda"
