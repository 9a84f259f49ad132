"""Holds the labels of any format to the definition's types and roles."""

from collections import defaultdict
from collections.abc import Iterator

from ...data.documents import FLAGS, Argument, Document, Span
from .definition import ENTITY_TYPES, EventType, roles_of
from .drafts import Draft, Trigger
from .findings import Findings, Where, hint, quoted
from .names import BUILT_IN, TypeNames, role_key


def trimmed(text: str, start: int, end: int) -> Span:
    words = text[start:end]
    return {"start": end - len(words.lstrip()), "end": start + len(words.rstrip())}


class Conformer:
    def __init__(self, events: list[EventType], findings: Findings) -> None:
        self.findings = findings
        self.types = TypeNames(event["name"] for event in events)
        self.roles = {e["name"]: {name.lower(): role for name, role in roles_of(e).items()} for e in events}

    def mention(self, draft: Draft, written: Span) -> Span:
        mention = trimmed(draft.text, written["start"], written["end"])
        mention["entity"] = written["entity"]
        if "form" in written:
            mention["form"] = written["form"]
        if (kind := written.get("type", "")).upper() in ENTITY_TYPES:
            mention["type"] = kind.upper()
        elif kind:
            self.findings.note(draft.where, "Mentions of other than built-in types, kept without a type", kind)
        return mention

    def type_of(self, trigger: Trigger) -> str | None:
        """The full name, which may be a built-in type's, or None after a fault."""
        matches = self.types.matches(trigger.type) or BUILT_IN.matches(trigger.type)
        if len(matches) == 1:
            return matches[0]
        if matches:
            cause = f'"{trigger.type}" may be {" or ".join(sorted(matches))}; write the whole name'
        else:
            advice = hint(trigger.type, self.types.spellings, BUILT_IN.spellings)
            cause = f"unknown event type {quoted(trigger.type)}; {advice}"
        self.findings.fault(trigger.where, cause)
        return None

    def arguments(self, draft: Draft, trigger: Trigger, kind: str, types: dict[str, set[str]]) -> list[Argument]:
        roles, pairs = self.roles[kind], {}
        for argument in trigger.arguments:
            written, entity = argument["role"], argument["entity"]
            if not (role := roles.get(role_key(written, roles, draft.format == "brat"))):
                advice = hint(written, [role["name"] for role in roles.values()])
                self.findings.fault(trigger.where, f"{kind} has no role {quoted(written)}; {advice}")
            elif "types" in role and types[entity] and types[entity].isdisjoint(role["types"]):
                wanted, given = " or ".join(role["types"]), " or ".join(sorted(types[entity]))
                self.findings.fault(trigger.where, f"{role['name']} of {kind} takes {wanted}, but {entity} is {given}")
            else:
                pairs[role["name"], entity] = True
        return [{"role": role, "entity": entity} for role, entity in pairs]

    def own_triggers(self, draft: Draft) -> Iterator[tuple[Trigger, str]]:
        first_of_event: dict[str, tuple[Trigger, str]] = {}
        for trigger in sorted(draft.triggers, key=lambda trigger: (trigger.start, trigger.end)):
            if not (kind := self.type_of(trigger)):
                continue
            if trigger.event is not None:
                first, first_kind = first_of_event.setdefault(trigger.event, (trigger, kind))
                if first_kind != kind:
                    both = (
                        f"{described(draft, trigger)}, a {kind}, is joined to {described(draft, first)}, a {first_kind}"
                    )
                    self.findings.fault(trigger.where, f"{both}; one event has one type")
            if kind in self.roles:
                yield trigger, kind
            else:
                self.findings.note(trigger.where, "Triggers of built-in types, set aside", kind)

    def document(self, draft: Draft) -> Document:
        mentions = sorted((self.mention(draft, m) for m in draft.mentions), key=lambda m: (m["start"], -m["end"]))
        types: defaultdict[str, set[str]] = defaultdict(set)
        for mention in mentions:
            if "type" in mention:
                types[mention["entity"]].add(mention["type"])
        spans: list[Span] = []
        reach, furthest = 0, None
        for trigger, kind in self.own_triggers(draft):
            span = trimmed(draft.text, trigger.start, trigger.end)
            if furthest and span["start"] < reach:
                both = f"{described(draft, furthest)} and {described(draft, trigger)}"
                self.findings.fault(trigger.where, f"the triggers {both} overlap; a word can be in one only")
            if span["end"] > reach:
                reach, furthest = span["end"], trigger
            span["type"] = kind
            if trigger.event is not None:
                span["event"] = trigger.event
            span["flags"] = [flag for flag in FLAGS if flag in trigger.flags]
            span["arguments"] = self.arguments(draft, trigger, kind, types)
            spans.append(span)
        return {"id": draft.id, "text": draft.text, "mentions": mentions, "triggers": spans, "relations": []}


def described(draft: Draft, trigger: Trigger) -> str:
    return quoted(draft.text[trigger.start : trigger.end])


def conform(drafts: list[Draft], events: list[EventType], findings: Findings) -> Iterator[tuple[Where, Document]]:
    conformer = Conformer(events, findings)
    for draft in drafts:
        if draft.text.strip():
            yield draft.where, conformer.document(draft)
        else:
            findings.note(draft.where, "Documents without text, set aside")
