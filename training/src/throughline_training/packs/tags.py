"""BIO tags. Tag 0 is outside any trigger; 2k + 1 begins a trigger of type k, and 2k + 2 goes on with it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Tags = NDArray[np.int64]


class Trigger(NamedTuple):
    """Its first and last word in a sentence, and the number of its type."""

    first: int
    last: int
    type: int


def tags_of(triggers: Iterable[Trigger], words: int) -> Tags:
    tags = np.zeros(words, np.int64)
    for first, last, kind in triggers:
        tags[first] = 2 * kind + 1
        tags[first + 1 : last + 1] = 2 * kind + 2
    return tags


def triggers_of(tags: Tags) -> list[Trigger]:
    """A tag that goes on with nothing begins a trigger. The server reads tags in the same way."""
    triggers: list[Trigger] = []
    for word in np.flatnonzero(tags).tolist():
        kind, inside = divmod(int(tags[word]) - 1, 2)
        goes_on = inside and triggers and triggers[-1][1:] == (word - 1, kind)
        triggers.append(Trigger(triggers.pop().first if goes_on else word, word, kind))
    return triggers
