import "./noTelemetry.js";
import { availableParallelism } from "node:os";
import type { InferenceSession } from "onnxruntime-node";
import { Batcher } from "./batcher.js";
import type { Device, DeviceChoice } from "./device.js";
import { type LinkerInput, runLinker, runReader, runSpotter, tokensIn, type WindowInput } from "./graphRuns.js";
import { type Labels, type ModelFolder, modelError, readModelFolder, type Scheme } from "./modelFolder.js";
import type { OnnxGraph } from "./onnxGraph.js";
import { linkerGraph, readerGraph, spotterGraph } from "./prunedGraphs.js";
import type { EncodedWindow, LinkScores, Spots, States } from "./scores.js";
import { openSession } from "./sessions.js";
import type { Tokenizer } from "./tokenizer.js";

export type { LinkerInput };

/** What extraction needs of a model. */
export type Graphs = Pick<Model, "version" | "tokenizer" | "labels" | "windowsAtOnce" | "encode" | "spot" | "link">;

const WAYS = {
  // Nothing is batched: the 8-bit encoder shares a scale over a batch, so batch mates would change each other.
  cpu: { encoder: "encoder-cpu", tokens: 0, pairs: 0, windowsAtOnce: 1 },
  gpu: { encoder: "encoder-gpu", tokens: 2 ** 14, pairs: 2 ** 19, windowsAtOnce: 8 },
} as const;
type Way = (typeof WAYS)[keyof typeof WAYS];

/** In the linker, a token takes about as much memory as this many pairs of items. */
const PAIRS_A_TOKEN = 10;

export interface RunOptions {
  /** The threads that share a run of a graph; by default, one a core. */
  readonly threads?: number | undefined;
  /** Whose encoder and batches to use; by default, the device's own. A CPU can thus check the way of a GPU. */
  readonly way?: keyof typeof WAYS | undefined;
}

/** The graphs of a model folder. Each run blocks its thread; on a GPU, calls that wait together run together. */
export class Model {
  readonly version: string;
  readonly tokenizer: Tokenizer;
  readonly labels: Readonly<Record<Scheme, Labels>>;
  /** How many windows of one text are worth asking for together. */
  readonly windowsAtOnce: number;
  private readonly reader: Batcher<WindowInput, EncodedWindow>;
  private readonly wikidataSpotter: Batcher<States, Spots>;
  private readonly linkers: Record<Scheme, Batcher<LinkerInput, LinkScores>>;
  private readonly sessions = new Map<string, Promise<InferenceSession>>();

  private constructor(
    readonly folder: ModelFolder,
    readonly device: Device,
    private readonly way: Way,
    private readonly threads: number,
  ) {
    ({ version: this.version, tokenizer: this.tokenizer, labels: this.labels } = folder);
    this.windowsAtOnce = way.windowsAtOnce;
    this.reader = new Batcher(
      async (windows) => runReader(await this.readerSession(), windows),
      ({ ids }) => ids.length,
      way.tokens,
    );
    this.wikidataSpotter = new Batcher(
      async (windows) => runSpotter(await this.session("spotter", (path) => spotterGraph(path, "wikidata")), windows),
      tokensIn,
      way.tokens,
    );
    const linker = (scheme: Scheme): Batcher<LinkerInput, LinkScores> =>
      new Batcher(
        async (tables) => runLinker(await this.linkerSession(scheme), tables),
        ({ spans, states }) => spans.length ** 2 + PAIRS_A_TOKEN * tokensIn(states),
        way.pairs,
      );
    this.linkers = { core: linker("core"), wikidata: linker("wikidata") };
  }

  static async open(path: string, choice: DeviceChoice, options: RunOptions = {}): Promise<Model> {
    const folder = await readModelFolder(path);
    const openOn = async (device: Device): Promise<Model> => {
      const { threads = availableParallelism(), way = device === "cpu" ? "cpu" : "gpu" } = options;
      const model = new Model(folder, device, WAYS[way], threads);
      await model.checkFit();
      return model;
    };
    // `auto` never picks WebGPU, whose adapter may be a software one that is slower than the CPU.
    return choice === "auto" ? openOn("cuda").catch(() => openOn("cpu")) : openOn(choice);
  }

  encode(ids: readonly number[], shapes: readonly number[]): Promise<EncodedWindow> {
    const [opening, closing] = this.tokenizer.special;
    return this.reader.run({ ids: [opening, ...ids, closing], shapes: [0, ...shapes, 0] });
  }

  async spot(scheme: Scheme, window: EncodedWindow): Promise<Spots> {
    return scheme === "core" ? window.core : this.wikidataSpotter.run(window);
  }

  link(scheme: Scheme, input: LinkerInput): Promise<LinkScores> {
    return this.linkers[scheme].run(input);
  }

  private readerSession(): Promise<InferenceSession> {
    return this.session("reader", (path) => readerGraph(path, this.way.encoder));
  }

  private linkerSession(scheme: Scheme): Promise<InferenceSession> {
    return this.session(`linker-${scheme}`, (path) => linkerGraph(path, scheme));
  }

  private session(name: string, read: (path: string) => Promise<OnnxGraph>): Promise<InferenceSession> {
    const { path } = this.folder;
    if (!this.sessions.has(name)) {
      const opening = read(path).then((graph) => openSession(path, graph, this.device, this.threads));
      this.sessions.set(name, opening);
      // Memory may be short only for now.
      opening.catch(() => this.sessions.delete(name));
    }
    return this.sessions.get(name)!;
  }

  /** Reads one word, so that files from two different models fail at start and not in a request. */
  private async checkFit(): Promise<void> {
    const { mentions, triggers, roles, relations } = this.labels.core;
    await this.readerSession();
    await this.linkerSession("core");
    try {
      const { ids, shapes } = await this.tokenizer.tokenize("a");
      const states = await this.encode(ids, shapes);
      const table: LinkerInput = { states, spans: [[0, 0]], kinds: ["mention"], matches: Uint8Array.of(4) };
      const { links } = await this.link("core", table);
      const fits =
        states.core.mentions?.classes === mentions.length + 1 &&
        states.core.triggers?.classes === triggers.length + 1 &&
        links.classes === roles.length + relations.length;
      if (!fits) throw new Error("labels.json does not name the classes of its graphs");
    } catch (cause) {
      throw modelError(this.folder.path, (cause as Error).message);
    }
  }
}
