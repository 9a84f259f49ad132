"""Chooses, from what a tagger says of unlabelled text, the examples to train on again (Simova, 2021)."""

import random
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from .fit_tagger import Tagged
from .sentences import Example, States
from .strategies import STRATEGIES
from .tags import Tags, triggers_of

THRESHOLDS = (0.9995, 0.995, 0.9, 0.0)


class Selection(NamedTuple):
    examples: list[Example]
    mentions: list[int]  # by type
    thresholds: list[float]  # by type: the lowest that its quota needed
    without_events: int


def types_in(tags: Tags) -> list[int]:
    return [trigger.type for trigger in triggers_of(tags)]


def select(pool: Sequence[States], tagged: Sequence[Tagged], types: int, quota: int, seed: int) -> Selection:
    """A sentence is taken whole, so a common type may pass its quota on the way to a rare one's."""
    order = random.Random(seed).sample(range(len(pool)), len(pool))
    waiting = {k: found for k in order if (found := types_in(tagged[k].tags))}
    empty = [k for k in order if k not in waiting and tagged[k].confidence >= THRESHOLDS[0]][:quota]
    chosen, mentions, reached = list(empty), [0] * types, [THRESHOLDS[0]] * types
    for threshold in THRESHOLDS:
        reached = [threshold if count < quota else last for count, last in zip(mentions, reached, strict=True)]
        for k, found in list(waiting.items()):
            if tagged[k].confidence >= threshold and any(mentions[kind] < quota for kind in found):
                chosen.append(k)
                for kind in waiting.pop(k):
                    mentions[kind] += 1
    return Selection([Example(pool[k], tagged[k].tags) for k in chosen], mentions, reached, len(empty))


def scaled(added: Sequence[Example], labelled: Sequence[Example], types: int, strategy: str) -> list[Example]:
    """A sentence takes the mean scale of its triggers' types, or of all types if it has none."""
    counts = Counter(kind for one in labelled for kind in types_in(one.tags))
    scales = [STRATEGIES[strategy](counts[kind], max(counts.values(), default=0)) for kind in range(types)]
    return [one._replace(scale=fmean(scales[kind] for kind in types_in(one.tags) or range(types))) for one in added]
