"""Completes an inferred definition: the roles that hold only values, and a relation and a rule for each type."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ...data.documents import Document
from .definition import VALUE_TYPES, Definition, EventRole, EventType, RelationRole, RelationType, Rule
from .table_names import column_names, pack_name, relation_name


@dataclass
class RoleUse:
    filled: int = 0
    many: bool = False
    types: set[str] = field(default_factory=set)


def role_uses(documents: list[Document]) -> dict[tuple[str, str], RoleUse]:
    uses: defaultdict[tuple[str, str], RoleUse] = defaultdict(RoleUse)
    for document in documents:
        types = defaultdict(set)
        for mention in document["mentions"]:
            types[mention["entity"]].add(mention.get("type", ""))
        for trigger in document["triggers"]:
            for role, fillers in Counter(argument["role"] for argument in trigger["arguments"]).items():
                uses[trigger["type"], role].filled += 1
                uses[trigger["type"], role].many |= fillers > 1
            for argument in trigger["arguments"]:
                uses[trigger["type"], argument["role"]].types |= types[argument["entity"]]
    return uses


def relate(event: str, roles: list[EventRole], uses: dict[str, RoleUse], name: str) -> tuple[RelationType, Rule]:
    columns = column_names(name, [role["name"] for role in roles])
    participants = [role["name"] for role in roles if "types" not in role]
    required = max(participants or columns, key=lambda role: uses[role].filled)
    own: list[RelationRole] = []
    for role in roles:
        own.append({"name": columns[role["name"]]})
        if "types" in role:
            own[-1]["types"] = role["types"]
        elif uses[role["name"]].many and role["name"] != required:
            own[-1]["many"] = True
    relation: RelationType = {
        "name": name,
        "description": f"An event of the type {event}.",
        "roles": [
            *own,
            {"name": "date", "types": ["TIME"]},
            {"name": "place", "types": ["GPE", "LOCATION", "FACILITY"], "many": True},
        ],
        "required": [columns[required]],
        # Without these, all the events of one party would be one relation.
        "distinguishedBy": [*(columns[role] for role in participants if role != required), "date"],
    }
    mapped = {column: role for role, column in columns.items()} | {"date": "Time", "place": "Place"}
    return relation, {"event": event, "relation": name, "roles": mapped}


def infer_definition(folder: str, events: list[EventType], documents: list[Document]) -> Definition:
    name, all_uses = pack_name(folder, events[0]["name"]), role_uses(documents)
    definition: Definition = {"format": 1, "name": name, "events": [], "relations": [], "rules": []}
    taken = {event["name"] for event in events}
    for event in events:
        uses = {role["name"]: all_uses[event["name"], role["name"]] for role in event["roles"]}
        roles: list[EventRole] = [
            {"name": role, "types": sorted(use.types)} if use.types <= VALUE_TYPES else {"name": role}
            for role, use in uses.items()
        ]
        definition["events"].append({"name": event["name"], "roles": roles})
        if roles:
            relation, rule = relate(event["name"], roles, uses, relation_name(event["name"], taken))
            definition["relations"].append(relation)
            definition["rules"].append(rule)
            taken.add(relation["name"])
    return definition
