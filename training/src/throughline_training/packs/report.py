"""What teaching tells the user."""

from collections.abc import Sequence

from .labels import Definition
from .learning import Comparison
from .role_lessons import role_names
from .self_training import Selection


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = ([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])] for name, *rest in rows)
    return "\n".join("  ".join(row).rstrip() for row in cells)


def report(definition: Definition, comparison: Comparison, selection: Selection | None, method: str) -> str:
    before, after, roles = comparison
    types = [event["name"] for event in definition["events"]]
    runs = {"before": before, "after": after} if after.labelled else {"F1": before}
    triggers = [
        ["", "labelled", *runs],
        *(
            [name, str(before.labelled[k]), *(f"{run.f1(k):.1f}" if run.labelled[k] else "-" for run in runs.values())]
            for k, name in enumerate(types)
        ),
        ["micro", str(before.labelled.total()), *(f"{run.micro:.1f}" for run in runs.values())],
        ["macro", "", *(f"{run.macro:.1f}" for run in runs.values())],
    ]
    sections = [f"Triggers, F1 {method}:\n{aligned(triggers)}"]
    if roles.labelled:
        arguments = [
            ["", "labelled", "F1"],
            *(
                [name, str(roles.labelled[k]), f"{roles.f1(k):.1f}"]
                for k, name in enumerate(role_names(definition))
                if roles.labelled[k]
            ),
            ["micro", str(roles.labelled.total()), f"{roles.micro:.1f}"],
        ]
        sections.append(f"Arguments of the labelled triggers:\n{aligned(arguments)}")
    if selection:
        added = [
            ["", "added", "down to"],
            *([name, str(selection.mentions[k]), f"{selection.thresholds[k]:g}"] for k, name in enumerate(types)),
            ["sentences without events", str(selection.without_events), ""],
        ]
        sections.append(f"Self-labelled examples:\n{aligned(added)}")
    if after.labelled:
        kept = "self-trained tagger" if comparison.favours_self_training else "baseline, which scored better"
        sections.append(f"The pack holds the {kept}.")
    return "\n\n".join(sections) + "\n"
