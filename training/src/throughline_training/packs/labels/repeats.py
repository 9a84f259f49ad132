"""Keeps each text once, so that none is both trained and scored on, and gives each its own id."""

from collections import Counter
from collections.abc import Iterable

from ...data.documents import Document
from .findings import Findings, Where


def labels_of(document: Document) -> object:
    """What a document says of its triggers, whatever its keys for entities and events."""
    entities: dict[str, tuple[int, int]] = {}
    events: dict[str | int, int] = {}
    for mention in document["mentions"]:
        entities.setdefault(mention["entity"], (mention["start"], mention["end"]))
    return [
        (
            (trigger["start"], trigger["end"], trigger["type"], trigger["flags"]),
            events.setdefault(trigger.get("event", k), k),
            {(argument["role"], entities[argument["entity"]]) for argument in trigger["arguments"]},
        )
        for k, trigger in enumerate(document["triggers"])
    ]


def without_repeats(located: Iterable[tuple[Where, Document]], findings: Findings) -> list[Document]:
    kept: dict[str, tuple[Where, Document, object]] = {}
    for where, document in located:
        labels = labels_of(document)
        first_at, first, first_labels = kept.setdefault(document["text"], (where, document, labels))
        if first is document:
            continue
        if labels == first_labels:
            findings.note(where, "Repeated documents, counted once")
        else:
            findings.fault(where, f"the same text has other labels at {first_at}; keep one of the two")
    written = {document["id"] for _, document, _ in kept.values()}
    uses: Counter[str] = Counter()
    for where, document, _ in kept.values():
        identifier = document["id"]
        uses[identifier] += 1
        if uses[identifier] > 1:
            while (numbered := f"{identifier}~{uses[identifier]}") in written:
                uses[identifier] += 1
            document["id"] = numbered
            findings.note(where, "Documents with the id of another text, numbered as id~2", identifier)
    return [document for _, document, _ in kept.values()]
