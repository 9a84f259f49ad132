import { type InferenceSession, Tensor } from "onnxruntime-node";
import type { Device, DeviceChoice } from "./device.js";
import { type Labels, type ModelFolder, modelError, readModelFolder, type Scheme } from "./modelFolder.js";
import { LinkScores, type SpanScores, type States } from "./scores.js";
import { openEncoder, openSession } from "./sessions.js";
import type { Tokenizer } from "./tokenizer.js";

export interface LinkerInput {
  readonly states: States;
  /** Each item's first and last token. */
  readonly spans: readonly (readonly [number, number])[];
  readonly kinds: readonly ("mention" | "trigger")[];
  readonly matches: Uint8Array;
}

/** What extraction needs of a model. */
export type Graphs = Pick<Model, "version" | "tokenizer" | "labels" | "encode" | "spot" | "link">;

/** The graphs of a model folder. Each call blocks its thread while it runs. */
export class Model {
  readonly version: string;
  readonly tokenizer: Tokenizer;
  readonly labels: Readonly<Record<Scheme, Labels>>;
  private readonly heads = new Map<string, Promise<InferenceSession>>();

  private constructor(
    readonly folder: ModelFolder,
    private readonly encoder: InferenceSession,
    readonly device: Device,
  ) {
    ({ version: this.version, tokenizer: this.tokenizer, labels: this.labels } = folder);
  }

  static async open(path: string, choice: DeviceChoice): Promise<Model> {
    const folder = await readModelFolder(path);
    const model = new Model(folder, ...(await openEncoder(path, choice)));
    await model.checkFit();
    return model;
  }

  /** One window a call: the 8-bit encoder shares a scale over a batch, so batch mates would change each other. */
  async encode(ids: readonly number[], shapes: readonly number[]): Promise<States> {
    const [opening, closing] = this.tokenizer.special;
    const size = [1, ids.length + 2];
    const { states } = await this.encoder.run({
      ids: integers([opening, ...ids, closing], size),
      shapes: integers([0, ...shapes, 0], size),
    });
    const hidden = states!.dims[2]!;
    return { data: floats(states).subarray(hidden, -hidden), hidden };
  }

  async spot(scheme: Scheme, states: States): Promise<{ mentions?: SpanScores; triggers?: SpanScores }> {
    const outputs = await (await this.head(`spotter-${scheme}`)).run({ states: statesTensor(states) });
    return Object.fromEntries(
      Object.entries(outputs).map(([layer, logits]) => [
        layer,
        { data: floats(logits), widths: logits.dims[2]!, classes: logits.dims[3]! },
      ]),
    );
  }

  async link(scheme: Scheme, { states, spans, kinds, matches }: LinkerInput): Promise<LinkScores> {
    const count = spans.length;
    const linker = await this.head(`linker-${scheme}`);
    const { traits, identity, links } = await linker.run({
      states: statesTensor(states),
      spans: integers(spans.flat(), [1, count, 2]),
      kinds: integers(
        kinds.map((kind) => Number(kind === "trigger")),
        [1, count],
      ),
      matches: integers(matches, [1, count, count]),
    });
    return new LinkScores(count, floats(traits), floats(identity), floats(links));
  }

  private head(graph: string): Promise<InferenceSession> {
    const session = this.heads.get(graph) ?? openSession(this.folder.path, graph, this.device);
    this.heads.set(graph, session);
    return session;
  }

  /** Reads one word, so that files from two different models fail at start and not in a request. */
  private async checkFit(): Promise<void> {
    const { mentions, triggers, roles, relations } = this.labels.core;
    await Promise.all([this.head("spotter-core"), this.head("linker-core")]);
    try {
      const { ids, shapes } = await this.tokenizer.tokenize("a");
      const states = await this.encode(ids, shapes);
      const spots = await this.spot("core", states);
      const links = await this.link("core", { states, spans: [[0, 0]], kinds: ["mention"], matches: Uint8Array.of(4) });
      const fits =
        spots.mentions?.classes === mentions.length + 1 &&
        spots.triggers?.classes === triggers.length + 1 &&
        links.labels === roles.length + relations.length;
      if (!fits) throw new Error("labels.json does not name the classes of its graphs");
    } catch (cause) {
      throw modelError(this.folder.path, (cause as Error).message);
    }
  }
}

function integers(values: ArrayLike<number>, size: number[]): Tensor {
  const data = new BigInt64Array(values.length);
  // Nothing here is negative or needs the upper half, and making a BigInt of each value is slow.
  const halves = new Int32Array(data.buffer);
  for (let k = 0; k < values.length; k++) halves[2 * k] = values[k]!;
  return new Tensor("int64", data, size);
}

function statesTensor({ data, hidden }: States): Tensor {
  return new Tensor("float32", data, [1, data.length / hidden, hidden]);
}

function floats(tensor: Tensor | undefined): Float32Array {
  return tensor!.data as Float32Array;
}
