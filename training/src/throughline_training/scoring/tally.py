from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

Chain = set[tuple[int, int]]


class Tally:
    """Numerators and denominators of precision and recall, by metric name."""

    def __init__(self) -> None:
        self.sums: dict[str, NDArray[np.float64]] = defaultdict(lambda: np.zeros(4))

    def add(self, name: str, hits: float, made: float, found: float, wanted: float) -> None:
        self.sums[name] += (hits, made, found, wanted)

    def facts(self, name: str, predicted: Sequence[Hashable], gold: Sequence[Hashable]) -> None:
        """A fact counts once, so a prediction that repeats it is an error."""
        right = len(set(predicted) & set(gold))
        self.add(name, right, len(predicted), right, len(set(gold)))

    def chains(self, name: str, predicted: list[Chain], gold: list[Chain]) -> None:
        """MUC, B-cubed and entity CEAF, without singletons."""
        predicted, gold = ([chain for chain in side if len(chain) > 1] for side in (predicted, gold))
        shared = np.array([[len(p & g) for g in gold] for p in predicted]).reshape(len(predicted), len(gold))
        made, wanted = np.array([len(p) for p in predicted]), np.array([len(g) for g in gold])
        links, squares = np.maximum(shared - 1, 0).sum(), shared**2
        self.add(f"{name}/muc", links, (made - 1).sum(), links, (wanted - 1).sum())
        self.add(f"{name}/b3", (squares.sum(1) / made).sum(), made.sum(), (squares.sum(0) / wanted).sum(), wanted.sum())
        likeness = 2 * shared / np.add.outer(made, wanted)
        best = likeness[linear_sum_assignment(-likeness)].sum()
        self.add(f"{name}/ceafe", best, len(predicted), best, len(gold))

    def f1(self, name: str) -> float:
        hits, made, found, wanted = self.sums[name]
        precision, recall = hits / max(made, 1), found / max(wanted, 1)
        return float(round(200 * precision * recall / max(precision + recall, 1e-9), 1))

    def report(self) -> dict[str, float]:
        """F1 in percent. A name with a slash is a part of the mean that stands before the slash."""
        parts = defaultdict(list)
        for name, counts in self.sums.items():
            if counts[3]:
                parts[name.split("/")[0]].append(self.f1(name))
        return {name: round(float(np.mean(values)), 1) for name, values in parts.items()}
