"""A plain greedy decoder: spans, then chains, then links between chains."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..data.documents import FLAGS, FORMS, Document, Span, unlabelled
from ..data.labels import EVENT_ROLES, SYMMETRIC, LabelSet
from ..model.features import Tokens
from ..model.inputs import MENTION, TRIGGER, Item

SPAN_THRESHOLD = 0.45

Array = NDArray[Any]


class Link(NamedTuple):
    head: int
    tail: int
    label: int
    score: float


def splits_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at - 1].isalnum() and text[at].isalnum()


def clashes(start: int, end: int, other: Span, kind: int) -> bool:
    """Mentions may nest but not cross; triggers may not overlap."""
    if end <= other["start"] or other["end"] <= start:
        return False
    inside, around = other["start"] <= start and end <= other["end"], start <= other["start"] and other["end"] <= end
    return kind == TRIGGER or inside == around


def choose_spans(text: str, tokens: Tokens, chances: Array, classes: Array, types: list[str], kind: int) -> list[Item]:
    """The likeliest spans on word boundaries."""
    chosen: list[Item] = []
    candidates = np.argwhere(chances > SPAN_THRESHOLD).tolist()
    for first, width in sorted(candidates, key=lambda at: -chances[at[0], at[1]]):
        if first + width >= len(tokens.ids):
            continue
        start, end = tokens.starts[first], tokens.ends[first + width]
        if splits_word(text, start) or splits_word(text, end) or any(clashes(start, end, o.span, kind) for o in chosen):
            continue
        score = round(float(chances[first, width]), 3)
        span: Span = {"start": start, "end": end, "type": types[classes[first, width]], "score": score}
        chosen.append(Item(span, kind, first, first + width))
    return chosen


def cluster(items: list[Item], antecedents: Array) -> list[int]:
    """Each item joins the chain that holds most of its antecedent probability; a chain is named by its first item."""
    chains: list[int] = []
    for k, item in enumerate(items):
        odds: dict[int, float] = {}
        for other, chain, logit in zip(items[:k], chains, antecedents[k, :k].tolist(), strict=True):
            if other.kind == item.kind and (item.kind == MENTION or other.span["type"] == item.span["type"]):
                odds[chain] = odds.get(chain, 0) + math.exp(min(logit, 50))
        best = max(odds, key=odds.__getitem__, default=None)
        chains.append(best if best is not None and odds[best] > 1 else k)
    return chains


def assemble(
    source: Document, items: list[Item], chains: list[int], traits: Array, links: list[Link], labels: LabelSet
) -> Document:
    document, roles = unlabelled(source["id"], source["text"]), labels["roles"]
    for k, item in enumerate(items):
        if item.kind == MENTION:
            item.span.update({"entity": f"c{chains[k]}", "form": FORMS[traits[k, : len(FORMS)].argmax()]})
            document["mentions"].append(item.span)
        else:
            flags = [flag for at, flag in enumerate(FLAGS, len(FORMS)) if traits[k, at] > 0]
            item.span.update({"event": f"e{chains[k]}", "flags": flags, "arguments": []})
            document["triggers"].append(item.span)
    for head, tail, label, score in links:
        if head == tail or items[tail].kind != MENTION or (items[head].kind == TRIGGER) != (label < len(roles)):
            continue
        if label >= len(roles):
            name = labels["relations"][label - len(roles)]
            if name not in SYMMETRIC or head < tail:
                document["relations"].append({"type": name, "head": f"c{head}", "tail": f"c{tail}", "score": score})
        elif roles[label] in EVENT_ROLES[items[head].span["type"]]:
            items[head].span["arguments"].append({"role": roles[label], "entity": f"c{tail}", "score": score})
    return document
