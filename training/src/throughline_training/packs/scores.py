"""F1 by type, in percent."""

from collections import Counter
from collections.abc import Hashable, Sequence, Set
from statistics import fmean

from .fit_tagger import tag
from .sentences import Example
from .tagger import Tagger
from .tags import triggers_of


class Scores:
    def __init__(self) -> None:
        self.right: Counter[int] = Counter()
        self.predicted: Counter[int] = Counter()
        self.labelled: Counter[int] = Counter()

    def add(self, predicted: Set[tuple[int, Hashable]], labelled: Set[tuple[int, Hashable]]) -> None:
        """Each item is a type and what tells it from the others."""
        self.right.update(kind for kind, _ in predicted & labelled)
        self.predicted.update(kind for kind, _ in predicted)
        self.labelled.update(kind for kind, _ in labelled)

    def add_triggers(self, tagger: Tagger, examples: Sequence[Example]) -> "Scores":
        """A trigger is right in its type and in both its ends."""
        for example, tagged in zip(examples, tag(tagger, [one.states for one in examples]), strict=True):
            self.add(*({(one.type, one) for one in triggers_of(tags)} for tags in (tagged.tags, example.tags)))
        return self

    def f1(self, kind: int) -> float:
        return 200 * self.right[kind] / max(1, self.predicted[kind] + self.labelled[kind])

    @property
    def micro(self) -> float:
        return 200 * self.right.total() / max(1, self.predicted.total() + self.labelled.total())

    @property
    def macro(self) -> float:
        """Over the types that are labelled."""
        return fmean([self.f1(kind) for kind in self.labelled] or [0])
