"""Scores on the corpora that people labelled, each by its own rules, on the labels that have a counterpart."""

import re
from collections.abc import Hashable

from ..data.documents import Argument, Document, Relation, Span
from ..data.labels import SYMMETRIC
from .alignment import align, at, grouped, overlap, relation_facts
from .tally import Tally

KNOWLEDGENET_PROPERTIES = {
    "spouse": ["SPOUSE"],
    "parent": ["CHILD_OF"],
    "born_on": ["DATE_OF_BIRTH"],
    "died_on": ["DATE_OF_DEATH"],
    "born_in": ["PLACE_OF_BIRTH"],
    "lives_in": ["PLACE_OF_RESIDENCE"],
    "citizen_of": ["NATIONALITY"],
    "educated_at": ["EDUCATED_AT"],
    "based_in": ["HEADQUARTERS"],
    "founder": ["FOUNDED_BY"],
    "founded_on": ["DATE_FOUNDED"],
    "owned_by": ["SUBSIDIARY_OF"],
    "employer": ["EMPLOYEE_OR_MEMBER_OF"],
    "leader_of": ["EMPLOYEE_OR_MEMBER_OF"],
    "member_of": ["EMPLOYEE_OR_MEMBER_OF", "POLITICAL_AFFILIATION"],
}
WIKIEVENTS_TYPES = {
    "Conflict.Attack": "Conflict.Attack",
    "Conflict.Demonstrate": "Conflict.Demonstrate",
    "Life.Die": "Life.Die",
    "Life.Injure": "Life.Injure",
    "Justice.Convict": "Justice.Convict",
    "Justice.Sentence": "Justice.Sentence",
    "Justice.ArrestJailDetain": "Justice.Arrest-Jail",
    "Justice.ChargeIndict": "Justice.Charge-Indict",
    "Justice.TrialHearing": "Justice.Trial-Hearing",
}
WIKIEVENTS_ROLES = {
    "Killer": "Agent",
    "Injurer": "Agent",
    "Jailer": "Agent",
    "Detainee": "Person",
    "JudgeCourt": "Adjudicator",
    "ExplosiveDevice": "Instrument",
    "Demonstrator": "Entity",
}
ROLES_NOT_IN_WIKIEVENTS = {"Time", "Crime", "Sentence", "Money"}


def score_redocred(tally: Tally, gold: Document, predicted: Document) -> None:
    entity = align(predicted["mentions"], gold["mentions"], "entity")
    properties = [relation for relation in predicted["relations"] if re.fullmatch(r"P\d+", relation["type"])]
    tally.facts("relations", relation_facts(properties, entity), relation_facts(gold["relations"], {}))


def score_gap(tally: Tally, gold: Document, predicted: Document) -> None:
    *names, pronoun = gold["mentions"]
    keys = {mention["entity"] for mention in predicted["mentions"] if at(mention) == at(pronoun)}
    chain = [mention for mention in predicted["mentions"] if mention["entity"] in keys]
    linked = [name["entity"] for name in names if any(overlap(mention, name) for mention in chain)]
    tally.facts("pronouns", linked, [name["entity"] for name in names if name["entity"] == pronoun["entity"]])


def score_knowledgenet(tally: Tally, gold: Document, predicted: Document) -> None:
    """The 14 properties that have a counterpart (CEO has none), each on the sentences that were checked for it."""
    chains, spans = grouped(predicted["mentions"], "entity"), {m["entity"]: m for m in gold["mentions"]}
    wanted = [relation for relation in gold["relations"] if relation["type"] != "CEO"]
    made = {
        (name, relation["head"], relation["tail"])
        for relation in predicted["relations"]
        for name in KNOWLEDGENET_PROPERTIES.get(relation["type"], [])
        if name in gold["checked"]
    }

    def joins(head: str, tail: str, relation: Relation) -> bool:
        ends = ((head, relation["head"]), (tail, relation["tail"]))
        return all(any(overlap(mention, spans[theirs]) for mention in chains[ours]) for ours, theirs in ends)

    hits = [
        ((name, head, tail), k)
        for name, head, tail in made
        for k, r in enumerate(wanted)
        if name == r["type"] and (joins(head, tail, r) or (name.lower() in SYMMETRIC and joins(tail, head, r)))
    ]
    tally.add("relations", len({fact for fact, _ in hits}), len(made), len({k for _, k in hits}), len(wanted))


def score_wikievents(tally: Tally, gold: Document, predicted: Document) -> None:
    """Spans match where they overlap."""
    wanted = [trigger for trigger in gold["triggers"] if trigger["type"] in WIKIEVENTS_TYPES]
    made = [trigger for trigger in predicted["triggers"] if trigger["type"] in WIKIEVENTS_TYPES.values()]
    chains, fillers = grouped(predicted["mentions"], "entity"), grouped(gold["mentions"], "entity")
    facts = [(at(t), WIKIEVENTS_ROLES.get(a["role"], a["role"]), a["entity"]) for t in wanted for a in t["arguments"]]

    def twin(trigger: Span) -> Hashable:
        twins = (at(g) for g in wanted if overlap(trigger, g) and WIKIEVENTS_TYPES[g["type"]] == trigger["type"])
        return next(twins, ("?", trigger["start"]))

    def fact_for(trigger: Span, argument: Argument) -> Hashable:
        chain = chains[argument["entity"]]
        for fact in facts:
            if fact[:2] == (twin(trigger), argument["role"]) and any(
                overlap(m, g) for m in chain for g in fillers[fact[2]]
            ):
                return fact
        return trigger["start"], argument["entity"]

    tally.facts("triggers", list(map(twin, made)), list(map(at, wanted)))
    arguments = [fact_for(t, a) for t in made for a in t["arguments"] if a["role"] not in ROLES_NOT_IN_WIKIEVENTS]
    tally.facts("arguments", arguments, facts)
