"""A PyTorch module as an ONNX file."""

import warnings
from pathlib import Path

import torch
from torch import Tensor, nn

# name: (an example, the names of its free axes)
GraphInputs = dict[str, tuple[Tensor, list[str]]]


def trace(module: nn.Module, inputs: GraphInputs, outputs: list[str], path: Path) -> None:
    # The older exporter keeps the parameters' names, by which widening finds them again.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(),
            tuple(example for example, _ in inputs.values()),
            path,
            dynamo=False,
            opset_version=18,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: dict(enumerate(axes)) for name, (_, axes) in inputs.items()},
        )
