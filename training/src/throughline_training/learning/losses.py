"""The training loss: one term for each layer that the batch's corpus labels."""

import torch
from torch import Tensor
from torch.nn import functional as F

from ..data.documents import FORMS
from ..data.schemes import SCHEMES
from ..model.inputs import MENTION, TRIGGER, Tensors
from ..model.linker import pool_links
from ..model.network import Network

NEVER = -1e4


def bce(logits: Tensor, wanted: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, wanted.float(), reduction="none")


def spot_loss(logits: Tensor, spots: Tensor, lengths: Tensor) -> Tensor:
    wanted = torch.zeros(logits.shape[:3], dtype=torch.long, device=logits.device)
    wanted[spots[:, 0], spots[:, 1], spots[:, 2]] = spots[:, 3]
    ends = torch.arange(logits.shape[1], device=logits.device)[:, None] + torch.arange(
        logits.shape[2], device=logits.device
    )
    wanted = wanted.masked_fill(ends >= lengths[:, None, None], -100)
    return F.cross_entropy(logits.float().flatten(0, 2), wanted.flatten(), reduction="sum") / (len(spots) + 8)


def chain_loss(identity: Tensor, chains: Tensor, members: Tensor, rank: bool) -> Tensor:
    """A loss on every pair, plus the marginal likelihood of the right antecedents where all are known."""
    earlier = (members[:, :, None] & members[:, None]).tril(-1)
    same = (chains[:, :, None] == chains[:, None]) & earlier
    loss = (bce(identity[..., 1], same) * earlier).sum() / (same.sum() + members.sum() + 8)
    if not rank:
        return loss
    scores = F.pad(identity[..., 0].masked_fill(~earlier, NEVER), (1, 0))
    right = torch.cat([~same.any(-1, keepdim=True), same], -1)
    missed = scores.logsumexp(-1) - scores.masked_fill(~right, NEVER).logsumexp(-1)
    return loss + 2 * (missed * members).sum() / (members.sum() + 8)


def link_loss(logits: Tensor, batch: Tensors, role_count: int, absent_weight: float) -> Tensor:
    pooled, kinds = pool_links(logits, batch["groups"]), batch["kinds"]
    heads = batch["groups"] == torch.arange(kinds.shape[1], device=kinds.device)
    is_role = torch.arange(pooled.shape[-1], device=kinds.device) < role_count
    counted = (heads[..., None] & (kinds[..., None] == is_role.long()))[:, :, None] & (heads & (kinds == MENTION))[
        :, None, :, None
    ]
    counted = counted & ~torch.eye(kinds.shape[1], dtype=torch.bool, device=kinds.device)[..., None]
    weights, wanted = counted * absent_weight, torch.zeros_like(pooled)
    weights[tuple(batch["unsure"].T)] = 0  # stated at another trigger of the same event
    weights[tuple(batch["links"].T)] = 1.5
    wanted[tuple(batch["links"].T)] = 1
    return (bce(pooled, wanted) * weights).sum() / (len(batch["links"]) + 8)


def trait_loss(traits: Tensor, batch: Tensors) -> Tensor:
    kinds = batch["kinds"]
    mentions, triggers = kinds == MENTION, kinds == TRIGGER
    anaphoric = batch["chains"] < torch.arange(kinds.shape[1], device=kinds.device)
    flags = bce(traits[..., len(FORMS) :], torch.cat([batch["flags"], anaphoric[..., None]], -1)).sum(-1)
    forms = F.cross_entropy(
        traits[..., : len(FORMS)].flatten(0, 1), batch["forms"].flatten(), ignore_index=-1, reduction="sum"
    )
    return 0.4 * (flags * triggers).sum() / (triggers.sum() + 8) + 0.3 * forms / (mentions.sum() + 8)


def losses(network: Network, scheme_name: str, batch: Tensors, bfloat16: bool) -> Tensors:
    scheme, found = SCHEMES[scheme_name], {}
    kinds, chains, lengths = batch["kinds"], batch["chains"], batch["lengths"]
    with torch.autocast(network.device.type, torch.bfloat16, enabled=bfloat16):
        states = network.states(batch["ids"], batch["shapes"], batch["stitch"])
        if scheme.mentions:
            found["mentions"] = spot_loss(network.mentions(states, scheme.labels), batch["mention_spots"], lengths)
        if scheme.triggers:
            found["triggers"] = spot_loss(network.triggers(states, scheme.labels), batch["trigger_spots"], lengths)
        if not scheme.entity_chains:
            return found
        traits, identity, links = network.linker(states, batch["spans"], kinds, batch["matches"], scheme_name)
    found["entities"] = chain_loss(identity.float(), chains, kinds == MENTION, scheme.antecedents)
    if scheme.event_chains:
        found["events"] = 0.7 * chain_loss(identity.float(), chains, kinds == TRIGGER, rank=True)
    if links is not None:
        found["links"] = link_loss(links, batch, len(network.labels[scheme.labels]["roles"]), scheme.absent_link_weight)
    if scheme.traits:
        found["traits"] = trait_loss(traits.float(), batch)
    return found
