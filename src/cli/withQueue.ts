import { openQueue, type Queue } from "../jobs/queue.js";
import { TaskRunner } from "../jobs/taskRunner.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { UserError } from "../text/userError.js";

const GRACE_MS = 10_000;

/** Opens the queue, and with `worker` runs its tasks in this process for as long as `work` lasts. */
export async function withQueue(
  knowledge: KnowledgeBase,
  { worker }: { readonly worker: boolean },
  work: (queue: Queue) => Promise<void>,
): Promise<void> {
  const onFault = (error: unknown): void => console.error(error instanceof UserError ? error.message : error);
  const queue = await openQueue(knowledge.store, process.env, onFault);
  try {
    if (worker) queue.work(new TaskRunner(knowledge.store, knowledge.extractor, { onFault }));
    await work(queue);
  } finally {
    await queue.close(GRACE_MS);
  }
}
