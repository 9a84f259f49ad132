"""Checks of one document. Each raises a UserError that names the culprit; the reader adds the file and line."""

import json
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from ..errors import UserError
from .documents import FLAGS, FORMS, Document
from .labels import EVENT_ROLES, UNTYPED, LabelSet
from .schemes import Scheme

Fields = Mapping[str, type]
# The layers that a document must have, each with the keys that its items need beyond the least.
Required = Mapping[str, tuple[str, ...]]

CORE_KEYS: Required = {
    "mentions": ("type", "form"),
    "triggers": ("type", "event", "flags", "arguments"),
    "relations": (),
}
DOCUMENT: Fields = {"id": str, "text": str, "mentions": list, "triggers": list, "relations": list, "checked": list}
MENTION: Fields = {"start": int, "end": int, "entity": str, "type": str, "form": str}
TRIGGER: Fields = {"start": int, "end": int, "type": str, "event": str, "flags": list, "arguments": list}
ARGUMENT: Fields = {"role": str, "entity": str}
RELATION: Fields = {"type": str, "head": str, "tail": str}
KIND_NAMES: Mapping[type, str] = {str: "a string", int: "a whole number", list: "a list"}


def check_fields(where: str, value: Any, fields: Fields, required: Collection[str]) -> None:
    if not isinstance(value, dict):
        raise UserError(f"{where} must be a JSON object")
    for key, kind in fields.items():
        if key not in value:
            if key in required:
                raise UserError(f'{where} has no "{key}"' + ("; write [] if there are none" if kind is list else ""))
        elif type(value[key]) is not kind:
            raise UserError(f'"{key}" of {where} must be {KIND_NAMES[kind]}, not {json.dumps(value[key])[:40]}')


def check_known(where: str, what: str, value: object, known: Collection[str]) -> None:
    if value not in known:
        near = get_close_matches(str(value), known, n=1)
        hint = f'did you mean "{near[0]}"?' if near else f"known: {', '.join(sorted(known)) or 'none'}"
        raise UserError(f'{where} has the unknown {what} "{value}"; {hint}')


def check_offsets(where: str, start: int, end: int, text: str) -> None:
    if not 0 <= start < end <= len(text):
        raise UserError(f"{where} runs from {start} to {end}, which is no span of a text of {len(text)} code points")
    if text[start:end].isspace():
        raise UserError(f"{where} covers only white space ({start} to {end})")


def check_entity(where: str, key: str, entities: set[str]) -> None:
    if key not in entities:
        raise UserError(f'{where} names the entity "{key}", which no mention has')


def check_format(value: Any, required: Required) -> None:
    check_fields("the document", value, DOCUMENT, ("text", *required))
    text, entities = value["text"], set()
    text.encode()  # JSON can hold half a surrogate pair, which no tokenizer takes
    for k, mention in enumerate(value.get("mentions", [])):
        where = f"mentions[{k}]"
        check_fields(where, mention, MENTION, ("start", "end", "entity", *required.get("mentions", ())))
        check_offsets(where, mention["start"], mention["end"], text)
        check_known(where, "form", mention.get("form", FORMS[0]), FORMS)
        entities.add(mention["entity"])
    for k, trigger in enumerate(value.get("triggers", [])):
        where = f"triggers[{k}]"
        check_fields(where, trigger, TRIGGER, ("start", "end", *required.get("triggers", ())))
        check_offsets(where, trigger["start"], trigger["end"], text)
        for flag in trigger.get("flags", []):
            check_known(where, "flag", flag, FLAGS)
        for j, argument in enumerate(trigger.get("arguments", [])):
            check_fields(f"{where}.arguments[{j}]", argument, ARGUMENT, ARGUMENT)
            check_entity(f"{where}.arguments[{j}]", argument["entity"], entities)
    for k, relation in enumerate(value.get("relations", [])):
        where = f"relations[{k}]"
        check_fields(where, relation, RELATION, RELATION)
        check_entity(where, relation["head"], entities)
        check_entity(where, relation["tail"], entities)


def required_for_training(scheme: Scheme) -> Required:
    """A layer that is left out would be learnt as "there are none"."""
    if scheme.labels == "core":
        return CORE_KEYS
    return {"triggers": ("type",)} if scheme.triggers else {"mentions": ()}


def check_labels(document: Document, scheme: Scheme, labels: LabelSet) -> None:
    for k, mention in enumerate(document["mentions"] if scheme.mentions else []):
        check_known(f"mentions[{k}]", "type", mention.get("type", UNTYPED), labels["mentions"])
    for k, trigger in enumerate(document["triggers"] if scheme.triggers else []):
        check_known(f"triggers[{k}]", "type", trigger["type"], labels["triggers"])
        roles = EVENT_ROLES[trigger["type"]] if scheme.labels == "core" else labels["roles"]
        for argument in trigger.get("arguments", []):
            check_known(f"triggers[{k}] ({trigger['type']})", "role", argument["role"], roles)
    for k, relation in enumerate(document["relations"]):
        check_known(f"relations[{k}]", "type", relation["type"], labels["relations"])
        if relation["head"] == relation["tail"]:
            raise UserError(f'relations[{k}] joins the entity "{relation["head"]}" to itself')
