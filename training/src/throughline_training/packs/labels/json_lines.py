import re
from collections.abc import Iterator
from pathlib import Path

from ...data.checks import Required
from ...data.jsonl import parse_line, read_lines
from ...errors import UserError
from .drafts import Draft, Trigger
from .findings import Findings, Where

# Were "triggers" optional, unlabelled text would be learnt as text without events.
REQUIRED: Required = {"triggers": ("type",)}
INSIDE_WORD = re.compile(r"(?<=[^\W\d])[^\W\d]")


def read_json_lines(path: Path, findings: Findings) -> Iterator[Draft]:
    lines = read_lines(path)
    if not any(line.strip() for line in lines):
        findings.fault(Where(path, 1), "the file holds no documents")
    for number, raw in enumerate(lines, 1):
        where = Where(path, number)
        try:
            document = parse_line(raw, number, REQUIRED)
        except UserError as error:
            findings.fault(where, str(error))
            continue
        if not document:
            continue
        for relation in document["relations"]:
            findings.note(where, "Relations, set aside", relation["type"])
        for span in (*document["mentions"], *document["triggers"]):
            # Nothing else shows that offsets were counted in bytes or UTF-16 units, or that the text has changed.
            if INSIDE_WORD.match(document["text"], span["start"]) or INSIDE_WORD.match(document["text"], span["end"]):
                findings.note(where, "Spans that cut a word, kept; check that their offsets count code points")
        triggers = [
            Trigger(
                where, t["start"], t["end"], t["type"], t.get("event"), {*t.get("flags", [])}, t.get("arguments", [])
            )
            for t in document["triggers"]
        ]
        yield Draft(where, "json", document["id"], document["text"], document["mentions"], triggers)
