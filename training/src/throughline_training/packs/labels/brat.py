"""Reads a set of brat documents. Which spans are triggers, and whether events are linked, depends on the whole set."""

from collections.abc import Callable, Sequence
from pathlib import Path

from .brat_document import BratDocument, to_draft
from .brat_lines import read_annotations
from .brat_offsets import locate
from .definition import ENTITY_TYPES, Definition, roles_of
from .drafts import Draft
from .findings import Findings
from .names import BUILT_IN, TypeNames
from .spelling import Spellings
from .text_files import plain, read_text, read_verbatim


def read_pair(path: Path, text_path: Path, findings: Findings) -> BratDocument | None:
    lines, verbatim = read_text(path, findings), read_verbatim(text_path, findings)
    if lines is None or verbatim is None or not (found := read_annotations(path, lines, findings)):
        return None
    if not found.spans:
        findings.note(path, "brat documents without annotations, learnt as text without events")
    fragments = locate(found.spans, verbatim, findings)
    return None if fragments is None else BratDocument(path, plain(verbatim).rstrip(), found, fragments)


def trigger_test(documents: list[BratDocument], definition: Definition | None) -> Callable[[str], bool]:
    """Tells by its type whether a span that no E line uses is a trigger."""
    events = [event for document in documents for event in document.found.events.values()]
    event_types = {event.type.lower() for event in events}
    if not definition:
        return lambda kind: kind.lower() in event_types if events else kind.upper() not in ENTITY_TYPES
    defined = TypeNames(event["name"] for event in definition["events"])
    roles = {role.upper() for event in definition["events"] for role in roles_of(event)}
    spellings = Spellings(defined.spellings)

    def is_trigger(kind: str) -> bool:
        if defined.matches(kind) or kind.lower() in event_types:
            return True
        if kind.upper() in ENTITY_TYPES or kind.upper() in roles:
            return False
        # A misspelt type counts, so that it is reported and not taken for a type of entity.
        return bool(spellings.near(kind) or (not events and BUILT_IN.matches(kind)))

    return is_trigger


def read_brat(pairs: Sequence[tuple[Path, Path]], definition: Definition | None, findings: Findings) -> list[Draft]:
    documents = [document for pair in pairs if (document := read_pair(*pair, findings))]
    types = {span.type for document in documents for span in document.found.spans.values()}
    trigger_types = set(filter(trigger_test(documents, definition), types))
    drafts, links_events = [], False
    for document in documents:
        events = document.found.events.values()
        fillers = {key for event in events for _, key in event.arguments}
        bare = {key for key, span in document.found.spans.items() if span.type in trigger_types} - fillers
        draft, linked = to_draft(document, bare | {event.trigger for event in events}, findings)
        drafts.append(draft)
        links_events |= linked
    if not links_events:
        for draft in drafts:
            for trigger in draft.triggers:
                trigger.event = None
    return drafts
