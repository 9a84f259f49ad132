"""Writes a model as the folder that the runtime reads."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

from ..atomic import atomic_folder
from ..data.schemes import RUNTIME_SCHEMES
from ..errors import UserError
from ..model.features import WINDOW
from ..model.inputs import window_inputs
from ..model.model import Model
from .encoder_graph import build_encoder_graph
from .exported import ExportedNetwork
from .head_graphs import write_head_graphs
from .weight_files import WeightFiles

SAMPLE_TEXTS = 16


def input_peaks(model: Model, texts: list[str]) -> dict[nn.Module, Tensor]:
    """For each linear layer of the encoder, the largest value of each input channel."""
    peaks: dict[nn.Module, Tensor] = {}

    def record(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        peaks[layer] = torch.maximum(peaks.get(layer, torch.zeros(1)), inputs[0].abs().amax((0, 1)))

    layers = [layer for layer in model.network.encoder.modules() if isinstance(layer, nn.Linear)]
    hooks = [layer.register_forward_pre_hook(record) for layer in layers]
    for text in texts:
        tokens = model.vocabulary.tokenize(text).between(0, 2 * WINDOW)
        model.network.states(**window_inputs([tokens], model.vocabulary))
    for hook in hooks:
        hook.remove()
    return peaks


@torch.no_grad()
def export(model: Model, sample: list[str], out: Path) -> float:
    """Returns the mean cosine between the 8-bit encoder's token states and the model's, on the first sample text."""
    network = model.network.eval()
    texts = [text for text in sample if text.strip()][:SAMPLE_TEXTS]
    if not texts:
        raise UserError("the sample has only empty texts; the rounding is fitted on it, so give it real ones")
    with atomic_folder(out) as folder:
        peaks, weights = input_peaks(model, texts), WeightFiles(folder)
        for device in ("cpu", "gpu"):
            graph = build_encoder_graph(network.encoder, peaks, weights, half=device == "gpu")
            (folder / f"encoder-{device}.onnx").write_bytes(graph.SerializeToString())
        write_head_graphs(network, folder)
        (folder / "tokenizer.json").write_bytes(model.vocabulary.source)
        (folder / "labels.json").write_text(json.dumps({name: network.labels[name] for name in RUNTIME_SCHEMES}))
        # Before the folder gets its name, so that graphs which do not run are never left there.
        inputs = window_inputs([model.vocabulary.tokenize(texts[0]).between(0, WINDOW)], model.vocabulary)
        rounded = ExportedNetwork(folder).states(**inputs)
        return float(torch.cosine_similarity(rounded, network.states(**inputs), dim=-1).mean())
