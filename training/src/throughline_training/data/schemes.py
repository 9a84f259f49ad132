"""What each corpus labels."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scheme:
    """The layers that a corpus labels exhaustively; the loss covers no others."""

    labels: str  # schemes that name the same label set share its output layers
    mentions: bool = False
    triggers: bool = False
    entity_chains: bool = True
    antecedents: bool = False  # every earlier mention is listed, so "no antecedent" can be learnt
    event_chains: bool = False
    traits: bool = False  # forms and flags
    absent_link_weight: float = 1.0


# The order is that of the linker's scheme vectors: add at the end.
SCHEMES = {
    "core": Scheme("core", mentions=True, triggers=True, antecedents=True, event_chains=True, traits=True),
    "redocred": Scheme("wikidata", mentions=True, antecedents=True),
    # DocRED misses over half of the true facts, so an absent one says less.
    "docred": Scheme("wikidata", mentions=True, antecedents=True, absent_link_weight=0.4),
    "tne": Scheme("tne", mentions=True, antecedents=True),
    "gum": Scheme("gum", mentions=True, antecedents=True),
    "litbank": Scheme("litbank", antecedents=True),
    "gap": Scheme("gap"),
    "maven": Scheme("maven", triggers=True, entity_chains=False),
    "wikievents": Scheme("wikievents", triggers=True, antecedents=True),
}

# The scheme under which each of the runtime's label sets is predicted.
RUNTIME_SCHEMES = {"core": "core", "wikidata": "redocred"}
