"""The encoder as ONNX graphs over one set of 8-bit weights: integers for CPUs, half precision for GPUs."""

from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import ArrayLike, DTypeLike, NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from ..model.network import Encoder
from .weight_files import WeightFiles

CONTRIB = "com.microsoft"
WEIGHT_STEPS = 63  # 7 bits: x86 CPUs without VNNI overflow on 8


def quantise(matrix: torch.Tensor, steps: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers within ±steps, and a scale for each row."""
    scales = matrix.abs().amax(1).clamp(min=1e-8) / steps
    return (matrix / scales[:, None]).round().to(torch.int8).numpy(), scales.numpy()


class GraphBuilder:
    def __init__(self, weights: WeightFiles, half: bool):
        self.weights, self.half = weights, half
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def node(self, kind: str, *inputs: str, outputs: int, **attributes: Any) -> list[str]:
        names = [f"{kind}{len(self.nodes)}.{k}" for k in range(outputs)]
        self.nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        return self.node(kind, *inputs, outputs=1, **attributes)[0]

    def constant(self, value: ArrayLike, dtype: DTypeLike | None = None) -> str:
        array = np.asarray(value, dtype or (np.float16 if self.half else np.float32))
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def stored(self, name: str, array: NDArray[Any]) -> str:
        self.constants.append(self.weights.add(name, np.ascontiguousarray(array)))
        return name

    def widened(self, whole: str, *scales: str) -> str:
        x = self.op("Cast", whole, to=TensorProto.FLOAT)
        for scale in scales:
            x = self.op("Mul", x, scale)
        return self.op("Cast", x, to=TensorProto.FLOAT16) if self.half else x

    def linear(
        self, name: str, x: str, layers: list[nn.Linear], peaks: torch.Tensor | None = None, by_token: bool = False
    ) -> str:
        """A CPU rounds all of `x` to one 8-bit scale, so its outliers must go first.

        Channels with outsize `peaks` hand their excess to the matrix; `by_token` evens out the tokens.
        """
        weight, bias = (
            torch.cat([layer.weight for layer in layers]),
            self.constant(torch.cat([layer.bias for layer in layers])),
        )
        excess = torch.ones(weight.shape[1]) if peaks is None else (peaks / peaks.median()).clamp(min=1).sqrt()
        whole, row_scales = quantise(weight * excess, WEIGHT_STEPS)
        matrix, scales = self.stored(name, whole.T), self.stored(f"{name}.scales", row_scales)
        if self.half:  # the runtime widens the matrix once, when it loads the graph
            return self.op(
                "Add",
                self.op("MatMul", x, self.widened(matrix, scales, self.constant(1 / excess[:, None], np.float32))),
                bias,
            )
        if peaks is not None:
            x = self.op("Mul", x, self.constant(1 / excess))
        if not by_token:
            return self.op("DynamicQuantizeMatMul", x, matrix, scales, "", bias, domain=CONTRIB)
        tops = self.op("Max", self.op("ReduceMax", x, self.constant([2], np.int64)), self.constant(0.5))
        return self.op(
            "Add",
            self.op(
                "Mul", self.op("DynamicQuantizeMatMul", self.op("Div", x, tops), matrix, scales, domain=CONTRIB), tops
            ),
            bias,
        )

    def norm(self, x: str, skip: str, norm: nn.LayerNorm) -> str:
        return self.op(
            "SkipLayerNormalization",
            x,
            skip,
            self.constant(norm.weight),
            self.constant(norm.bias),
            epsilon=norm.eps,
            domain=CONTRIB,
        )


def build_encoder_graph(
    encoder: Encoder, peaks: dict[nn.Module, torch.Tensor], weights: WeightFiles, half: bool
) -> onnx.ModelProto:
    """`peaks` holds, for each linear layer, the largest value of each input channel on sample text."""
    g, config, embeddings = GraphBuilder(weights, half), encoder.transformer.config, encoder.transformer.embeddings
    whole, scales = quantise(embeddings.word_embeddings.weight, 127)
    words = g.widened(
        g.op("Gather", g.stored("words", whole), "ids"),
        g.op("Gather", g.stored("words.scales", scales[:, None]), "ids"),
    )
    first = embeddings.padding_idx + 1 if config.model_type == "roberta" else 0
    places = embeddings.position_embeddings.weight[first:] + embeddings.token_type_embeddings.weight[0]
    zero = g.constant([0], np.int64)
    places = g.op("Slice", g.constant(places), zero, g.op("Shape", "ids", start=1), zero)
    real = g.op("Cast", g.op("GreaterOrEqual", "shapes", zero), to=TensorProto.INT32)
    lengths = g.op("ReduceSum", real, g.constant([1], np.int64), keepdims=0)
    x = g.norm(
        g.op("Add", words, places), g.op("Gather", g.constant(encoder.shapes.weight), "shapes"), embeddings.LayerNorm
    )
    for k, layer in enumerate(encoder.transformer.encoder.layer):
        attention, out, up, down = layer.attention.self, layer.attention.output, layer.intermediate, layer.output
        packed = g.linear(f"{k}.qkv", x, [attention.query, attention.key, attention.value], peaks[attention.query])
        mixed = g.op(
            "MultiHeadAttention",
            *g.node("Split", packed, outputs=3, axis=2, num_outputs=3),
            "",
            lengths,
            num_heads=config.num_attention_heads,
            domain=CONTRIB,
        )
        x = g.norm(g.linear(f"{k}.out", mixed, [out.dense]), x, out.LayerNorm)
        wide = g.op("Gelu", g.linear(f"{k}.up", x, [up.dense], peaks[up.dense]), domain=CONTRIB)
        x = g.norm(g.linear(f"{k}.down", wide, [down.dense], by_token=True), x, down.LayerNorm)
    g.nodes.append(helper.make_node("Cast", [x], ["states"], to=TensorProto.FLOAT))
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["windows", "tokens"]) for name in ("ids", "shapes")
    ]
    output = helper.make_tensor_value_info("states", TensorProto.FLOAT, ["windows", "tokens", config.hidden_size])
    return helper.make_model(
        helper.make_graph(g.nodes, "encoder", inputs, [output], g.constants),
        opset_imports=[helper.make_opsetid("", 18), helper.make_opsetid(CONTRIB, 1)],
        ir_version=9,
    )
