import { join } from "node:path";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { openDecoders } from "../src/extraction/decoders.js";
import { extractDocument } from "../src/extraction/extractDocument.js";
import type { Model } from "../src/model/model.js";
import type { Job } from "./timing.js";

type Runs = [InferenceSession, InferenceSession.FeedsType][];

/** Each run of a graph that each text needs. */
export async function recordRuns(model: Model, texts: readonly string[]): Promise<Runs[]> {
  const decoders = await openDecoders(model.folder);
  const { prototype } = InferenceSession as unknown as { prototype: InferenceSession };
  const { run } = prototype;
  const recorded: Runs[] = [];
  prototype.run = function (this: InferenceSession, feeds: InferenceSession.FeedsType) {
    recorded.at(-1)!.push([this, feeds]);
    return run.call(this, feeds, {});
  };
  try {
    for (const text of texts) {
      recorded.push([]);
      await extractDocument(model, { text }, decoders);
    }
  } finally {
    prototype.run = run;
  }
  return recorded;
}

/** Makes those runs and nothing else. */
export function bareGraphs(runs: Runs): Job {
  return async () => {
    for (const [session, feeds] of runs) await session.run(feeds);
  };
}

/** The same runs on the model's files as they were exported, without the changes that loading makes to them. */
export async function exportedGraphs(folder: string, threads: number): Promise<(runs: Runs) => Job> {
  const options = { intraOpNumThreads: threads, extra: { session: { force_spinning_stop: "1" } } };
  const [encoder, spotter, linker] = await Promise.all(
    ["encoder-cpu", "spotter-core", "linker-core"].map((graph) =>
      InferenceSession.create(join(folder, `${graph}.onnx`), options),
    ),
  );
  const read = async (feeds: InferenceSession.FeedsType) => {
    const { data, dims } = (await encoder.run(feeds)).states;
    const [, tokens, hidden] = dims;
    const inner = (data as Float32Array).subarray(hidden, -hidden);
    await spotter.run({ states: new Tensor("float32", inner, [1, tokens - 2, hidden]) });
  };
  return (runs) => async () => {
    for (const [, feeds] of runs) await (feeds.ids ? read(feeds) : linker.run(feeds));
  };
}
