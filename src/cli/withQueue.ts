import { openQueue, type Queue } from "../jobs/queue.js";
import { type RunnerEvents, TaskRunner } from "../jobs/taskRunner.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { UserError } from "../text/userError.js";

interface QueueOptions {
  readonly worker: boolean;
  readonly graceMs?: number;
  readonly events?: RunnerEvents;
}

const onFault = (error: unknown): void => console.error(error instanceof UserError ? error.message : error);

/** Opens the queue, and with `worker` runs its tasks in this process until `work` ends or calls `drain`. */
export async function withQueue(
  knowledge: KnowledgeBase,
  { worker, graceMs = 10_000, events = { onFault } }: QueueOptions,
  work: (queue: Queue, drain: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const queue = await openQueue(knowledge.store, process.env, events.onFault);
  let closing: Promise<void> | undefined;
  const drain = (): Promise<void> => (closing ??= queue.close(graceMs));
  try {
    if (worker) queue.work(new TaskRunner(knowledge.store, knowledge.extractor, events));
    await work(queue, drain);
  } finally {
    await drain();
  }
}
