"""Made-up sentences without events, for a set of labels too small to show how many words are no trigger."""

from collections.abc import Iterator, Sequence

import numpy as np

from .sentences import Example

SHARE, ENOUGH_SENTENCES = 0.5, 1000
MOST_LIKENESS = 0.3


def decoys_by_pass(labelled: Sequence[Example], seed: int) -> Iterator[list[Example]]:
    """Copies of some sentences with another word in each trigger's place.

    Without them, a tagger of recalls takes any verb between a company and a product for one, and self-training adds
    those mistakes to its examples. They cost a little recall, so their share falls to none as the labels grow.
    """
    random, share = np.random.default_rng(seed), SHARE * (1 - len(labelled) / ENOUGH_SENTENCES)
    words = np.concatenate([one.states[one.tags == 0] for one in labelled])

    def decoy(example: Example) -> Example:
        states, inside, likeness = example.states.copy(), example.tags > 0, random.uniform(0, MOST_LIKENESS)
        others = words[random.integers(len(words), size=inside.sum())]
        states[inside] = likeness * states[inside] + (1 - likeness**2) ** 0.5 * others
        return Example(states, np.zeros_like(example.tags))

    while True:
        yield [decoy(one) for one in labelled if len(words) and one.tags.any() and random.random() < share]
