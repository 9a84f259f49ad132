"""What each format's reader gives: labels as they were written, with their lines, not yet held to a definition."""

from dataclasses import dataclass, field
from typing import Literal

from ...data.documents import Argument, Span
from .findings import Where


@dataclass
class Trigger:
    where: Where
    start: int
    end: int
    type: str
    event: str | None = None
    flags: set[str] = field(default_factory=set)
    arguments: list[Argument] = field(default_factory=list)


@dataclass
class Draft:
    where: Where
    format: Literal["json", "markup", "brat"]
    id: str
    text: str
    mentions: list[Span]
    triggers: list[Trigger]
