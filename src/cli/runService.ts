import { collectDefaultMetrics } from "prom-client";
import { Keyring } from "../access/keyring.js";
import type { ServerOptions } from "../http/startServer.js";
import { Jobs } from "../jobs/jobs.js";
import type { Queue } from "../jobs/queue.js";
import type { Counts } from "../jobs/task.js";
import { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { isPackMismatch, mustSharePacks } from "../knowledge/packs/packMismatch.js";
import { log } from "../observability/log.js";
import { measuredExtractor } from "../observability/measuredExtractor.js";
import { metrics, registry, watchBacklog } from "../observability/metrics.js";
import { modelCheck } from "../observability/readiness.js";
import { UserError } from "../text/userError.js";
import { keySourcesOf } from "./keyOptions.js";
import { withKnowledge } from "./knowledgeOptions.js";
import type { ServiceOptions } from "./serviceOptions.js";
import { stopSignal } from "./stopSignal.js";
import { withQueue } from "./withQueue.js";

/** For the model and the store to close, once the work has had its time. */
const CLOSING_MS = 5000;
const LAST_LINES_MS = 1000;

export interface Service {
  readonly knowledge: KnowledgeBase;
  readonly queue: Queue;
  readonly server: Omit<ServerOptions, "port">;
}

/** What `serve` and `worker` share: keys, logs, metrics, readiness and a shutdown that drains. */
export async function runService(
  options: ServiceOptions & { readonly worker: boolean; readonly onlyWorks?: boolean },
  start: (service: Service) => Promise<{ readonly greeting: string; readonly close: () => Promise<void> }>,
): Promise<void> {
  const { host, allowHost: allowedHosts, allowAnonymous, worker } = options;
  const graceMs = 1000 * options.shutdownTimeout;
  log.level = options.logLevel;
  // Node would print the error's message.
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "crashed");
    process.exit(1);
  });
  collectDefaultMetrics({ register: registry });
  const keyring = await Keyring.open(keySourcesOf(options));

  await withKnowledge(options, async ({ store, extractor }) => {
    await mustSharePacks(store, extractor.info).catch((error: unknown) => {
      // A server can still answer, export, correct and delete.
      if (options.onlyWorks || !isPackMismatch(error)) throw error;
      log.warn(error.message);
    });
    const knowledge = new KnowledgeBase(store, measuredExtractor(extractor));
    watchBacklog(() => new Jobs(store).backlog());
    return withQueue(knowledge, { worker, graceMs, events: { onFault, onFinished } }, async (queue, drainQueue) => {
      const checks = { store: () => store.feedLength(), model: modelCheck(extractor), queue: () => queue.check() };
      const server = { host, allowedHosts, allowAnonymous, keyring, checks, graceMs };
      const { greeting, close } = await start({ knowledge, queue, server });
      const stopped = stopSignal();
      console.log(greeting);
      await stopped;
      log.info("draining");
      setTimeout(() => {
        log.error("work outlasted the shutdown timeout");
        process.exit(1);
      }, graceMs + CLOSING_MS).unref();
      await Promise.all([close(), drainQueue()]);
    });
  }).finally(() => keyring.close());
  log.info("stopped");
  // Lines that nobody reads would keep the process alive.
  setTimeout(() => process.exit(), LAST_LINES_MS).unref();
}

function onFault(err: unknown): void {
  metrics.jobFaults.inc();
  log[err instanceof UserError ? "warn" : "error"]({ err }, "fault in a job's task");
}

function onFinished(counts: Counts): void {
  for (const [outcome, count] of Object.entries(counts)) metrics.jobDocuments.inc({ outcome }, count);
  log.info(counts, "task finished");
}
