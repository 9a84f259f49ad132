"""Scores every pair of mentions and triggers."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..data.documents import FLAGS, FORMS
from ..data.schemes import SCHEMES
from .features import MATCHES

DISTANCES = [1, 2, 3, 4, 5, 7, 10, 14, 20, 28, 40, 64, 100, 160, 256, 400]

LinkerScores = tuple[Tensor, Tensor, Tensor | None]


def pick(rows: Tensor, at: Tensor) -> Tensor:
    return rows.gather(1, at[..., None].expand(-1, -1, rows.shape[-1]))


def heads(values: Tensor) -> Tensor:
    return values.reshape(values.shape[0], values.shape[1], 32, 16).transpose(1, 2)


def pool_links(logits: Tensor, groups: Tensor) -> Tensor:
    """A link between two groups is the log-sum-exp over their members' pairs; a group is named by its first item."""
    member = (groups[:, None] == torch.arange(groups.shape[1], device=groups.device)[:, None]).float()[:, None]
    odds = logits.float().clamp(-40, 20).exp().permute(0, 3, 1, 2)
    return (member @ odds @ member.transpose(2, 3)).clamp(min=1e-20).log().permute(0, 2, 3, 1)


class Triangle(nn.Module):
    """Updates pair (i, j) from the pairs (i, k) and (k, j), so that links of different kinds inform each other."""

    def __init__(self, size: int, channels: int = 32):
        super().__init__()
        gated, merged = nn.Linear(size, 4 * channels), nn.Linear(channels, size)
        self.sides = nn.Sequential(nn.LayerNorm(size), gated)
        self.merge = nn.Sequential(nn.LayerNorm(channels), merged)
        self.mix = nn.Sequential(nn.LayerNorm(size), nn.Linear(size, size), nn.GELU(), nn.Linear(size, size))
        nn.init.constant_(gated.bias[2 * channels :], -2.0)  # gates start nearly shut: most pairs are unlinked
        nn.init.zeros_(merged.weight)

    def forward(self, pairs: Tensor, real: Tensor) -> Tensor:
        sides = F.glu(self.sides(pairs)) * real
        left, right = sides.permute(0, 3, 1, 2).chunk(2, 1)
        merged: Tensor = pairs + self.merge((left @ right).permute(0, 2, 3, 1))
        mixed: Tensor = self.mix(merged)
        return merged + mixed


class Linker(nn.Module):
    """One table over all items (mentions and triggers) gives coreference, arguments and relations."""

    bounds: Tensor

    def __init__(self, hidden: int, item_size: int = 384, size: int = 128):
        super().__init__()
        self.edges = nn.Sequential(nn.Dropout(0.1), nn.Linear(hidden, 3 * item_size + size))
        self.kinds, self.schemes = nn.Embedding(2, item_size), nn.Embedding(len(SCHEMES), item_size)
        self.item = nn.Sequential(nn.GELU(), nn.LayerNorm(item_size), nn.Dropout(0.1))
        self.traits = nn.Linear(item_size, len(FORMS) + len(FLAGS) + 1)
        self.sides = nn.Linear(item_size, 2 * size + 2 * 512)
        self.products = nn.Linear(32, size)
        self.distances = nn.Embedding(2 * len(DISTANCES) + 1, size)
        self.matches = nn.Embedding(MATCHES, size)
        self.start = nn.Sequential(nn.GELU(), nn.Linear(size, size))
        self.triangles = nn.ModuleList([Triangle(size), Triangle(size)])
        self.finish = nn.LayerNorm(size)
        self.identity = nn.Linear(size, 2)
        self.links = nn.ModuleDict()
        self.register_buffer("bounds", torch.tensor(DISTANCES), persistent=False)
        for table in (self.kinds, self.schemes, self.distances, self.matches):
            nn.init.normal_(table.weight, std=0.1)
        nn.init.constant_(self.identity.bias, -3.0)

    def add_output(self, labels: str, links: int) -> None:
        self.links[labels] = output = nn.Linear(self.matches.embedding_dim, links)
        nn.init.constant_(output.bias, -8.0)

    def forward(self, states: Tensor, spans: Tensor, kinds: Tensor, matches: Tensor, scheme: str) -> LinkerScores:
        """Items are inclusive token `spans` of `kinds` 0 (mention), 1 (trigger) or -1 (padding).

        Returns per item: form, flag and anaphoricity logits; per pair (i, j): the logits that j is i's
        antecedent and that both are the same thing; and a logit per role and relation from i to j.
        """
        item_size, size = self.kinds.embedding_dim, self.matches.embedding_dim
        first, last, inside, between = self.edges(states).split([item_size] * 3 + [size], -1)
        starts, ends = spans[..., 0], spans[..., 1]
        totals = inside.float().cumsum(1)
        mean = (pick(totals, ends) - pick(totals - inside, starts)) / (ends - starts + 1)[..., None]
        scheme_vector = self.schemes.weight[list(SCHEMES).index(scheme)]
        items = self.item(
            pick(first, starts) + pick(last, ends) + mean + self.kinds(kinds.clamp(min=0)) + scheme_vector
        )

        rows, columns, queries, keys = self.sides(items).split([size, size, 512, 512], -1)
        products = (heads(queries) @ heads(keys).transpose(2, 3)).permute(0, 2, 3, 1) / 4
        gaps = ends[:, None, :] - ends[:, :, None]
        buckets = (gaps.abs()[..., None] >= self.bounds).sum(-1) * gaps.sign() + len(DISTANCES)
        passed = pick(between.float().cumsum(1), ends)
        context = (passed[:, None] - passed[:, :, None]) / (gaps + (gaps == 0))[..., None]
        pairs = self.start(
            rows[:, :, None]
            + columns[:, None]
            + self.products(products)
            + context
            + self.distances(buckets)
            + self.matches(matches)
        )
        real = ((kinds >= 0)[:, :, None] & (kinds >= 0)[:, None])[..., None]
        for triangle in self.triangles:
            pairs = triangle(pairs, real)
        pairs, labels = self.finish(pairs), SCHEMES[scheme].labels
        return self.traits(items), self.identity(pairs), self.links[labels](pairs) if labels in self.links else None
