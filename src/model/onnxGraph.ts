import { readFile } from "node:fs/promises";
import { join } from "node:path";
import protobuf from "protobufjs";
import { modelError } from "./modelFolder.js";

/** As much of ONNX's ModelProto as joining graphs takes. A part that is only carried along is left as bytes. */
const ONNX = protobuf.parse(`syntax = "proto2";
  message Model { optional int64 version = 1; optional Graph graph = 7; repeated bytes opsets = 8; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated bytes tensors = 5;
    repeated bytes inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string name = 3; optional string kind = 4;
    repeated bytes attributes = 5; optional string domain = 7;
  }
  message Value { optional string name = 1; }
  message Attribute { optional string name = 1; optional int64 integer = 3; optional int32 type = 20; }
  message Tensor {
    repeated int64 dims = 1; optional int32 type = 2; repeated float floats = 4; repeated int64 integers = 7;
    optional string name = 8;
  }`).root;

export const ELEMENT_TYPES = { float32: 1, int32: 6, int64: 7 };
const INTEGER_ATTRIBUTE = 2;

interface Node {
  kind: string;
  domain?: string;
  inputs: string[];
  outputs: string[];
  attributes: Uint8Array[];
}

interface ModelProto {
  readonly graph: {
    readonly nodes: Node[];
    readonly tensors: Uint8Array[];
    outputs: { name: string }[];
  };
}

/** An exported graph, which can be edited before the runtime loads it. */
export class OnnxGraph {
  private constructor(
    /** The files that it was made from. */
    readonly files: string[],
    private readonly model: ModelProto,
  ) {}

  static async read(folder: string, name: string): Promise<OnnxGraph> {
    const file = `${name}.onnx`;
    try {
      const model = ONNX.lookupType("Model").decode(await readFile(join(folder, file))) as Partial<ModelProto>;
      if (!model.graph) throw new Error("it holds no graph");
      return new OnnxGraph([file], model as ModelProto);
    } catch (cause) {
      throw modelError(folder, `${file} is not a whole ONNX file: ${(cause as Error).message}`);
    }
  }

  get outputs(): string[] {
    return this.model.graph.outputs.map(({ name }) => name);
  }

  set outputs(names: string[]) {
    this.model.graph.outputs = names.map((name) => ({ name }));
  }

  get bytes(): Uint8Array {
    return encode("Model", this.model);
  }

  nodesOf(kind: string): Node[] {
    return this.model.graph.nodes.filter((node) => node.kind === kind);
  }

  /** Adds all of another graph, which reads this one's values in place of its inputs. They must share no other name. */
  append(other: OnnxGraph, inputs: Readonly<Record<string, string>>): void {
    const { nodes, tensors } = other.model.graph;
    for (const node of nodes) {
      this.model.graph.nodes.push({ ...node, inputs: node.inputs.map((name) => inputs[name] ?? name) });
    }
    this.model.graph.tensors.push(...tensors);
    this.files.push(...other.files);
  }

  /** Adds an operator, and returns the name of its result. */
  step(kind: string, inputs: string[], attributes: Readonly<Record<string, number>> = {}, name?: string): string {
    const { nodes } = this.model.graph;
    const output = name ?? `added.step.${nodes.length}`;
    nodes.push({
      kind,
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(([key, integer]) =>
        encode("Attribute", { name: key, integer, type: INTEGER_ATTRIBUTE }),
      ),
    });
    return output;
  }

  float(value: number): string {
    return this.constant({ type: ELEMENT_TYPES.float32, floats: [value] });
  }

  /** A list of one integer, as operators take their axes and bounds. */
  integer(value: number): string {
    return this.constant({ type: ELEMENT_TYPES.int64, dims: [1], integers: [value] });
  }

  private constant(tensor: object): string {
    const { tensors } = this.model.graph;
    const name = `added.constant.${tensors.length}`;
    tensors.push(encode("Tensor", { ...tensor, name }));
    return name;
  }
}

function encode(type: string, message: object): Uint8Array {
  return ONNX.lookupType(type).encode(message).finish();
}
