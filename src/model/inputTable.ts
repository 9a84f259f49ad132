import { open, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import protobuf from "protobufjs";
import { modelError } from "./modelFolder.js";

/** The fields of ONNX's ModelProto that say where a tensor is stored. */
const ONNX = `syntax = "proto3";
  message Model { Graph graph = 7; }
  message Graph { repeated Tensor tensors = 5; }
  message Tensor { repeated int64 dims = 1; string name = 8; repeated Entry place = 13; }
  message Entry { string key = 1; string value = 2; }`;
const GRAPH = "encoder-cpu.onnx";

interface StoredTensor {
  readonly name: string;
  readonly dims: readonly number[];
  readonly place: readonly { readonly key: string; readonly value: string }[];
}

/** The encoder's input table: a static vector for each token, as 8-bit numbers with a scale a row. */
export class InputTable {
  readonly size: number;

  constructor(
    private readonly rows: Int8Array,
    private readonly scales: Float32Array,
  ) {
    this.size = rows.length / scales.length;
  }

  static async open(folder: string): Promise<InputTable> {
    try {
      const type = protobuf.parse(ONNX).root.lookupType("Model");
      const model = type.toObject(type.decode(await readFile(join(folder, GRAPH))), { longs: Number, arrays: true });
      const { tensors } = model.graph as { tensors: StoredTensor[] };
      const rows = new Int8Array(await readTensor(folder, tensors, "words", 1));
      return new InputTable(rows, new Float32Array(await readTensor(folder, tensors, "words.scales", 4)));
    } catch (cause) {
      throw modelError(folder, `the word vectors of ${GRAPH}: ${(cause as Error).message}`);
    }
  }

  /** The sum of the vectors of a word's tokens. */
  vectorOf(ids: readonly number[]): Float32Array {
    const { rows, size } = this;
    const vector = new Float32Array(size);
    for (const id of ids) {
      const scale = this.scales[id]!;
      for (let k = 0; k < size; k++) vector[k]! += rows[id * size + k]! * scale;
    }
    return vector;
  }
}

async function readTensor(
  folder: string,
  tensors: readonly StoredTensor[],
  name: string,
  bytesEach: number,
): Promise<ArrayBuffer> {
  const tensor = tensors.find((one) => one.name === name);
  const { location, offset = "0" } = Object.fromEntries(tensor?.place.map(({ key, value }) => [key, value]) ?? []);
  if (!tensor || !location) throw new Error(`it has no tensor "${name}" in a weights file`);
  const bytes = new Uint8Array(tensor.dims.reduce((product, dim) => product * dim, bytesEach));
  const file = await open(join(folder, basename(location)));
  try {
    const { bytesRead } = await file.read(bytes, 0, bytes.length, Number(offset));
    if (bytesRead < bytes.length) throw new Error(`${location} is cut short`);
    return bytes.buffer;
  } finally {
    await file.close();
  }
}
