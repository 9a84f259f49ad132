import { parentPort, workerData } from "node:worker_threads";
import { Model } from "../model/model.js";
import { DEFAULT_MODEL } from "../model/modelFolder.js";
import { UserError } from "../text/userError.js";
import { type Decoders, openDecoders, versionWith } from "./decoders.js";
import type { DocumentGraph } from "./documentGraph.js";
import { extractDocument } from "./extractDocument.js";
import type { ExtractorOptions, ModelInfo } from "./extractor.js";
import { OPENING, type WorkerReply, type WorkerRequest } from "./workerMessages.js";

const options = workerData as ExtractorOptions;
const opening = Model.open(options.model ?? DEFAULT_MODEL, options.device ?? "auto").then(
  async (model) => [model, await openDecoders(model.folder, options)] as const,
);

async function answer(
  id: number,
  work: (model: Model, decoders: Decoders) => ModelInfo | Promise<DocumentGraph>,
): Promise<void> {
  let reply: WorkerReply;
  try {
    reply = { id, result: await work(...(await opening)) };
  } catch (error) {
    const { code, message, field } = error as UserError;
    reply = error instanceof UserError ? { id, userError: { code, message, field } } : { id, fault: error };
  }
  parentPort!.postMessage(reply);
}

void answer(OPENING, ({ version, device }, decoders) => ({ version: versionWith(version, decoders), device }));
// Requests take turns at each run of a graph, so a short text does not wait for a long one to end.
parentPort!.on("message", (message: WorkerRequest | "close") => {
  // In a worker this ends only the thread, and between two runs: terminating it during one aborts the process.
  if (message === "close") process.exit();
  void answer(message.id, (model, decoders) => extractDocument(model, message.request, decoders));
});
