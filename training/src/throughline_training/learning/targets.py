"""What the networks should say of a batch. A chain or a group is named by its first item."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ..data.documents import FLAGS, FORMS, Document
from ..data.labels import SYMMETRIC, UNTYPED, LabelSet
from ..model.inputs import MENTION, TRIGGER, Item, Tensors, link_groups, pad
from ..model.spotter import MENTION_WIDTH, TRIGGER_WIDTH

Cell = tuple[int, int, int]


def chains_of(items: list[Item]) -> list[int]:
    firsts: dict[tuple[int, str | int], int] = {}
    keys = [item.span["entity"] if item.kind == MENTION else item.span.get("event", k) for k, item in enumerate(items)]
    return [firsts.setdefault((item.kind, keys[k]), k) for k, item in enumerate(items)]


def spots_of(items: list[Item], kind: int, types: list[str], width: int) -> list[Cell]:
    """As (first token, width - 1, class)."""
    return [
        (item.first, item.last - item.first, 1 + types.index(name))
        for item in items
        if item.kind == kind and (name := item.span.get("type", UNTYPED)) in types and item.last - item.first < width
    ]


def links_of(
    document: Document, items: list[Item], chains: list[int], labels: LabelSet
) -> tuple[list[Cell], list[Cell]]:
    """As (head, tail, label): the true links, and the arguments that some trigger of the same event has."""
    roles, relations = labels["roles"], labels["relations"]
    entities = {item.span["entity"]: chains[k] for k, item in enumerate(items) if item.kind == MENTION}
    links, unsure = [], []
    for k, item in enumerate(items):
        for argument in item.span.get("arguments", []) if item.kind == TRIGGER else []:
            if argument["entity"] in entities and argument["role"] in roles:
                filler, role = entities[argument["entity"]], roles.index(argument["role"])
                links.append((k, filler, role))
                unsure += [(other, filler, role) for other, chain in enumerate(chains) if chain == chains[k]]
    for relation in document["relations"]:
        if relation["head"] in entities and relation["tail"] in entities:
            head, tail = entities[relation["head"]], entities[relation["tail"]]
            label = len(roles) + relations.index(relation["type"])
            links.append((head, tail, label))
            if relation["type"] in SYMMETRIC:
                links.append((tail, head, label))
    return links, unsure


def sparse(rows: Sequence[list[Cell]]) -> Tensor:
    cells = [(row, *cell) for row, found in enumerate(rows) for cell in found]
    return torch.tensor(cells, dtype=torch.long).reshape(-1, 4)


def per_item(rows: list[list[int]]) -> Tensor:
    return pad([row or [-1] for row in rows], -1)


def targets(documents: list[Document], items: Sequence[list[Item]], labels: LabelSet) -> Tensors:
    chains = [chains_of(found) for found in items]
    links, unsure = zip(*(links_of(d, items[k], chains[k], labels) for k, d in enumerate(documents)), strict=True)
    flags = [[[flag in item.span.get("flags", []) for flag in FLAGS] for item in found] for found in items]
    return {
        "mention_spots": sparse([spots_of(found, MENTION, labels["mentions"], MENTION_WIDTH) for found in items]),
        "trigger_spots": sparse([spots_of(found, TRIGGER, labels["triggers"], TRIGGER_WIDTH) for found in items]),
        "links": sparse(links),
        "unsure": sparse(unsure),
        "chains": per_item(chains),
        "groups": per_item([link_groups(found, row) for found, row in zip(items, chains, strict=True)]),
        "forms": per_item([[FORMS.index(i.span["form"]) if "form" in i.span else -1 for i in row] for row in items]),
        "flags": pad([row or [[False] * len(FLAGS)] for row in flags]),
    }
