"""Fills the new types' roles with the model's mentions, and corrects what its linker says of event chains."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .role_lessons import UNKNOWN, Lesson

HIDDEN = 64
WORD_DROPOUT, CUE_DROPOUT = 0.5, 0.1
WORD_GAIN, LINK_GAIN = 0.05, 0.3  # a few labels teach where a filler stands sooner than which words it has
BATCH, PASSES, LEAST_STEPS = 32, 10, 200
RATE, WEIGHT_DECAY = 5e-3, 0.1
FILLER_WEIGHT = 3.0
CHAIN_PRIOR = 0.5  # holds the correction of the linker near none
NEVER = -30.0
# The model has learnt these two on far more labels than any pack has.
INHERITED = ("Time", "Place")


class RoleHead(nn.Module):
    def __init__(self, sizes: Mapping[str, int], types: int, roles: Sequence[str], linker_roles: Sequence[str]):
        super().__init__()
        self.words = nn.Linear(sizes["mentions"] + sizes["trigger"], HIDDEN)
        self.cues = nn.Linear(sizes["placings"] + sizes["links"], HIDDEN)
        self.kinds = nn.Embedding(types, HIDDEN)
        self.output = nn.Linear(HIDDEN, len(roles))
        self.correction = nn.Linear(sizes["antecedents"], 1)
        self.inherited = nn.Buffer(
            torch.tensor([[float(theirs == ours and ours in INHERITED) for ours in roles] for theirs in linker_roles])
        )
        for layer in (self.kinds, self.output, self.correction):
            for values in layer.parameters():
                nn.init.zeros_(values)
        self.start = nn.Buffer(-4 * (1 - self.inherited.sum(0)))

    def roles(self, trigger: Tensor, mentions: Tensor, placings: Tensor, links: Tensor, kind: Tensor) -> Tensor:
        """A row a mention. `trigger` and `kind` have as many rows, or one for all."""
        words = torch.cat([mentions, trigger.expand(mentions.shape[0], -1)], 1) * WORD_GAIN
        cues = torch.cat([placings, (links + 6) * LINK_GAIN], 1)
        hidden = (
            self.words(F.dropout(words, WORD_DROPOUT, self.training))
            + self.cues(F.dropout(cues, CUE_DROPOUT, self.training))
            + self.kinds(kind)
        )
        learnt: Tensor = self.output(F.gelu(hidden))
        return learnt + links @ self.inherited + self.start

    def same(self, antecedents: Tensor) -> Tensor:
        """The first cue is the linker's own logit."""
        correction: Tensor = self.correction(antecedents)
        return (antecedents[:, :1] + correction).flatten()

    def forward(
        self, trigger: Tensor, mentions: Tensor, placings: Tensor, links: Tensor, antecedents: Tensor, kind: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.roles(trigger, mentions, placings, links, kind), self.same(antecedents)


def role_loss(head: RoleHead, batch: Sequence[Lesson], taught: Tensor) -> Tensor:
    counts = torch.tensor([len(one.roles) for one in batch])
    cues = {name: torch.cat([one.cues[name] for one in batch]) for name in ("mentions", "placings", "links")}
    trigger = torch.cat([one.cues["trigger"] for one in batch]).repeat_interleave(counts, 0)
    logits = head.roles(trigger, **cues, kind=torch.tensor([one.kind for one in batch]).repeat_interleave(counts))
    targets = torch.cat([one.roles for one in batch])
    known = (targets != UNKNOWN) & torch.cat([one.allowed for one in batch]) & taught
    weight = torch.tensor(FILLER_WEIGHT)
    return F.binary_cross_entropy_with_logits(logits[known], targets[known], pos_weight=weight, reduction="sum")


def chain_loss(head: RoleHead, lesson: Lesson) -> Tensor:
    """Any earlier trigger of the event is a right antecedent, against a logit of 0 for having none."""
    logits = F.pad(head.same(lesson.cues["antecedents"]), (0, 1))
    right = F.pad(lesson.same, (0, 1), value=float(not lesson.same.any())).bool()
    return logits.logsumexp(0) - logits[right].logsumexp(0)


def fit_role_head(
    lessons: Sequence[Lesson], types: int, roles: Sequence[str], linker_roles: Sequence[str], seed: int
) -> RoleHead:
    """A role that no label fills is never filled, unless it is one that the model knows."""
    torch.manual_seed(seed)
    head = RoleHead({name: rows.shape[1] for name, rows in lessons[0].cues.items()}, types, roles, linker_roles)
    taught = torch.cat([one.roles for one in lessons]).eq(1).any(0)
    head.start[~taught & (head.start < 0)] = NEVER
    optimiser = torch.optim.AdamW(head.parameters(), RATE, weight_decay=WEIGHT_DECAY, fused=True)
    steps = max(LEAST_STEPS, PASSES * len(lessons) // BATCH)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = RATE * (1 - step / steps)
        batch = [lessons[k] for k in torch.randperm(len(lessons))[:BATCH].tolist()]
        chains = sum(chain_loss(head, one) for one in batch if len(one.same) and one.same[0] != UNKNOWN)
        prior = CHAIN_PRIOR * sum(values.square().sum() for values in head.correction.parameters())
        loss = (role_loss(head, batch, taught) + chains) / len(batch) + prior / len(lessons)
        loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    return head.eval()


@torch.no_grad()
def filled_roles(head: RoleHead, lesson: Lesson) -> set[tuple[int, str]]:
    """Each mention takes its likeliest role, if that is likely. The server does the same."""
    logits, _ = head(**lesson.cues, kind=torch.tensor([lesson.kind]))
    best, roles = logits.masked_fill(~lesson.allowed, NEVER).max(1)
    return {(int(role), entity) for logit, role, entity in zip(best, roles, lesson.entities, strict=True) if logit > 0}
