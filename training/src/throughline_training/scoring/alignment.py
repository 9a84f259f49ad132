"""Which predicted span, chain or relation stands for which gold one."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal

from ..data.documents import Relation, Span
from ..data.labels import SYMMETRIC

ChainKey = Literal["entity", "event"]


def at(span: Span) -> tuple[int, int]:
    return span["start"], span["end"]


def overlap(a: Span, b: Span) -> bool:
    return a["start"] < b["end"] and b["start"] < a["end"]


def grouped(spans: list[Span], key: ChainKey) -> dict[str, list[Span]]:
    groups = defaultdict(list)
    for span in spans:
        groups[span[key]].append(span)
    return groups


def align(predicted: list[Span], gold: list[Span], key: ChainKey) -> dict[str, str]:
    """A predicted chain stands for the gold chain with which it shares most spans."""
    votes: dict[str, dict[str, float]] = {p[key]: defaultdict(float) for p in predicted}
    for p in predicted:
        for g in gold:
            if overlap(p, g) and (p["end"] == g["end"] or p["start"] == g["start"]):
                votes[p[key]][g[key]] += 1 if at(p) == at(g) else 0.2 if p["end"] == g["end"] else 0.1
    return {chain: max(tally, key=tally.__getitem__, default=f"?{chain}") for chain, tally in votes.items()}


def relation_facts(relations: list[Relation], renamed: Mapping[str, str]) -> list[tuple[str, ...]]:
    facts = []
    for relation in relations:
        ends = [renamed.get(key, key) for key in (relation["head"], relation["tail"])]
        facts.append((relation["type"], *(sorted(ends) if relation["type"] in SYMMETRIC else ends)))
    return facts
