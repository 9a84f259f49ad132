"""How far a self-labelled example counts, from its type's count in the labels and the largest such count."""

from collections.abc import Callable

STRATEGIES: dict[str, Callable[[int, int], float]] = {
    "concat": lambda count, largest: 1.0,
    "uniform": lambda count, largest: 0.1,
    "weight": lambda count, largest: max(25, count) / 10_000,
    "reverse-weight": lambda count, largest: (largest - count + 25) / 10_000,
}
QUOTA = 1000
