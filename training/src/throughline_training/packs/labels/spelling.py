"""Tells a slip of the keyboard from a name that is only like another."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

LONGEST_NAME = 64
SHORTEST_COMPARED = 4
MOST_SLIPS = 3  # a spelling that is used more often is meant
COMMONER_BY = 3


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name[:LONGEST_NAME].lower())


def shortenings(word: str) -> set[str]:
    """Words that are one slip apart share one of these, so that not all pairs need comparing."""
    return {word, *(word[:k] + word[k + 1 :] for k in range(len(word)))}


def is_slip(one: str, other: str) -> bool:
    """Whether a letter was dropped, added or changed, or two neighbours swapped."""
    at = next((k for k, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    a, b = one[at:], other[at:]
    return a[1:] == b or a == b[1:] or a[1:] == b[1:] or (a[:2] == b[:2][::-1] and a[2:] == b[2:])


def is_contrast(one: str, other: str) -> bool:
    """Pairs that people do mean: Hire and Fire, Payer and Payee, Phase1 and Phase2."""
    if one == other:
        return False
    return (
        one[1:] == other[1:]
        or (one[:-2] == other[:-2] and {one[-2:], other[-2:]} == {"er", "ee"})
        or re.findall(r"\d+", one) != re.findall(r"\d+", other)
    )


class Spellings:
    def __init__(self, names: Iterable[str]) -> None:
        self._names: defaultdict[str, list[str]] = defaultdict(list)
        for name in names:
            if len(letters(name)) >= SHORTEST_COMPARED:
                for shortening in shortenings(letters(name)):
                    self._names[shortening].append(name)

    def near(self, written: str) -> list[str]:
        word = letters(written)
        names = {name for shortening in shortenings(word) for name in self._names.get(shortening, [])}
        others = {name: letters(name) for name in sorted(names - {written})}
        return [name for name, other in others.items() if is_slip(word, other) and not is_contrast(word, other)]


def slips(counts: Counter[str]) -> dict[str, str]:
    """Each rare name that is one slip away from a much commoner one, with that one."""
    common = Spellings(name for name, count in counts.items() if count >= COMMONER_BY)
    return {
        name: meant
        for name, count in counts.items()
        if count <= MOST_SLIPS
        for meant in common.near(name)
        if counts[meant] >= COMMONER_BY * count
    }
