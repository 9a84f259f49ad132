"""Cuts the training texts into passages for the teacher to label."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from ..data.documents import Document, unlabelled
from ..data.jsonl import read_documents
from ..data.sources import find_splits, without_dev_texts

# corpus: the share of its passages that get core labels, and the share of those that get Wikidata labels too
TEXT_SHARES = {
    "news": (1, 0),
    "unlabelled": (1, 0.5),
    "tne": (1, 0.5),
    "docred": (1, 1),
    "gap": (1, 0.5),
    "wikievents": (1, 0),
    "knowledgenet": (1, 0),
    "gum": (1, 0),
    "litbank": (1, 0),
    "maven": (0.4, 0),
}
SHORTEST, CUT_BEFORE, LONGEST, LONGEST_FOR_WIKIDATA = 30, 3000, 3600, 2200  # characters
BREAK = re.compile(r"[a-z]{3} ?[.!?][\"”]?\s|\n")


def split_text(text: str) -> Iterator[str]:
    while text := text.strip():
        breaks = [match.end() for match in BREAK.finditer(text[:CUT_BEFORE])]
        cut = len(text) if len(text) <= LONGEST else breaks[-1] if breaks else CUT_BEFORE
        yield text[:cut].strip()
        text = text[cut:]


def silver_passages(corpora: Path) -> dict[str, list[Document]]:
    """By label set, from train splits only. Shuffled, so that labelling may stop anywhere."""
    rng = random.Random(0)
    passages: dict[str, list[Document]] = {"core": [], "wikidata": []}
    for corpus, path in find_splits(corpora, list(TEXT_SHARES), "train").items():
        core_share, wikidata_share = TEXT_SHARES[corpus]
        for document in without_dev_texts(read_documents(path), corpora, corpus):
            for k, text in enumerate(split_text(document["text"])):
                if len(text) > SHORTEST and rng.random() < core_share:
                    passages["core"].append(passage := unlabelled(f"{corpus}/{document['id']}/{k}", text))
                    if len(text) < LONGEST_FOR_WIKIDATA and rng.random() < wikidata_share:
                        passages["wikidata"].append(passage)
    for found in passages.values():
        rng.shuffle(found)
    return passages
