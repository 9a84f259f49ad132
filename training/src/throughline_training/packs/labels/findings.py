"""Gathers what is wrong with the labels, and what was set aside, so that one run tells of much of it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from ...errors import UserError

MOST_FAULTS = 20
MOST_LISTED = 12


class Where(NamedTuple):
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Findings:
    def __init__(self) -> None:
        self._faults: dict[tuple[Where, str], None] = {}
        self._first: dict[str, Where | Path] = {}
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def fault(self, where: Where, cause: str) -> None:
        if len(self._faults) == MOST_FAULTS:
            raise UserError(f"{self._report()}\nThere are more faults than these {MOST_FAULTS}.")
        self._faults[where, cause] = None

    def raise_faults(self) -> None:
        if self._faults:
            raise UserError(self._report())

    def _report(self) -> str:
        return "\n".join(f"{where}: {cause}" for where, cause in sorted(self._faults, key=lambda fault: fault[0]))

    def note(self, where: Where | Path, what: str, name: str = "") -> None:
        self._first.setdefault(what, where)
        self._counts[what][name] += 1

    def notes(self) -> list[str]:
        notes = []
        for what, counts in self._counts.items():
            names = listed([name for name, _ in counts.most_common() if name])
            notes.append(f"{what}: {counts.total()}{names and f' ({names})'}, first at {self._first[what]}")
        return notes


def listed(names: Collection[str]) -> str:
    return ", ".join(list(names)[:MOST_LISTED]) + (", …" if len(names) > MOST_LISTED else "")


def quoted(words: str) -> str:
    return '"' + " ".join(words[:60].split()) + ('…"' if len(words) > 60 else '"')


def hint(name: str, known: Collection[str], unlisted: Collection[str] = ()) -> str:
    spellings = {other.lower(): other for other in (*unlisted, *known)}
    near = get_close_matches(name[:100].lower(), spellings, n=1)
    return f'did you mean "{spellings[near[0]]}"?' if near else f"known: {listed(known) or 'none'}"
