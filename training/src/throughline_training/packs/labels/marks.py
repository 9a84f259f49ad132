"""Takes the marks, `[words|O1]` and `{words|1}`, out of a text in the inline markup."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...data.documents import Span
from .definition import VALUE_TYPES
from .findings import Findings, Where, quoted

TYPE_OF_LETTER = {
    "P": "PERSON", "O": "ORGANIZATION", "G": "GPE", "L": "LOCATION", "F": "FACILITY", "V": "VEHICLE", "W": "WEAPON",
    "X": "OTHER", "T": "TIME", "M": "MONEY", "J": "JOB", "C": "CRIME", "S": "PENALTY",
}  # fmt: skip
PRONOUN = re.compile(
    r"i|me|mine|we|us|he|his|she|they|(?:it|her|our|your|their)s?|my|you|him|them"
    r"|(?:my|your|him|her|it)self|(?:our|your|them)selves",
    re.IGNORECASE,
)
PIECE = re.compile(
    r"\\(?P<escaped>[][{}|\\#-])|(?P<opening>[\[{])|\| *(?P<label>\w+) *(?P<closing>[]}])|(?P<stray>[]}|])"
    r"|[^][{}|\\]+|\\"
)
MENTION_ID = re.compile(r"([A-Za-z])([0-9]*)")
CLOSING = {"[": "]", "{": "}"}
LITERALLY = "put a backslash before a bracket, brace or bar that is part of the text"


class Opening(NamedTuple):
    sign: str
    start: int
    where: Where


class Mark(NamedTuple):
    sign: str
    label: str
    start: int
    end: int
    where: Where


@dataclass
class MarkedText:
    text: str
    mentions: list[Span] = field(default_factory=list)
    triggers: dict[str, Mark] = field(default_factory=dict)


def strip_marks(lines: list[tuple[Where, str]], findings: Findings) -> tuple[str, list[Mark]] | None:
    pieces, length, marks, sound = [], 0, [], True
    opened: list[Opening] = []
    for where, line in lines:
        for piece in PIECE.finditer(line + "\n"):
            if piece["opening"]:
                opened.append(Opening(piece["opening"], length, where))
            elif piece["closing"] and opened and CLOSING[opened[-1].sign] == piece["closing"]:
                sign, start, opened_at = opened.pop()
                marks.append(Mark(sign, piece["label"], start, length, opened_at))
            elif piece["closing"] or piece["stray"]:
                near = quoted(line[max(0, piece.end() - 50) : piece.end() + 8])
                findings.fault(where, f"broken mark in {near}; write [words|O1] or {{words|1}}, and {LITERALLY}")
                opened, sound = [], False
                break
            else:
                pieces.append(piece["escaped"] or piece[0])
                length += len(pieces[-1])
    text = "".join(pieces).rstrip()
    for sign, start, where in opened:
        findings.fault(where, f"the mark {quoted(sign + text[start : start + 30])} is never closed; {LITERALLY}")
    return (text, marks) if sound and not opened else None


def form_of(letter: str, words: str) -> str:
    if TYPE_OF_LETTER[letter.upper()] in VALUE_TYPES:
        return "value"
    if letter.isupper():
        return "name"
    return "pronoun" if PRONOUN.fullmatch(words) else "nominal"


def add_mark(marked: MarkedText, mark: Mark) -> str | None:
    """Returns what is wrong with the mark, if anything."""
    words = marked.text[mark.start : mark.end].strip()
    if not words:
        return f"the mark {mark.label} holds no words"
    if mark.sign == "{":
        if not mark.label.isdecimal():
            return f'the trigger {quoted(words)} has "{mark.label}" where its number belongs, as in {{words|1}}'
        if (first := marked.triggers.setdefault(mark.label, mark)) is not mark:
            return f"the trigger number {mark.label} is used twice, first on line {first.where.line}"
        return None
    parts = MENTION_ID.fullmatch(mark.label)
    if not parts or parts[1].upper() not in TYPE_OF_LETTER:
        return f'{quoted(words)} has the ID "{mark.label}"; write one of {", ".join(TYPE_OF_LETTER)} and a number'
    letter, number = parts.groups()
    marked.mentions.append(
        {
            "start": mark.start,
            "end": mark.end,
            "type": TYPE_OF_LETTER[letter.upper()],
            "form": form_of(letter, words),
            "entity": letter.upper() + (number or f"_{len(marked.mentions)}"),
        }
    )
    return None


def read_marks(lines: list[tuple[Where, str]], findings: Findings) -> MarkedText | None:
    """The text and its marks, or None after a fault."""
    if not (stripped := strip_marks(lines, findings)):
        return None
    text, marks = stripped
    marked, sound = MarkedText(text), True
    for mark in marks:
        if cause := add_mark(marked, mark):
            findings.fault(mark.where, cause)
            sound = False
    return marked if sound else None
