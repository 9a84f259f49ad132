from pathlib import Path

import onnx
import torch
from onnx import NodeProto, numpy_helper


class StoredGraph:
    """An ONNX file, indexed for finding its weights by the nodes that use them."""

    def __init__(self, path: Path):
        graph = onnx.load(path).graph
        self.nodes = list(graph.node)
        self.producers = {output: node for node in self.nodes for output in node.output}
        self.constants = {t.name: torch.from_numpy(numpy_helper.to_array(t).copy()) for t in graph.initializer}
        for alias in self.of_kind("Identity"):  # the exporter stores equal tensors once
            if alias.input[0] in self.constants:
                self.constants[alias.output[0]] = self.constants[alias.input[0]]

    def of_kind(self, kind: str) -> list[NodeProto]:
        return [node for node in self.nodes if node.op_type == kind]

    def user_of(self, value: str, kind: str) -> NodeProto:
        return next(node for node in self.of_kind(kind) if value in node.input)
