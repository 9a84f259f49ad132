import { expect, onTestFinished } from "vitest";
import { StoreQueue } from "../../src/jobs/storeQueue.js";
import { TaskRunner } from "../../src/jobs/taskRunner.js";
import type { TestKnowledge } from "../knowledge/testKnowledge.js";

/** Runs the store's jobs for the rest of the test, which fails where that meets a fault. */
export function working<T extends TestKnowledge>(test: T): T {
  const faults: unknown[] = [];
  const onFault = (fault: unknown) => faults.push(fault);
  const queue = new StoreQueue(test.store, onFault);
  queue.work(new TaskRunner(test.store, test.knowledge.extractor, { onFault }));
  onTestFinished(async () => {
    await queue.close();
    expect(faults).toEqual([]);
  });
  return test;
}
