"""The network that tags triggers, over the frozen encoder's states."""

import torch
from torch import Tensor, nn

from .crf import Crf

HIDDEN = 256
DROPOUT = 0.5
# Most words are no trigger. Starting there saves the first passes.
OUTSIDE_BIAS = 6.0


class Tagger(nn.Module):
    """Its batches hold sentences of one length, so nothing is padded."""

    def __init__(self, mean: Tensor, scale: Tensor, types: int, crf: bool):
        super().__init__()
        self.mean, self.scale = nn.Buffer(mean), nn.Buffer(scale)
        self.lstm = nn.LSTM(len(mean), HIDDEN, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * HIDDEN, 2 * types + 1)
        self.crf = Crf(2 * types + 1) if crf else None
        nn.init.constant_(self.output.bias[0], OUTSIDE_BIAS)

    def forward(self, states: Tensor) -> Tensor:
        """The log probability of each tag at each word, before any CRF."""
        read, _ = self.lstm(self.drop((states - self.mean) * self.scale))
        logits: Tensor = self.output(self.drop(read))
        return logits.float().log_softmax(2)

    def drop(self, values: Tensor) -> Tensor:
        """One mask a sentence: drawing one a word would take as long as the LSTM."""
        if not self.training:
            return values
        return values * ((torch.rand(len(values), 1, values.shape[2]) >= DROPOUT) / (1 - DROPOUT)).to(values.dtype)

    def losses(self, emissions: Tensor, tags: Tensor) -> Tensor:
        """One a sentence."""
        if self.crf:
            return -self.crf.log_likelihood(emissions, tags)
        return -emissions.gather(2, tags[..., None]).sum((1, 2))

    def chances(self, emissions: Tensor) -> Tensor:
        return self.crf.marginals(emissions) if self.crf else emissions.exp()
