"""The lines of an .ann file, as https://brat.nlplab.org/standoff.html defines them."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .findings import Findings, Where, quoted

SPAN = re.compile(r"(\S+)\s+(\d{1,12} \d{1,12}(?:; ?\d{1,12} \d{1,12})*)(?:\s([^\t]*).*)?")
PAIR = r"[^\s:]+:[^\s:]+"
EVENT = re.compile(rf"{PAIR}(?: +{PAIR})*")
RELATION = re.compile(r"(\S+) +[^\s:]+:(\S+) +[^\s:]+:(\S+)")
SHAPES = {
    "T": "T1<tab>Type 0 4<tab>words",
    "E": "E1<tab>Type:T1 Role:T2",
    "A": "A1<tab>Name E1",
    "M": "M1<tab>Name E1",
    "R": "R1<tab>Type Arg1:T1 Arg2:T2",
    "*": "*<tab>Equiv T1 T2",
}


class TextBound(NamedTuple):
    where: Where
    type: str
    fragments: list[tuple[int, int]]
    words: str


class Event(NamedTuple):
    where: Where
    type: str
    trigger: str
    arguments: list[tuple[str, str]]


class Attribute(NamedTuple):
    where: Where
    name: str
    target: str
    value: str


class Link(NamedTuple):
    where: Where
    type: str
    targets: list[str]


@dataclass
class Annotations:
    spans: dict[str, TextBound] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    attributes: list[Attribute] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)

    def add(self, where: Where, key: str, rest: str) -> bool:
        """Says whether the line has the shape that its ID calls for."""
        data = rest.partition("\t")[0].strip()
        words = data.split()
        if key[0] == "T" and (span := SPAN.fullmatch(rest)):
            offsets = [int(number) for number in re.findall(r"\d+", span[2])]
            fragments = list(zip(offsets[::2], offsets[1::2], strict=True))
            self.spans[key] = TextBound(where, span[1], fragments, span[3] or "")
        elif key[0] == "E" and EVENT.fullmatch(data):
            (kind, trigger), *arguments = re.findall(r"([^\s:]+):(\S+)", data)
            self.events[key] = Event(where, kind, trigger, arguments)
        elif key[0] in "AM" and len(words) >= 2:
            self.attributes.append(Attribute(where, words[0], words[1], " ".join(words[2:])))
        elif key[0] == "R" and (relation := RELATION.fullmatch(data)):
            self.links.append(Link(where, relation[1], [relation[2], relation[3]]))
        elif key[0] == "*" and len(words) >= 2:
            self.links.append(Link(where, words[0], words[1:]))
        else:
            return False
        return True


def reference_faults(found: Annotations, lines: dict[str, int]) -> list[tuple[Where, str]]:
    references = [
        *((e.where, key) for e in found.events.values() for key in (e.trigger, *(key for _, key in e.arguments))),
        *((attribute.where, attribute.target) for attribute in found.attributes),
        *((link.where, key) for link in found.links for key in link.targets),
    ]
    faults = [(where, f"no line has the ID {quoted(key)}") for where, key in references if key not in lines]
    for event in found.events.values():
        if event.trigger in lines and not event.trigger.startswith("T"):
            faults.append((event.where, f"the trigger {event.trigger} is no T line"))
        elif (span := found.spans.get(event.trigger)) and span.type.lower() != event.type.lower():
            faults.append((event.where, f"the event is a {event.type}, but its trigger {event.trigger} a {span.type}"))
    return faults


def read_annotations(path: Path, text: str, findings: Findings) -> Annotations | None:
    """The annotations, or None after a fault. Notes (#) and normalisations (N) are ignored."""
    found, faults = Annotations(), []
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        where, (key, *rest) = Where(path, number), line.split(maxsplit=1)
        if key[0] not in "*#" and lines.setdefault(key, number) != number:
            faults.append((where, f"the ID {quoted(key)} is used twice, first on line {lines[key]}"))
        elif key[0] not in "#N" and not found.add(where, key, "".join(rest)):
            shape = SHAPES.get(key[0], "an ID that starts with T, E, A, M, R, N, * or #")
            faults.append((where, f"{quoted(line)} is no brat annotation; expected {shape}"))
    faults += reference_faults(found, lines)
    for where, cause in faults:
        findings.fault(where, cause)
    return None if faults else found
