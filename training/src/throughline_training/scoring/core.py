"""Scores of every layer of the core format."""

import re
from bisect import bisect_right

from ..data.documents import Document, Span
from .alignment import ChainKey, align, at, grouped, relation_facts
from .tally import Chain, Tally

SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\bInc)[.!?][\"”')]*\s+(?=[\"“(]?[A-Z0-9])|\n+"
)


def chains_of(spans: list[Span], key: ChainKey) -> list[Chain]:
    return [set(map(at, chain)) for chain in grouped(spans, key).values()]


def argument_facts(document: Document) -> set[tuple[str, str, str, str]]:
    """Per event, over all its triggers, as the graph stores them."""
    return {(t["event"], t["type"], a["role"], a["entity"]) for t in document["triggers"] for a in t["arguments"]}


def home_sentences(gold: Document) -> tuple[dict[str, set[int]], dict[str, set[int]]]:
    """The sentences that name each entity, and the sentence of each event's first trigger."""
    breaks = [match.end() for match in SENTENCE_END.finditer(gold["text"])]

    def sentences(spans: list[Span]) -> set[int]:
        return {bisect_right(breaks, span["start"]) for span in spans}

    named = {
        key: sentences([mention for mention in chain if mention["form"] in ("name", "value")] or chain[:1])
        for key, chain in grouped(gold["mentions"], "entity").items()
    }
    return named, {key: sentences(chain[:1]) for key, chain in grouped(gold["triggers"], "event").items()}


def apart(a: set[int] | None, b: set[int] | None) -> bool:
    return a is not None and b is not None and not a & b


def score_core(tally: Tally, gold: Document, predicted: Document) -> None:
    mentions, triggers = (predicted["mentions"], gold["mentions"]), (predicted["triggers"], gold["triggers"])
    tally.facts("mentions", *([(*at(m), m["type"]) for m in side] for side in mentions))
    tally.chains("entity_coreference", *(chains_of(side, "entity") for side in mentions))
    tally.facts("triggers", *([(*at(t), t["type"]) for t in side] for side in triggers))
    for kind in sorted({t["type"] for side in triggers for t in side}):
        tally.facts(f"triggers_macro/{kind}", *([at(t) for t in side if t["type"] == kind] for side in triggers))
    tally.facts("triggers_with_realis", *([(*at(t), t["type"], bool(t["flags"])) for t in side] for side in triggers))
    tally.chains("event_coreference", *(chains_of(side, "event") for side in triggers))

    entity, event = align(*mentions, "entity"), align(*triggers, "event")
    made = [(event[key], kind, role, entity[filler]) for key, kind, role, filler in argument_facts(predicted)]
    arguments = (made, list(argument_facts(gold)))
    relations = (relation_facts(predicted["relations"], entity), relation_facts(gold["relations"], {}))
    tally.facts("arguments", *arguments)
    tally.facts("relations", *relations)

    named, opening = home_sentences(gold)
    far_arguments = ([f for f in side if apart(opening.get(f[0]), named.get(f[3]))] for side in arguments)
    far_relations = ([f for f in side if apart(named.get(f[1]), named.get(f[2]))] for side in relations)
    tally.facts("cross_sentence_arguments", *far_arguments)
    tally.facts("cross_sentence_relations", *far_relations)
