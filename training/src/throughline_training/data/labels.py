"""The classes of a model's output layers. Those that the runtime reads are fixed by the ontology."""

import json
from importlib.resources import files
from typing import TypedDict

from .documents import Document
from .schemes import Scheme

UNTYPED = "ANY"


class LabelSet(TypedDict):
    mentions: list[str]
    triggers: list[str]
    roles: list[str]
    relations: list[str]


Labels = dict[str, LabelSet]

_ONTOLOGY = json.loads((files(__package__) / "ontology.json").read_bytes())
EVENT_ROLES: dict[str, list[str]] = _ONTOLOGY["eventRoles"]
SYMMETRIC: frozenset[str] = frozenset(_ONTOLOGY["symmetricRelations"])
RUNTIME_LABELS: Labels = {
    "core": {
        "mentions": _ONTOLOGY["entityTypes"],
        "triggers": list(EVENT_ROLES),
        "roles": sorted({role for roles in EVENT_ROLES.values() for role in roles}),
        "relations": _ONTOLOGY["relations"],
    },
    "wikidata": {
        "mentions": _ONTOLOGY["wikidataEntityTypes"],
        "triggers": [],
        "roles": [],
        "relations": _ONTOLOGY["wikidataProperties"],
    },
}


def collect_labels(documents: list[Document], scheme: Scheme) -> LabelSet:
    """The label set of a corpus that only helps in training, and so needs no ontology."""
    triggers = [trigger for document in documents for trigger in document["triggers"]]
    return {
        "mentions": sorted({m.get("type", UNTYPED) for d in documents for m in d["mentions"] if scheme.mentions}),
        "triggers": sorted({trigger["type"] for trigger in triggers if scheme.triggers}),
        "roles": sorted({argument["role"] for trigger in triggers for argument in trigger.get("arguments", [])}),
        "relations": sorted({relation["type"] for document in documents for relation in document["relations"]}),
    }
