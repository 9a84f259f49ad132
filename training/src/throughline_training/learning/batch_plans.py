"""Which documents each step learns from. Planning is cheap, so a resumed run finds its place by planning again."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass

from ..data.documents import Document
from ..data.sources import Source
from .schedule import Position

MAX_TOKENS = 890
CHARACTERS_PER_TOKEN = 4.4
SORTED_TOGETHER = 800  # documents


@dataclass(frozen=True)
class BatchPlan:
    source: int
    documents: list[int]
    seed: int


def groups_of_similar_length(documents: list[Document], tokens: int, rng: random.Random) -> Iterator[list[int]]:
    sizes = [min(len(document["text"]) / CHARACTERS_PER_TOKEN, MAX_TOKENS) for document in documents]
    while True:
        drawn = rng.sample(range(len(sizes)), min(len(sizes), SORTED_TOGETHER))
        groups: list[list[int]] = [[]]
        for index in sorted(drawn, key=lambda index: sizes[index] * rng.uniform(0.85, 1.15)):
            if groups[-1] and (len(groups[-1]) + 1) * max(sizes[index], 40) > tokens:
                groups.append([])
            groups[-1].append(index)
        yield from rng.sample(groups, len(groups))


def plan_batches(sources: list[Source], tokens: int, seed: int, position: Position) -> Iterator[BatchPlan]:
    """Endless plans from the position's step on, each of one source. Notes where the last phase's mix begins."""
    rng, first = random.Random(seed), position.step
    streams = [groups_of_similar_length(source.documents, tokens, rng) for source in sources]
    for step in itertools.count():
        if step >= first and position.in_final_phase and position.final_from is None:
            position.final_from = step
        final = position.final_from is not None and step >= position.final_from
        (source,) = rng.choices(range(len(sources)), [s.final_share if final else s.share for s in sources])
        plan = BatchPlan(source, next(streams[source]), rng.getrandbits(32))
        if step >= first:
            yield plan
