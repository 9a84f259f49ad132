import { InferenceSession } from "onnxruntime-node";
import { openDecoders } from "../src/extraction/decoders.js";
import { extractDocument } from "../src/extraction/extractDocument.js";
import type { Model } from "../src/model/model.js";
import type { Job } from "./timing.js";

/** Records each run of a graph that the texts need, and returns for each text a job that makes those runs and nothing else. */
export async function bareGraphs(model: Model, texts: readonly string[]): Promise<Job[]> {
  const decoders = await openDecoders(model.folder);
  const { prototype } = InferenceSession as unknown as { prototype: InferenceSession };
  const { run } = prototype;
  const recorded: [InferenceSession, InferenceSession.FeedsType][][] = [];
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
  return recorded.map((runs) => async () => {
    for (const [session, feeds] of runs) await session.run(feeds);
  });
}
