"""Reads the labelled documents that a pack is trained on: JSON Lines, inline markup or brat standoff."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...data.documents import Document
from ...errors import UserError
from .brat import read_brat
from .conforming import conform
from .definition import Definition, read_definition
from .files import find_files
from .findings import Findings
from .inferred_events import infer_events
from .inferred_relations import infer_definition
from .json_lines import read_json_lines
from .markup import read_markup
from .repeats import without_repeats

__all__ = ["Definition", "Labelled", "read_definition", "read_labelled"]


@dataclass(frozen=True)
class Labelled:
    documents: list[Document]
    definition: Definition
    notes: list[str]  # what was set aside


def read_labelled(
    paths: Sequence[Path], definition: Definition | None, out: str = "pack", *, every_type: bool = True
) -> Labelled:
    """Documents with only the pack's triggers. Without a definition, one is inferred, and named for `out`.

    A trigger has `event` only where its source labels event coreference. Without `every_type`, a defined type may have
    no trigger, as in documents that are only scored on.
    """
    findings = Findings()
    files = find_files(paths, findings)
    drafts = [
        *(draft for path in files.json_lines for draft in read_json_lines(path, findings)),
        *(draft for path in files.markup for draft in read_markup(path, findings)),
        *read_brat(files.brat, definition, findings),
    ]
    events = definition["events"] if definition else infer_events(drafts, findings)
    documents = without_repeats(conform(drafts, events, findings), findings)
    findings.raise_faults()

    source = ", ".join(map(str, paths))
    if not documents:
        raise UserError(f"{source}: no labelled documents; give JSON Lines, inline markup or brat files")
    if not events:
        raise UserError(f"{source}: no trigger of a new type; to reuse a built-in type's short name, give a definition")
    labelled = {trigger["type"] for document in documents for trigger in document["triggers"]}
    if every_type and (missing := [event["name"] for event in events if event["name"] not in labelled]):
        raise UserError(f"{source}: no trigger of {', '.join(missing)}; label some, or take it out of the definition")
    return Labelled(documents, definition or infer_definition(out, events, documents), findings.notes())
