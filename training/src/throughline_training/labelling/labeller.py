"""Runs a model, or its exported graphs, over documents."""

from pathlib import Path

import torch
from torch import Tensor

from ..data.documents import Document
from ..data.labels import SYMMETRIC, LabelSet
from ..data.schemes import RUNTIME_SCHEMES
from ..errors import UserError
from ..graphs.exported import ExportedNetwork
from ..graphs.widen import is_export
from ..model.device import choose_device, has_fast_bfloat16
from ..model.inputs import (
    MENTION,
    TRIGGER,
    Item,
    in_text_order,
    item_inputs,
    link_groups,
    pad,
    to_device,
    window_inputs,
)
from ..model.linker import pool_links
from ..model.network import Network
from ..model.vocabulary import Vocabulary
from ..opening import open_model
from .decoding import Link, assemble, choose_spans, cluster

MAX_BATCH = 96
# Squared characters in a batch: the pair table grows with the square of the length.
BATCH_AREA = {"cpu": 6e6, "cuda": 6e7}


def likely_links(logits: Tensor, groups: list[list[int]], labels: LabelSet) -> list[list[Link]]:
    pooled = pool_links(logits, pad([row or [-1] for row in groups], -1).to(logits.device))
    both_ways = [k for k, name in enumerate(labels["relations"], len(labels["roles"])) if name in SYMMETRIC]
    pooled[..., both_ways] = (pooled[..., both_ways] + pooled[..., both_ways].transpose(1, 2)) / 2
    links: list[list[Link]] = [[] for _ in groups]
    cells, scores = (pooled > 0).nonzero().tolist(), pooled[pooled > 0].sigmoid().tolist()
    for (row, head, tail, label), score in zip(cells, scores, strict=True):
        links[row].append(Link(head, tail, label, round(score, 3)))
    return links


class Labeller:
    def __init__(self, network: Network | ExportedNetwork, vocabulary: Vocabulary):
        self.network, self.vocabulary = network, vocabulary

    def label(self, documents: list[Document], labels: str) -> list[Document]:
        """Batches texts of similar length, and returns them in the order given."""
        waiting = sorted(range(len(documents)), key=lambda k: -len(documents[k]["text"]))
        labelled: dict[int, Document] = {}
        while waiting:
            area = max(1, len(documents[waiting[0]]["text"])) ** 2
            count = max(1, min(MAX_BATCH, int(BATCH_AREA[self.network.device.type] / area)))
            batch, waiting = waiting[:count], waiting[count:]
            labelled.update(zip(batch, self.label_batch([documents[k] for k in batch], labels), strict=True))
        return [labelled[k] for k in range(len(documents))]

    @torch.no_grad()
    def label_batch(self, documents: list[Document], name: str) -> list[Document]:
        network, device, labels = self.network, self.network.device, self.network.labels[name]
        texts = [document["text"] for document in documents]
        tokens = [self.vocabulary.tokenize(text) for text in texts]
        items: list[list[Item]] = [[] for _ in documents]
        layers = ((MENTION, network.mentions, labels["mentions"]), (TRIGGER, network.triggers, labels["triggers"]))
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda" and has_fast_bfloat16(device)):
            states = network.states(**to_device(window_inputs(tokens, self.vocabulary), device))
            for kind, spotter, types in layers:
                if types:
                    logits = spotter(states, name).float()
                    chances = (1 - logits.softmax(-1)[..., 0]).cpu().numpy()
                    classes = logits[..., 1:].argmax(-1).cpu().numpy()
                    for row, found in enumerate(items):
                        found += choose_spans(texts[row], tokens[row], chances[row], classes[row], types, kind)
            items = [in_text_order(found) for found in items]
            inputs = to_device(item_inputs(texts, items), device)
            traits, identity, link_logits = network.linker(states, **inputs, scheme=RUNTIME_SCHEMES[name])
        assert link_logits is not None  # both of the runtime's label sets have links
        chains = list(map(cluster, items, identity[..., 0].float().cpu().numpy()))
        links = likely_links(link_logits, list(map(link_groups, items, chains)), labels)
        rows = zip(documents, items, chains, traits.float().cpu().numpy(), links, strict=True)
        return [assemble(*row, labels) for row in rows]


def open_labeller(path: Path, device: str) -> Labeller:
    if is_export(path):
        if device == "cuda":
            raise UserError(f"{path} is an export, which is run on the CPU here; leave out --device")
        return Labeller(ExportedNetwork(path), Vocabulary((path / "tokenizer.json").read_bytes()))
    model = open_model(path)
    return Labeller(model.network.to(choose_device(device)).eval(), model.vocabulary)
