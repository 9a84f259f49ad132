"""The shape of pack.json. `throughline pack check` checks all of it; this checks what reading labels relies on."""

import json
from pathlib import Path
from typing import Any, NotRequired, TypedDict, cast

from ...data.checks import check_fields, check_known
from ...data.labels import RUNTIME_LABELS
from ...errors import UserError
from .findings import Findings
from .text_files import read_text

ENTITY_TYPES = RUNTIME_LABELS["core"]["mentions"]
VALUE_TYPES = frozenset({"TIME", "MONEY", "JOB", "CRIME", "PENALTY"})


class EventRole(TypedDict):
    name: str
    types: NotRequired[list[str]]
    participant: NotRequired[bool]


class EventType(TypedDict):
    name: str
    description: NotRequired[str]
    roles: NotRequired[list[EventRole]]
    identity: NotRequired[dict[str, Any]]


class RelationRole(TypedDict):
    name: str
    types: NotRequired[list[str]]
    many: NotRequired[bool]


class RelationType(TypedDict):
    name: str
    description: NotRequired[str]
    roles: NotRequired[list[RelationRole]]
    required: NotRequired[list[str]]
    distinguishedBy: NotRequired[list[str]]


class Rule(TypedDict):
    event: str
    relation: str
    roles: dict[str, str]
    effect: NotRequired[str]


class Definition(TypedDict):
    format: int
    name: str
    description: NotRequired[str]
    events: list[EventType]
    relations: NotRequired[list[RelationType]]
    rules: NotRequired[list[Rule]]


def roles_of(event: EventType) -> dict[str, EventRole]:
    """An event's roles by name, with Time and Place, which every event takes."""
    roles = {role["name"]: role for role in event.get("roles", [])}
    roles.setdefault("Time", {"name": "Time", "types": ["TIME"]})
    roles.setdefault("Place", {"name": "Place"})
    return roles


def check_shape(value: Any) -> None:
    fields = {"format": int, "name": str, "events": list}
    check_fields("the definition", value, fields, fields)
    if not value["events"]:
        raise UserError('"events" is empty; define at least one')
    for k, event in enumerate(value["events"]):
        check_fields(f"events[{k}]", event, {"name": str, "roles": list}, ["name"])
        for j, role in enumerate(event.get("roles", [])):
            where = f"events[{k}].roles[{j}]"
            check_fields(where, role, {"name": str, "types": list}, ["name"])
            for kind in role.get("types", []):
                check_known(where, "entity type", kind, ENTITY_TYPES)


def read_definition(path: Path) -> Definition:
    """Reads a definition file, or the pack.json of a folder."""
    path = path / "pack.json" if path.is_dir() else path
    findings = Findings()
    text = read_text(path, findings)
    findings.raise_faults()
    try:
        value = json.loads(text or "")
        check_shape(value)
    except json.JSONDecodeError as error:
        raise UserError(f"{path}:{error.lineno}: bad JSON at column {error.colno} ({error.msg})") from None
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return cast(Definition, value)
