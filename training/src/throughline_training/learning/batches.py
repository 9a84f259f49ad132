"""A batch's plan to its tensors."""

import random
import re

import torch
from torch.utils.data import Dataset

from ..data.documents import Document
from ..data.labels import Labels
from ..data.schemes import SCHEMES
from ..data.sources import Source
from ..model.features import OVERLAP, WINDOW, Tokens
from ..model.inputs import MENTION, TRIGGER, Item, Tensors, in_text_order, item_inputs, window_inputs
from ..model.vocabulary import Vocabulary
from .batch_plans import MAX_TOKENS, BatchPlan
from .targets import targets

MAX_ITEMS = 220


def restyle(text: str, rng: random.Random) -> str:
    """Now and then, the same text as people also save it. Offsets do not move."""
    draw = rng.random()
    if draw < 0.06:
        styled = re.sub(rf"(.{{{rng.randint(50, 80)},}}?) ", "\\1\n", text)
    elif draw < 0.10:
        styled = text.replace("\n", " ")
    elif draw < 0.14:
        styled = text.lower()
    else:
        styled = text.upper() if draw < 0.155 else text
    return styled if len(styled) == len(text) else text


def crop(document: Document, tokens: Tokens, rng: random.Random) -> tuple[Tokens, list[Item]]:
    """A stretch of the document that fits in memory, with the items inside it."""
    length = len(tokens.ids)
    first = max(0, min(rng.randint(-300, length - 600), length - MAX_TOKENS)) if length > MAX_TOKENS else 0
    items = in_text_order(
        [
            Item(span, kind, at[0] - first, at[1] - first)
            for kind, spans in ((MENTION, document["mentions"]), (TRIGGER, document["triggers"]))
            for span in spans
            if (at := tokens.covering(span["start"], span["end"])) and first <= at[0] and at[1] < first + MAX_TOKENS
        ]
    )
    kept = items[MAX_ITEMS].first if len(items) > MAX_ITEMS else MAX_TOKENS
    return tokens.between(first, first + kept), [item for item in items if item.last < kept]


class Batches(Dataset[tuple[str, Tensors]]):
    """Indexed by plan. A batch depends on nothing else, so any worker may build it."""

    def __init__(self, sources: list[Source], vocabulary: Vocabulary, labels: Labels):
        self.sources, self.vocabulary, self.labels = sources, vocabulary, labels

    def __getitem__(self, plan: BatchPlan) -> tuple[str, Tensors]:
        source, rng = self.sources[plan.source], random.Random(plan.seed)
        documents = [source.documents[index] for index in plan.documents]
        texts = [restyle(document["text"], rng) for document in documents]
        crops = [crop(d, self.vocabulary.tokenize(text), rng) for d, text in zip(documents, texts, strict=True)]
        tokens, items = zip(*crops, strict=True)
        # Short windows now and then teach the linker about items that the encoder never saw together.
        window = (160, 40) if rng.random() < 0.08 else (WINDOW, OVERLAP)
        return source.scheme, {
            "lengths": torch.tensor([len(row.ids) for row in tokens]),
            **window_inputs(tokens, self.vocabulary, *window),
            **item_inputs(texts, items),
            **targets(documents, items, self.labels[SCHEMES[source.scheme].labels]),
        }
