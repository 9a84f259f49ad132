// The exported graphs score every span and every pair. These keep the few that matter, before any leave the device.
import { fasterOnCpu } from "./fasterOnCpu.js";
import type { Scheme } from "./modelFolder.js";
import { ELEMENT_TYPES, OnnxGraph } from "./onnxGraph.js";
import { NEGLIGIBLE_LOGIT, NEGLIGIBLE_SPAN } from "./scores.js";

/**
 * The encoder and the core spotter as one graph. onnxruntime-node cannot hand a CUDA tensor from one session to the
 * next, so only thus do the states reach the spotter without leaving the device.
 */
export async function readerGraph(folder: string, encoder: "encoder-cpu" | "encoder-gpu"): Promise<OnnxGraph> {
  const graph = await OnnxGraph.read(folder, encoder);
  if (encoder === "encoder-cpu") fasterOnCpu(graph);
  const spotter = await OnnxGraph.read(folder, "spotter-core");
  const withoutSpecialTokens = graph.step("Slice", ["states", graph.integer(1), graph.integer(-1), graph.integer(1)]);
  graph.append(spotter, { states: withoutSpecialTokens });
  graph.outputs = ["states", ...spotter.outputs.flatMap((layer) => pruneSpans(graph, layer))];
  return graph;
}

export async function spotterGraph(folder: string, scheme: Scheme): Promise<OnnxGraph> {
  const graph = await OnnxGraph.read(folder, `spotter-${scheme}`);
  graph.outputs = graph.outputs.flatMap((layer) => pruneSpans(graph, layer));
  return graph;
}

export async function linkerGraph(folder: string, scheme: Scheme): Promise<OnnxGraph> {
  const graph = await OnnxGraph.read(folder, `linker-${scheme}`);
  const best = graph.step("ReduceMax", ["links", graph.integer(3)], { keepdims: 0 });
  const likely = graph.step("Greater", [best, graph.float(NEGLIGIBLE_LOGIT)]);
  // Kind 0 is a mention, and only a mention is the tail of a link.
  const tails = graph.step("Unsqueeze", [graph.step("Equal", ["kinds", graph.integer(0)]), graph.integer(1)]);
  graph.outputs = ["traits", "identity", ...keep(graph, "links", graph.step("And", [likely, tails]))];
  return graph;
}

function pruneSpans(graph: OnnxGraph, layer: string): string[] {
  const chances = graph.step("Softmax", [layer]);
  const ofNoSpan = graph.step("Slice", [chances, graph.integer(0), graph.integer(1), graph.integer(3)]);
  const likely = graph.step("Less", [ofNoSpan, graph.float(1 - NEGLIGIBLE_SPAN)]);
  return keep(graph, layer, graph.step("Squeeze", [likely, graph.integer(3)]));
}

/** Of a table with three axes before its classes, the outputs `TABLE.places` and `TABLE.logits` for the marked cells. */
function keep(graph: OnnxGraph, table: string, marks: string): string[] {
  const places = graph.step("Transpose", [graph.step("NonZero", [marks])]);
  return [
    graph.step("Cast", [places], { to: ELEMENT_TYPES.int32 }, `${table}.places`),
    graph.step("GatherND", [table, places], {}, `${table}.logits`),
  ];
}
