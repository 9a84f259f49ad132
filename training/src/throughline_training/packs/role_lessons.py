"""Matches the labelled arguments to the mentions that the model found."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..data.documents import Span
from .encoded import Encoded
from .labels import Definition
from .labels.definition import roles_of

UNKNOWN = -1.0  # a target that is neither right nor wrong
LEAST_OVERLAP = 0.3


class Lesson(NamedTuple):
    """What the role head is told of one trigger, and what it should say."""

    cues: dict[str, Tensor]
    kind: int
    roles: Tensor  # [mention, role]
    same: Tensor  # [antecedent]
    allowed: Tensor  # [mention, role]: whether the role takes such a mention
    entities: list[str]  # by mention: the labelled entity, or a key of its own
    arguments: set[tuple[int, str]]  # the labelled roles and entities, found or not
    tolerated: set[tuple[int, str]]  # those of the same event's other triggers


def role_names(definition: Definition) -> list[str]:
    return list(dict.fromkeys(role for event in definition["events"] for role in roles_of(event)))


def overlap(found: dict[str, Any], labelled: Span) -> float:
    shared: int = min(found["end"], labelled["end"]) - max(found["start"], labelled["start"])
    whole: int = max(found["end"], labelled["end"]) - min(found["start"], labelled["start"])
    return shared / whole


def entities_of(found: Sequence[dict[str, Any]], mentions: Sequence[Span], longest: int) -> list[str | None]:
    """A mention stands for the labelled one that it covers best, if they end together or mostly overlap."""
    low, high = found[0]["start"] if found else 0, max((one["end"] for one in found), default=0)
    first, last = (bisect_left(mentions, at, key=lambda one: one["start"]) for at in (low - longest, high))
    near = [one for one in mentions[first:last] if one["end"] > low]

    def entity_of(mention: dict[str, Any]) -> str | None:
        best = max(near, key=lambda one: overlap(mention, one), default=None)
        if best and overlap(mention, best) > (0 if mention["end"] == best["end"] else LEAST_OVERLAP):
            return best["entity"]
        return None

    return [entity_of(mention) for mention in found]


def lessons_of(encoded: Encoded, definition: Definition) -> Iterator[Lesson]:
    document, names = encoded.document, role_names(definition)
    triggers, kinds = document["triggers"], [event["name"] for event in definition["events"]]
    arguments = [{(names.index(one["role"]), one["entity"]) for one in t.get("arguments", [])} for t in triggers]
    of_event: dict[str | None, set[tuple[int, str]]] = {}
    for trigger, own in zip(triggers, arguments, strict=True):
        of_event.setdefault(trigger.get("event"), set()).update(own if "event" in trigger else ())
    mentions = sorted(document["mentions"], key=lambda one: one["start"])
    longest = max((one["end"] - one["start"] for one in mentions), default=0)

    for fields, arrays in encoded.scenes:
        trigger, own, found = triggers[fields["trigger"]], arguments[fields["trigger"]], fields["mentions"]
        kind, tolerated = kinds.index(trigger["type"]), of_event[trigger.get("event")] - own
        labelled = entities_of(found, mentions, longest)
        # Labels need not mark every mention of an argument.
        by_chain = {
            one["chain"]: key for one, key in zip(found, labelled, strict=True) if key and one["chain"] is not None
        }
        entities = [
            key or by_chain.get(one["chain"], f" {one['chain']}" if one["chain"] is not None else f" ?{k}")
            for k, (one, key) in enumerate(zip(found, labelled, strict=True))
        ]

        roles = torch.zeros(len(found), len(names))
        for role, entity in own | tolerated:
            roles[[k for k, key in enumerate(entities) if key == entity], role] = UNKNOWN
        for role, entity in own:
            marked = [k for k, key in enumerate(labelled) if key == entity]
            roles[[k for k in marked if found[k]["local"]] or marked, role] = 1

        takes = roles_of(definition["events"][kind])
        allowed = [
            [name in takes and one["type"] in takes[name].get("types", [one["type"]]) for name in names]
            for one in found
        ]
        same = [
            float(triggers[k]["event"] == trigger["event"]) if "event" in trigger else UNKNOWN
            for k in fields["antecedents"]
        ]
        yield Lesson(
            {name: torch.from_numpy(array).float() for name, array in arrays.items()},
            kind,
            roles,
            torch.tensor(same),
            torch.tensor(allowed, dtype=torch.bool).reshape(roles.shape),
            entities,
            own,
            tolerated,
        )
