"""Names for an inferred pack, and for its relations and their roles, which stand beside the server's own tables."""

import re
import unicodedata
from collections.abc import Iterator, Set
from itertools import count

from ...data.labels import RUNTIME_LABELS
from .names import short_name
from .spelling import LONGEST_NAME

BUILT_IN_TABLES = {
    "documents", "entities", "entity_chains", "events", "event_arguments", "event_evidence", "event_groups",
    "event_group_arguments", "event_mentions", "evidence", "facts", "fact_arguments", "mentions", "relations",
    "relation_arguments", "sentences", "texts", "wikidata", "acquisition", "attack", "award", "birth", "citizen_of",
    "conviction", "creator", "death", "education", "employment", "founding", "lawsuit", "lives_in", "location",
    "marriage", "member_of", "merger", "ownership", "parenthood", "part_of", "partner", "payment", "position",
    "relative", "sibling",
}  # fmt: skip
RESERVED = {"constructor"}  # every JavaScript object has one
TAKEN = BUILT_IN_TABLES | RESERVED | set(RUNTIME_LABELS["core"]["relations"])
STORE_TABLE = re.compile(r"(?:json|pragma|sqlite|stored|wikidata)_|(?:documents|sentences|entity_chains)_words|p\d+$")
BUILT_IN_COLUMNS = {
    "collection", "confidence", "cross_sentence", "date", "date_latest", "date_text", "disputed", "document_count",
    "document_id", "ended", "fact_id", "first_reported", "last_reported", "place", "place_ids", "quote",
    "relation_id", "reviewed", "source_url", "status",
}  # fmt: skip
# The columns that a role may give, by its types.
COLUMN_ENDINGS = ("", "_id", "_ids", "_amount", "_currency", "_latest", "_text", "_date", "_date_latest", "_date_text")
LONGEST_STEM = 50


def snake_case(name: str) -> str:
    words = re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+", name)
    return "_".join(words).lower()[:LONGEST_STEM].rstrip("_")


def candidates(*names: str) -> Iterator[str]:
    yield from (name for name in map(snake_case, names) if name[:1].isalpha())
    yield from (f"{snake_case(names[-1])}_{number}" for number in count(2))


def pack_name(folder: str, event: str) -> str:
    """A store takes packs of one name for versions of each other, so a folder's name that says nothing is not used."""
    unaccented = "".join(sign for sign in unicodedata.normalize("NFKD", folder) if not unicodedata.combining(sign))
    telling = [] if re.search(r"[^\W\x00-\x7f]", unaccented.casefold()) else [unaccented]
    names = (
        re.sub("[^a-z0-9]+", "-", name.casefold()).lstrip("-")[:LONGEST_NAME].rstrip("-")
        for name in (*telling, event, f"{event}-events")
    )
    return next(name for name in names if name not in {"", "pack", *RESERVED})


def relation_name(event: str, taken: Set[str]) -> str:
    names = candidates(short_name(event), event, f"{event}_event", f"new_{event}")
    return next(n for n in names if n not in taken and n not in TAKEN and not STORE_TABLE.match(n))


def column_names(relation: str, roles: list[str]) -> dict[str, str]:
    taken, names = BUILT_IN_COLUMNS | RESERVED, {}
    for role in roles:
        for name in candidates(role, f"{relation}_{role}"):
            if taken.isdisjoint(columns := {name + ending for ending in COLUMN_ENDINGS}):
                names[role] = name
                taken |= columns
                break
    return names
