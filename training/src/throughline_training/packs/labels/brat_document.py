"""Turns the annotations of one brat document into mentions, triggers and their chains."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from ...data.documents import FLAGS, Span
from .brat_lines import Annotations
from .brat_offsets import Fragments
from .chains import chain_heads
from .drafts import Draft, Trigger
from .findings import Findings, Where

COREFERENCE = re.compile(r".*co[-_]?ref.*|equiv.*|anaphor.*|same(?:[-_]?(?:as|entity|event))?", re.IGNORECASE)
SWITCHES = {"negation": "neg", "negated": "neg", "speculation": "maybe", "speculated": "maybe"} | {f: f for f in FLAGS}
# The attributes of ACE and ERE. Their other values mean that the event happened.
CHOICES = {
    "polarity": {"negative": "neg"},
    "modality": {"other": "maybe"},
    "tense": {"future": "future"},
    "genericity": {"generic": "generic"},
    "realis": {"other": "maybe", "generic": "generic"},
}


@dataclass
class BratDocument:
    path: Path
    text: str
    found: Annotations
    fragments: dict[str, Fragments]

    def span_of(self, key: str) -> str:
        return self.found.events[key].trigger if key in self.found.events else key


def make_trigger(document: BratDocument, key: str, findings: Findings) -> Trigger:
    span, fragments = document.found.spans[key], document.fragments[key]
    start, end = fragments[0]
    for next_start, next_end in fragments[1:]:
        if document.text[end:next_start].strip():  # brat also splits a span at a line break
            findings.note(span.where, "Discontinuous triggers, cut to their first part")
            break
        end = max(end, next_end)
    return Trigger(span.where, start, end, span.type)


def add_flags(document: BratDocument, triggers: dict[str, Trigger], findings: Findings) -> None:
    for where, name, target, value in document.found.attributes:
        trigger = triggers.get(document.span_of(target))
        if trigger and name.lower() in CHOICES:
            if flag := CHOICES[name.lower()].get(value.lower()):
                trigger.flags.add(flag)
        elif trigger and name.lower() in SWITCHES:
            if value.lower() not in ("false", "no", "0"):
                trigger.flags.add(SWITCHES[name.lower()])
        else:
            findings.note(where, "Attributes that are no event flags, set aside", name)


def to_draft(document: BratDocument, trigger_keys: Collection[str], findings: Findings) -> tuple[Draft, bool]:
    """Also says whether the document links any events."""
    found = document.found
    triggers = {key: make_trigger(document, key, findings) for key in found.spans if key in trigger_keys}
    links: list[tuple[str, str]] = []
    for where, kind, targets in found.links:
        keys = [document.span_of(target) for target in targets]
        if not COREFERENCE.fullmatch(kind):
            findings.note(where, "Relations, set aside", kind)
        elif all(key in found.spans for key in keys) and len({key in triggers for key in keys}) == 1:
            links += pairwise(keys)
        else:
            findings.note(where, "Links between an event and a mention, set aside", kind)
    heads = chain_heads(found.spans, links)

    for key, trigger in triggers.items():
        trigger.event = heads[key]
    taken = set()
    for event in found.events.values():
        trigger = triggers[event.trigger]
        if event.trigger in taken:
            findings.note(event.where, "Events that share a trigger, joined into one")
        else:
            trigger.where = event.where
            taken.add(event.trigger)
        for role, key in event.arguments:
            if key in found.spans and key not in triggers:
                trigger.arguments.append({"role": role, "entity": heads[key]})
            else:
                findings.note(event.where, "Arguments that are events, set aside", role)
    add_flags(document, triggers, findings)

    mentions: list[Span] = [
        {"start": parts[0][0], "end": max(end for _, end in parts), "type": found.spans[key].type, "entity": heads[key]}
        for key, parts in document.fragments.items()
        if key not in triggers
    ]
    draft = Draft(Where(document.path, 1), "brat", document.path.stem, document.text, mentions, [*triggers.values()])
    return draft, any(key in triggers for key, _ in links)
