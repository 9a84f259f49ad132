// One run of each graph: the inputs of a batch padded into tensors, and the outputs cut back to each input.
import { type InferenceSession, Tensor } from "onnxruntime-node";
import { firstIndex } from "../text/firstIndex.js";
import { type EncodedWindow, type KeptCells, LinkScores, type Spots, type States } from "./scores.js";

export interface WindowInput {
  /** With the special token at each end. */
  readonly ids: readonly number[];
  readonly shapes: readonly number[];
}

export interface LinkerInput {
  readonly states: States;
  /** Each item's first and last token. */
  readonly spans: readonly (readonly [number, number])[];
  readonly kinds: readonly ("mention" | "trigger")[];
  readonly matches: Uint8Array;
}

type Outputs = InferenceSession.ReturnType;

/** The shape of a token, and the kind of an item, that the graphs pass over. */
const PADDING = -1;

export async function runReader(session: InferenceSession, windows: WindowInput[]): Promise<EncodedWindow[]> {
  const tokens = Math.max(...windows.map(({ ids }) => ids.length));
  const size = [windows.length, tokens];
  const outputs = await session.run({
    ids: integers(
      windows.map(({ ids }) => ids),
      size,
    ),
    shapes: integers(
      windows.map(({ shapes }) => shapes),
      size,
      PADDING,
    ),
  });
  const hidden = outputs.states!.dims[2]!;
  return windows.map(({ ids }, k) => ({
    data: floats(outputs.states).subarray((k * tokens + 1) * hidden, (k * tokens + ids.length - 1) * hidden),
    hidden,
    core: spotsOf(outputs, k),
  }));
}

export async function runSpotter(session: InferenceSession, windows: States[]): Promise<Spots[]> {
  const outputs = await session.run({ states: statesTensor(windows) });
  return windows.map((_, k) => spotsOf(outputs, k));
}

export async function runLinker(session: InferenceSession, tables: LinkerInput[]): Promise<LinkScores[]> {
  const items = Math.max(...tables.map(({ spans }) => spans.length));
  const spans = tables.map((table) => table.spans.flat());
  const kinds = tables.map((table) => table.kinds.map((kind) => Number(kind === "trigger")));
  const matches = tables.flatMap(({ spans: { length }, matches }) =>
    Array.from({ length: items }, (_, row) => matches.subarray(row * length, (row + 1) * length)),
  );
  const outputs = await session.run({
    states: statesTensor(tables.map(({ states }) => states)),
    spans: integers(spans, [tables.length, items, 2]),
    kinds: integers(kinds, [tables.length, items], PADDING),
    matches: integers(matches, [tables.length, items, items]),
  });
  return tables.map(
    (_, k) =>
      new LinkScores(items, partOf(outputs.traits!, k), partOf(outputs.identity!, k), kept(outputs, "links", k)),
  );
}

export function tokensIn({ data, hidden }: States): number {
  return data.length / hidden;
}

/** Rows of equal room, one after the other, each filled up with `padding`. */
function integers(rows: readonly ArrayLike<number>[], size: number[], padding = 0): Tensor {
  const data = new BigInt64Array(size.reduce((product, length) => product * length)).fill(BigInt(padding));
  // No value is negative or needs the upper half, and making a BigInt of each is slow.
  const halves = new Int32Array(data.buffer);
  rows.forEach((row, k) => {
    for (let from = 0, to = (k * halves.length) / rows.length; from < row.length; from++, to += 2) {
      halves[to] = row[from]!;
      halves[to + 1] = 0;
    }
  });
  return new Tensor("int64", data, size);
}

export function statesTensor(batch: readonly States[]): Tensor {
  const [tokens, { hidden }] = [Math.max(...batch.map(tokensIn)), batch[0]!];
  if (batch.length === 1) return new Tensor("float32", batch[0]!.data, [1, tokens, hidden]);
  const padded = new Float32Array(batch.length * tokens * hidden);
  batch.forEach(({ data }, k) => padded.set(data, k * tokens * hidden));
  return new Tensor("float32", padded, [batch.length, tokens, hidden]);
}

function spotsOf(outputs: Outputs, input: number): Spots {
  const layers = ["mentions", "triggers"].filter((layer) => `${layer}.places` in outputs);
  return Object.fromEntries(layers.map((layer) => [layer, kept(outputs, layer, input)]));
}

function kept(outputs: Outputs, table: string, input: number): KeptCells {
  const [places, logits] = [outputs[`${table}.places`]!.data as Int32Array, outputs[`${table}.logits`]!];
  const [count, classes] = logits.dims as [number, number];
  const [from, to] = [input, input + 1].map((bound) => firstIndex(count, (k) => places[3 * k]! >= bound));
  return {
    count: to! - from!,
    classes,
    row: (cell) => places[3 * (from! + cell) + 1]!,
    column: (cell) => places[3 * (from! + cell) + 2]!,
    logits: floats(logits).subarray(from! * classes, to! * classes),
  };
}

export function partOf(tensor: Tensor, input: number): Float32Array {
  const size = tensor.size / tensor.dims[0]!;
  return floats(tensor).subarray(input * size, (input + 1) * size);
}

function floats(tensor: Tensor | undefined): Float32Array {
  return tensor!.data as Float32Array;
}
