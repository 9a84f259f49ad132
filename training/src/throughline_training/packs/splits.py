"""What is trained on and what is scored."""

import random
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..errors import UserError
from .encoded import Encoded
from .labels import Definition
from .role_lessons import Lesson, lessons_of
from .sentences import Example
from .tags import triggers_of


class Part(NamedTuple):
    examples: list[Example]
    lessons: list[Lesson]


def joined(parts: Iterable[Part]) -> Part:
    whole = Part([], [])
    for part in parts:
        whole.examples.extend(part.examples)
        whole.lessons.extend(part.lessons)
    return whole


def parts_of(documents: Sequence[Encoded], definition: Definition) -> list[Part]:
    return [Part(one.examples, list(lessons_of(one, definition))) for one in documents]


def folds_of(documents: Sequence[Part], folds: int, seed: int) -> list[tuple[Part, Part]]:
    """A document stays in one fold, unless too few have triggers; then runs of sentences do."""
    units = list(documents)
    if sum(bool(one.lessons) for one in units) < folds:
        units = [sentence for document in documents for sentence in sentences_of(document)]
    else:
        random.Random(seed).shuffle(units)
    eventful = [one for one in units if one.lessons]
    if len(eventful) < folds:
        raise UserError(f"{len(eventful)} sentences have a trigger, which is too few for {folds} folds; label more")
    groups = eventful, [one for one in units if not one.lessons]
    dealt = [
        joined(one for group in groups for one in group[fold * len(group) // folds : (fold + 1) * len(group) // folds])
        for fold in range(folds)
    ]
    return [(joined(dealt[:fold] + dealt[fold + 1 :]), dealt[fold]) for fold in range(folds)]


def sentences_of(document: Part) -> list[Part]:
    lessons = iter(document.lessons)
    return [Part([one], list(islice(lessons, len(triggers_of(one.tags))))) for one in document.examples]
