"""The document format. Offsets count code points, and `end` is exclusive."""

from typing import NotRequired, TypedDict

FORMS = ["name", "nominal", "pronoun", "value"]
FLAGS = ["future", "neg", "maybe", "generic"]


class Argument(TypedDict):
    role: str
    entity: str
    score: NotRequired[float]


class Span(TypedDict):
    """A mention (`entity`, `form`) or a trigger (`event`, `flags`, `arguments`), with what its corpus labels."""

    start: int
    end: int
    type: NotRequired[str]
    score: NotRequired[float]
    entity: NotRequired[str]
    form: NotRequired[str]
    event: NotRequired[str]
    flags: NotRequired[list[str]]
    arguments: NotRequired[list[Argument]]


class Relation(TypedDict):
    type: str
    head: str
    tail: str
    score: NotRequired[float]


class Document(TypedDict):
    id: str
    text: str
    mentions: list[Span]
    triggers: list[Span]
    relations: list[Relation]
    checked: NotRequired[list[str]]  # KnowledgeNet: the properties that were looked for


def unlabelled(identifier: str, text: str) -> Document:
    return {"id": identifier, "text": text, "mentions": [], "triggers": [], "relations": []}
