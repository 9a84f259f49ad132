"""The ways in which labels may write the name of an event type or a role."""

from collections.abc import Container, Iterable
from string import digits

from ...data.labels import EVENT_ROLES


def short_name(name: str) -> str:
    return name.rpartition(".")[2]


class TypeNames:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = dict.fromkeys(names)
        self._whole: dict[str, list[str]] = {}
        self._short: dict[str, list[str]] = {}
        self.spellings = [spelling for name in self.names for spelling in dict.fromkeys((name, short_name(name)))]
        for name in self.names:
            self._whole.setdefault(name.lower(), []).append(name)
            for spelling in {short_name(name), name.partition(".")[2]} - {""}:
                self._short.setdefault(spelling.lower(), []).append(name)

    def matches(self, written: str, short: bool = True) -> list[str]:
        """The types that are meant, in any letter case, by a whole name or else by the part after a dot."""
        if written in self.names:
            return [written]
        return self._whole.get(written.lower()) or (self._short.get(written.lower(), []) if short else [])


BUILT_IN = TypeNames(EVENT_ROLES)


def role_key(written: str, known: Container[str], numbered: bool) -> str:
    """The role in lower case. brat numbers a role's second filler, as in Product2; `known` is in lower case."""
    key = written.lower()
    return key.rstrip(digits) if numbered and key not in known and key.rstrip(digits) in known else key
