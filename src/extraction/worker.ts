// The program of a lane's process.
import { type Graphs, Model } from "../model/model.js";
import { DEFAULT_MODEL } from "../model/modelFolder.js";
import { UserError } from "../text/userError.js";
import { type Decoders, openDecoders, versionWith } from "./decoders.js";
import type { DocumentGraph } from "./documentGraph.js";
import { extractDocument } from "./extractDocument.js";
import type { ModelInfo } from "./extractor.js";
import { OPENING, type WorkerOptions, type WorkerReply, type WorkerRequest } from "./workerMessages.js";

// Ctrl-C and service managers signal a whole group of processes. The parent may want to finish its work first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());

const options = JSON.parse(process.argv[2]!) as WorkerOptions;
const opening = Model.open(options.model ?? DEFAULT_MODEL, options.device ?? "auto", options).then(
  async (model) => [model, await openDecoders(model.folder, options, options.threads)] as const,
);
const wanted = new Set<number>();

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
  wanted.delete(id);
  process.send!(reply, undefined, {}, (parentIsGone) => parentIsGone && process.exit());
}

/** The model as one request sees it: once the request is aborted, its next run of a graph fails. */
function whileWanted(model: Model, id: number): Graphs {
  const { version, tokenizer, labels, windowsAtOnce } = model;
  const unlessAborted = <T>(run: () => Promise<T>): Promise<T> =>
    wanted.has(id) ? run() : Promise.reject(new Error("The request was aborted."));
  return {
    version,
    tokenizer,
    labels,
    windowsAtOnce,
    encode: (ids, shapes) => unlessAborted(() => model.encode(ids, shapes)),
    spot: (scheme, window) => unlessAborted(() => model.spot(scheme, window)),
    link: (scheme, input) => unlessAborted(() => model.link(scheme, input)),
  };
}

void answer(OPENING, ({ version, device }, decoders) => ({
  version: versionWith(version, decoders),
  device,
  packs: decoders.ontology?.packs,
}));
// Requests take turns at each run of a graph, so a short text does not wait for a long one to end.
process.on("message", (message: WorkerRequest) => {
  const { id } = message;
  if ("abort" in message) return void wanted.delete(id);
  wanted.add(id);
  void answer(id, (model, decoders) => extractDocument(whileWanted(model, id), message.request, decoders));
});
