"""Scores a file of predicted documents against a file of gold ones."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..data.checks import CORE_KEYS, Required
from ..data.documents import Document, unlabelled
from ..data.jsonl import read_documents
from ..errors import UserError
from .core import score_core
from .public_corpora import score_gap, score_knowledgenet, score_redocred, score_wikievents
from .tally import Tally

EVENT_KEYS: Required = {"triggers": ("type", "arguments")}


@dataclass(frozen=True)
class Scorer:
    add: Callable[[Tally, Document, Document], None]
    gold_keys: Required
    predicted_keys: Required
    labels: str = "core"  # the label set to predict


SCORERS = {
    "core": Scorer(score_core, CORE_KEYS, {**CORE_KEYS, "mentions": ("type",)}),
    "redocred": Scorer(score_redocred, {"relations": ()}, {}, labels="wikidata"),
    "gap": Scorer(score_gap, {"mentions": ()}, {}),
    "knowledgenet": Scorer(score_knowledgenet, {"checked": ()}, {}),
    "wikievents": Scorer(score_wikievents, EVENT_KEYS, EVENT_KEYS),
}


def read_by_id(path: Path, required: Required) -> dict[str, Document]:
    by_id: dict[str, Document] = {}

    def add(document: Document) -> None:
        if by_id.setdefault(document["id"], document) is not document:
            raise UserError(f'the id "{document["id"]}" is used twice')

    read_documents(path, required, add)
    return by_id


def score_files(corpus: str, gold: Path, predicted: Path) -> dict[str, float]:
    """A gold document without a prediction counts as one in which nothing was found."""
    if corpus not in SCORERS:
        raise UserError(f'there is no scorer for "{corpus}"; known: {", ".join(SCORERS)}')
    scorer, tally = SCORERS[corpus], Tally()
    wanted, made = read_by_id(gold, scorer.gold_keys), read_by_id(predicted, scorer.predicted_keys)
    if not wanted.keys() & made.keys():
        raise UserError(f"{predicted} has none of the ids of {gold}")
    for key, document in wanted.items():
        scorer.add(tally, document, made.get(key, unlabelled(key, document["text"])))
    return tally.report()
