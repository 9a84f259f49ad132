"""A linear-chain conditional random field over sentences of one length."""

import torch
from torch import Tensor, nn


class Crf(nn.Module):
    def __init__(self, tags: int):
        super().__init__()
        self.transitions = nn.Parameter(torch.zeros(tags, tags))  # [from, to]

    def log_partition(self, emissions: Tensor) -> Tensor:
        """Takes log probabilities. The forward sums are rescaled at each word, so a step is one matrix product."""
        steps, chances = self.transitions.exp(), emissions.exp().unbind(1)
        forward, totals = chances[0], []
        for word in chances[1:]:
            totals.append(forward.sum(1, keepdim=True))
            forward = (forward / totals[-1]) @ steps * word
        return torch.cat([*totals, forward.sum(1, keepdim=True)], 1).log().sum(1)

    def log_likelihood(self, emissions: Tensor, tags: Tensor) -> Tensor:
        own = emissions.gather(2, tags[..., None]).sum((1, 2)) + self.transitions[tags[:, :-1], tags[:, 1:]].sum(1)
        return own - self.log_partition(emissions)

    def marginals(self, emissions: Tensor) -> Tensor:
        """The chance of each tag at each word is the gradient of the log partition."""
        with torch.enable_grad():
            emissions = emissions.detach().requires_grad_()
            return torch.autograd.grad(self.log_partition(emissions).sum(), emissions)[0]
