"""The exported graphs on the CPU, behind the calls that labelling makes of a network."""

import json
from pathlib import Path

import onnxruntime
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..data.labels import Labels
from ..data.schemes import RUNTIME_SCHEMES, SCHEMES
from ..model.linker import LinkerScores

GRAPHS = ["encoder-cpu", *(f"{head}-{labels}" for head in ("spotter", "linker") for labels in RUNTIME_SCHEMES)]


class ExportedNetwork:
    device = torch.device("cpu")

    def __init__(self, folder: Path):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        self.labels: Labels = json.loads((folder / "labels.json").read_bytes())
        self.sessions = {name: onnxruntime.InferenceSession(folder / f"{name}.onnx", options) for name in GRAPHS}

    def run(self, graph: str, outputs: list[str] | None, **inputs: Tensor) -> list[Tensor]:
        arrays = self.sessions[graph].run(outputs, {name: value.numpy() for name, value in inputs.items()})
        return [torch.from_numpy(array) for array in arrays]

    def states(self, ids: Tensor, shapes: Tensor, stitch: Tensor) -> Tensor:
        """One window a run: a batch shares its 8-bit scale, so batch mates would change each other's results."""
        windows = [
            self.run("encoder-cpu", None, ids=ids[k : k + 1, :length], shapes=shapes[k : k + 1, :length])[0][0]
            for k, length in enumerate((shapes >= 0).sum(1).tolist())
        ]
        return pad_sequence(windows, batch_first=True).flatten(0, 1)[stitch]

    def mentions(self, states: Tensor, labels: str) -> Tensor:
        return self.run(f"spotter-{labels}", ["mentions"], states=states)[0]

    def triggers(self, states: Tensor, labels: str) -> Tensor:
        return self.run(f"spotter-{labels}", ["triggers"], states=states)[0]

    def linker(self, states: Tensor, spans: Tensor, kinds: Tensor, matches: Tensor, scheme: str) -> LinkerScores:
        graph = f"linker-{SCHEMES[scheme].labels}"
        traits, identity, links = self.run(graph, None, states=states, spans=spans, kinds=kinds, matches=matches)
        return traits, identity, links
