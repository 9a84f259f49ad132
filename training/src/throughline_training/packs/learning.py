"""All that is learnt from one set of labels."""

from collections.abc import Sequence
from typing import NamedTuple

from .encoded import Encoder
from .fit_tagger import TaggerSettings, fit_tagger, tag
from .labels import Definition
from .role_head import RoleHead, filled_roles, fit_role_head
from .role_lessons import role_names
from .scores import Scores
from .self_training import Selection, scaled, select
from .sentences import States
from .settings import TeachingSettings
from .splits import Part
from .tagger import Tagger


class Learnt(NamedTuple):
    baseline: Tagger
    self_trained: Tagger | None
    selection: Selection | None
    head: RoleHead


class Comparison(NamedTuple):
    before: Scores
    after: Scores
    roles: Scores

    def add(self, learnt: Learnt, scored: Part) -> None:
        self.before.add_triggers(learnt.baseline, scored.examples)
        if learnt.self_trained:
            self.after.add_triggers(learnt.self_trained, scored.examples)
        for lesson in scored.lessons:
            self.roles.add(filled_roles(learnt.head, lesson) - lesson.tolerated, lesson.arguments)

    @property
    def favours_self_training(self) -> bool:
        return bool(self.after.labelled) and (self.after.macro, self.after.micro) >= (
            self.before.macro,
            self.before.micro,
        )


def learn(
    part: Part, pool: Sequence[States], definition: Definition, encoder: Encoder, settings: TeachingSettings
) -> Learnt:
    types, seed = len(definition["events"]), settings.seed
    head = fit_role_head(part.lessons, types, role_names(definition), encoder.roles, seed)
    tagging = TaggerSettings(types, settings.crf, seed)
    baseline = fit_tagger(part.examples, [], tagging)
    if not pool:
        return Learnt(baseline, None, None, head)
    selection = select(pool, tag(baseline, pool), types, settings.quota, seed)
    added = scaled(selection.examples, part.examples, types, settings.strategy)
    return Learnt(baseline, fit_tagger(part.examples, added, tagging), selection, head)
