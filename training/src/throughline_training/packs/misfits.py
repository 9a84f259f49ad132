"""Labelled triggers that cannot be learnt as they stand, since a tagger marks whole words of one sentence."""

from collections.abc import Iterator, Sequence

from .encoded import Encoded
from .labels.findings import quoted

LOST = "Triggers that have no word of their own, set aside"
CUT = "Triggers that cross the end of a sentence or line, cut there"
WIDENED = "Triggers that are part of a word, learnt as the whole word"


def misfits_of(encoded: Encoded) -> Iterator[tuple[str, str]]:
    document, spans = encoded.document, {fields["trigger"]: fields["span"] for fields, _ in encoded.scenes}
    for k, trigger in enumerate(document["triggers"]):
        start, end, span = trigger["start"], trigger["end"], spans.get(k)
        where = f"{quoted(document['text'][start:end])} in the document {quoted(document['id'])}"
        if not span:
            yield LOST, where
        elif any(sign.isalnum() for sign in document["text"][span["end"] : end]):
            yield CUT, where
        elif span["start"] < start or span["end"] > end:
            yield WIDENED, where


def misfit_notes(documents: Sequence[Encoded]) -> list[str]:
    places: dict[str, list[str]] = {}
    for document in documents:
        for what, where in misfits_of(document):
            places.setdefault(what, []).append(where)
    return [f"{what}: {len(found)}, first {found[0]}" for what, found in places.items()]
