import { InferenceSession } from "onnxruntime-node";
import { openDecoders } from "../src/extraction/decoders.js";
import { extractDocument } from "../src/extraction/extractDocument.js";
import type { Model } from "../src/model/model.js";

/** Records each run of a graph that a text needs, and returns a function that makes those runs and nothing else. */
export async function bareGraphs(model: Model, text: string): Promise<() => Promise<void>> {
  const decoders = await openDecoders(model.folder);
  const { prototype } = InferenceSession as unknown as { prototype: InferenceSession };
  const { run } = prototype;
  const runs: [InferenceSession, InferenceSession.FeedsType][] = [];
  prototype.run = function (this: InferenceSession, feeds: InferenceSession.FeedsType) {
    runs.push([this, feeds]);
    return run.call(this, feeds, {});
  };
  await extractDocument(model, { text }, decoders).finally(() => (prototype.run = run));
  return async () => {
    for (const [session, feeds] of runs) await session.run(feeds);
  };
}
