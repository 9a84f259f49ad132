import "../model/noTelemetry.js";
import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { checkText } from "../text/checkText.js";
import { UserError } from "../text/userError.js";
import type { DocumentGraph } from "./documentGraph.js";
import type { Extractor, ExtractorOptions, ModelInfo } from "./extractor.js";
import { OPENING, type WorkerReply, type WorkerRequest } from "./workerMessages.js";

/** Loads a model in a worker thread, since running it blocks the thread that calls it. */
export async function openExtractor(options: ExtractorOptions = {}): Promise<Extractor> {
  const worker = new Worker(createRequire(import.meta.url).resolve("#extraction-worker"), {
    workerData: options,
  });
  const waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: unknown) => void }>();
  let lastId = OPENING;
  let stopped: Error | undefined;

  const replyTo = <T>(id: number): Promise<T> =>
    new Promise((resolve, reject) => waiting.set(id, { resolve: resolve as (result: unknown) => void, reject }));
  worker.on("message", (reply: WorkerReply) => {
    const { resolve, reject } = waiting.get(reply.id)!;
    waiting.delete(reply.id);
    if ("result" in reply) resolve(reply.result);
    else if ("fault" in reply) reject(reply.fault);
    else reject(new UserError(reply.userError.code, reply.userError.message, reply.userError.field));
  });
  worker.on("error", (error: Error) => (stopped = error));
  worker.on("exit", () => {
    stopped ??= new Error("The extractor is closed.");
    for (const { reject } of waiting.values()) reject(stopped);
    waiting.clear();
  });

  const close = async (): Promise<void> => {
    if (stopped) return;
    worker.postMessage("close");
    await once(worker, "exit");
  };
  const info = await replyTo<ModelInfo>(OPENING).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    info,
    capacity: 2,
    close,
    async extract({ text, date, wikidata }, { signal } = {}) {
      signal?.throwIfAborted();
      checkText(text);
      if (stopped) throw stopped;
      worker.postMessage({ id: ++lastId, request: { text, date, wikidata } } satisfies WorkerRequest);
      return replyTo<DocumentGraph>(lastId).finally(() => signal?.throwIfAborted());
    },
  };
}
