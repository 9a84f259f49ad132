"""Reads the inline markup: for each document `### id`, the marked text, `--`, and a line for each trigger."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise
from pathlib import Path

from ...data.documents import FLAGS
from .chains import chain_heads
from .drafts import Draft, Trigger
from .findings import Findings, Where, hint, quoted
from .marks import MarkedText, read_marks
from .text_files import read_text

HEADER = re.compile(r"\s*###(?!#)\s*(.*)")
Lines = list[tuple[Where, str]]


class TriggerLines:
    """Reads the lines `N Type [=K] [flags] Role=ID ...` of one document."""

    def __init__(self, marked: MarkedText, findings: Findings) -> None:
        self.marked, self.findings = marked, findings
        self.entities = {mention["entity"]: None for mention in marked.mentions}
        self.triggers: dict[str, Trigger] = {}
        self.links: list[tuple[str, str]] = []

    def read(self, where: Where, line: str) -> None:
        number, *words = line.split()
        if number.upper() == "R":
            self.findings.note(where, "Relations, set aside", "".join(words[:1]))
        elif not number.isdecimal():
            cause = f'{quoted(line)} is no trigger line, such as "1 Recall Company=O1", and no header, "### id"'
            self.findings.fault(where, cause)
        elif number not in self.marked.triggers:
            self.findings.fault(where, f"the text has no trigger {{words|{number}}}")
        elif number in self.triggers:
            self.findings.fault(where, f"trigger {number} has a line already, line {self.triggers[number].where.line}")
        else:
            mark = self.marked.triggers[number]
            kind = words.pop(0) if words and "=" not in words[0] else ""
            self.triggers[number] = Trigger(where, mark.start, mark.end, kind)
            if not kind:
                self.findings.fault(where, f"trigger {number} has no type; write it after the number")
            for word in words:
                if fault := self.add_word(number, word):
                    self.findings.fault(where, fault)

    def add_word(self, number: str, word: str) -> str | None:
        """Returns what is wrong with the word, if anything."""
        role, equals, target = word.partition("=")
        if not equals:
            if word.lower() not in FLAGS:
                return f"{quoted(word)} is no Role=ID and no flag; {hint(word, FLAGS)}"
            self.triggers[number].flags.add(word.lower())
        elif not role:
            if target not in self.marked.triggers:
                return f"{quoted(word)} names no trigger of this document"
            self.links.append((number, target))
        elif target.upper() in self.entities:
            self.triggers[number].arguments.append({"role": role, "entity": target.upper()})
        else:
            return f"{quoted(word)} names an ID that no mention has; {hint(target, self.entities)}"
        return None

    def finish(self) -> list[Trigger]:
        heads = chain_heads(self.marked.triggers, self.links)
        for number, mark in self.marked.triggers.items():
            if number in self.triggers:
                self.triggers[number].event = f"e{heads[number]}"
            else:
                words = quoted(self.marked.text[mark.start : mark.end])
                self.findings.fault(mark.where, f'trigger {number}, {words}, has no line "{number} Type" below a "--"')
        return [trigger for trigger in self.triggers.values() if trigger.type]


def read_document(where: Where, identifier: str, body: Lines, findings: Findings) -> Draft | None:
    if not identifier:
        findings.fault(where, 'the header has no id; write "### id"')
    divider = next((k for k, (_, line) in enumerate(body) if line.strip() == "--"), len(body))
    if not (marked := read_marks(list(dropwhile(lambda line: not line[1], body[:divider])), findings)):
        return None
    reader = TriggerLines(marked, findings)
    for line_at, line in body[divider + 1 :]:
        if line:
            reader.read(line_at, line)
    return Draft(where, "markup", identifier, marked.text, marked.mentions, reader.finish())


def read_markup(path: Path, findings: Findings) -> Iterator[Draft]:
    if (text := read_text(path, findings)) is None:
        return
    lines = [(Where(path, number), line.rstrip()) for number, line in enumerate(text.split("\n"), 1)]
    headers = {k: header[1] for k, (_, line) in enumerate(lines) if (header := HEADER.match(line))}
    first = next((k for k, (_, line) in enumerate(lines) if line), 0)
    if not headers:
        cause = 'no documents; markup starts with "### id", JSON Lines are named .jsonl, and brat needs an .ann file'
        findings.fault(lines[first][0], cause)
    elif first not in headers:
        findings.fault(lines[first][0], 'text before the first header; start each document with "### id"')
    for start, end in pairwise([*headers, len(lines)]):
        if draft := read_document(lines[start][0], headers[start], lines[start + 1 : end], findings):
            yield draft
