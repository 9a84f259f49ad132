"""Works out the event types and their roles from the labels, where there is no definition."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable

from .definition import EventType
from .drafts import Draft, Trigger
from .findings import Findings, Where, quoted
from .names import BUILT_IN, TypeNames, role_key
from .spelling import LONGEST_NAME, slips
from .table_names import TAKEN

MOST_TYPES = 200
NAME_SIGNS = {"type": "_.-", "role": "_-"}
Uses = dict[str, list[Where]]


def grouped(written: list[tuple[str, Where]], key: Callable[[str], str]) -> Uses:
    """The uses of each name, under the commonest of its spellings that are not shortened or numbered."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    uses = defaultdict(list)
    for name, where in written:
        spellings[key(name)][name] += name.lower() == key(name)
        uses[key(name)].append(where)
    return {spellings[k].most_common(1)[0][0]: places for k, places in uses.items()}


def checked_names(what: str, uses: Uses, findings: Findings) -> list[str]:
    """Reports the names that are misspelt or cannot be names."""
    signs = NAME_SIGNS[what]
    for name, meant in slips(Counter({name: len(places) for name, places in uses.items()})).items():
        for where in uses[name]:
            cause = f'the {what} "{name}" is rare; did you mean "{meant}"? If both are meant, give a definition'
            findings.fault(where, cause)
    for name, places in uses.items():
        if not re.fullmatch(f"[A-Za-z][A-Za-z0-9{signs}]*", name) or len(name) > LONGEST_NAME:
            rule = f"start with a letter, and use at most {LONGEST_NAME} of A-Z, a-z, 0-9 and {' '.join(signs)}"
            findings.fault(places[0], f"{quoted(name)} cannot name a {what}; {rule}")
    return sorted(uses)


def infer_roles(triggers: list[tuple[Draft, Trigger]], findings: Findings) -> list[str]:
    written = [(draft, a["role"], trigger.where) for draft, trigger in triggers for a in trigger.arguments]
    unnumbered = {role.lower() for _, role, _ in written if not role[-1:].isdigit()} | {"time", "place"}
    keys = {role: role_key(role, unnumbered, draft.format == "brat") for draft, role, _ in written}
    uses = grouped([(role, where) for _, role, where in written], keys.__getitem__)
    return [role for role in checked_names("role", uses, findings) if keys[role] not in ("time", "place")]


def infer_events(drafts: list[Draft], findings: Findings) -> list[EventType]:
    triggers = [(draft, trigger) for draft in drafts for trigger in draft.triggers]
    dotted = TypeNames({trigger.type.lower() for _, trigger in triggers if "." in trigger.type})

    def type_key(written: str) -> str:
        return next(iter(dotted.matches(written.lower())), written.lower())

    by_type = defaultdict(list)
    for draft, trigger in triggers:
        # JSON Lines give a built-in type in full, so their "Attack" is another corpus's own type.
        if not BUILT_IN.matches(type_key(trigger.type), short=draft.format != "json"):
            by_type[type_key(trigger.type)].append((draft, trigger))
    if len(by_type) > MOST_TYPES:
        _, trigger = [*by_type.values()][MOST_TYPES][0]
        findings.fault(trigger.where, f"the labels have {len(by_type)} event types; a pack holds at most {MOST_TYPES}")
        findings.raise_faults()
    uses = grouped([(trigger.type, trigger.where) for _, trigger in triggers], type_key)
    return [
        {
            "name": name.capitalize() if name in TAKEN else name,  # a filter must tell an event from a relation
            "roles": [{"name": role} for role in infer_roles(by_type[type_key(name)], findings)],
        }
        for name in checked_names("type", uses, findings)
        if type_key(name) in by_type
    ]
