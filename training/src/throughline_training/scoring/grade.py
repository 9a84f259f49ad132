import json
import tempfile
from pathlib import Path

from ..data.sources import find_splits
from ..errors import UserError
from ..labelling.label_file import label_file
from ..labelling.labeller import open_labeller
from .score import SCORERS, score_files


def grade(model: Path, corpora: Path, device: str) -> dict[str, dict[str, float]]:
    """Labels and scores each dev split of the folder that has a scorer."""
    splits = find_splits(corpora, list(SCORERS), "dev")
    if not splits:
        raise UserError(f"{corpora} holds no NAME.dev.jsonl or NAME.dev.jsonl.gz; NAME is one of {', '.join(SCORERS)}")
    labeller, scores = open_labeller(model, device), {}
    with tempfile.TemporaryDirectory() as scratch:
        for corpus, gold in splits.items():
            predicted = Path(scratch, f"{corpus}.jsonl")
            label_file(labeller, gold, predicted, SCORERS[corpus].labels)
            scores[corpus] = score_files(corpus, gold, predicted)
            print(corpus, json.dumps(scores[corpus]), flush=True)
    return scores
