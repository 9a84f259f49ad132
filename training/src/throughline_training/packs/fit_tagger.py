"""Trains a tagger, and tags sentences with it."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..model.device import has_fast_bfloat16
from .decoys import decoys_by_pass
from .sentences import Example, States
from .tagger import Tagger
from .tags import Tags

BATCH, TAGGING_BATCH = 32, 256
RATE, WEIGHT_DECAY = 3e-3, 0.05
# A few labelled sentences need more passes than many do.
PASSES, LEAST_SENTENCES_SEEN = 10, 3000


@dataclass(frozen=True)
class TaggerSettings:
    types: int
    crf: bool = False
    seed: int = 0


class Tagged(NamedTuple):
    tags: Tags
    confidence: float  # the least probability of a word's tag


def by_length(sentences: Sequence[States], size: int) -> Iterator[list[int]]:
    groups = defaultdict(list)
    for k, states in enumerate(sentences):
        groups[len(states)].append(k)
    for group in groups.values():
        parts = math.ceil(len(group) / size)
        yield from (group[part::parts] for part in range(parts))


def stacked(sentences: Sequence[States], batch: list[int]) -> Tensor:
    return torch.from_numpy(np.stack([sentences[k] for k in batch])).float()


def precision() -> torch.autocast:
    return torch.autocast("cpu", enabled=has_fast_bfloat16(torch.device("cpu")))


def passes_over(labelled: Sequence[Example], added: Sequence[Example], seed: int) -> list[list[Example]]:
    """Each pass has all that is labelled and the next share of the rest, whose loss is raised to stand for all of it.

    So the loss is that of the whole set, and a pass takes a time that follows the labels, not the quotas.
    """
    order = random.Random(seed)
    passes = max(PASSES, math.ceil(LEAST_SENTENCES_SEEN / len(labelled)))
    share = min(len(added), max(2 * len(labelled), math.ceil(len(added) / passes)))
    turns = cycle([one._replace(scale=one.scale * len(added) / share) for one in order.sample(added, len(added))])
    return [order.sample([*labelled, *islice(turns, share)], len(labelled) + share) for _ in range(passes)]


def fit_tagger(labelled: Sequence[Example], added: Sequence[Example], settings: TaggerSettings) -> Tagger:
    torch.manual_seed(settings.seed)
    words = torch.from_numpy(np.concatenate([one.states for one in labelled])).float()
    tagger = Tagger(words.mean(0), 1 / words.std(0, correction=0).clamp(min=0.01), settings.types, settings.crf)
    optimiser = torch.optim.AdamW(tagger.parameters(), RATE, weight_decay=WEIGHT_DECAY, fused=True)
    order, passes = random.Random(settings.seed), passes_over(labelled, added, settings.seed)
    decoys = decoys_by_pass(labelled, settings.seed)
    for done, examples in enumerate(passes):
        examples += next(decoys)
        sentences = [one.states for one in examples]
        batches = list(by_length(sentences, BATCH))
        usual_weight = sum(one.scale for one in examples) / len(batches)
        for step, batch in enumerate(order.sample(batches, len(batches))):
            progress = (done + (step + 1) / len(batches)) / len(passes)
            optimiser.param_groups[0]["lr"] = RATE * min(20 * progress, 1 - progress)
            with precision():
                emissions = tagger(stacked(sentences, batch))
            losses = tagger.losses(emissions, torch.from_numpy(np.stack([examples[k].tags for k in batch])))
            (losses @ torch.tensor([examples[k].scale for k in batch]) / usual_weight).backward()
            optimiser.step()
            optimiser.zero_grad()
    return tagger.eval()


@torch.no_grad()
def tag(tagger: Tagger, sentences: Sequence[States]) -> list[Tagged]:
    """Each word takes its likeliest tag."""
    tagged: dict[int, Tagged] = {}
    for batch in by_length(sentences, TAGGING_BATCH):
        with precision():
            emissions = tagger(stacked(sentences, batch))
        chances, tags = tagger.chances(emissions).max(2)
        tagged.update(zip(batch, map(Tagged, tags.numpy(), chances.amin(1).tolist()), strict=True))
    return [tagged[k] for k in range(len(sentences))]
