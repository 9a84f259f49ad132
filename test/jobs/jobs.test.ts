import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { Extractor } from "../../src/extraction/extractor.js";
import { followJob } from "../../src/jobs/followJob.js";
import { Jobs } from "../../src/jobs/jobs.js";
import { StoreQueue } from "../../src/jobs/storeQueue.js";
import { TaskRunner } from "../../src/jobs/taskRunner.js";
import type { JobRecord } from "../../src/store/jobRecords.js";
import { UserError } from "../../src/text/userError.js";
import { everything } from "../knowledge/testCollection.js";
import { LIND, testKnowledge } from "../knowledge/testKnowledge.js";

import { disposable } from "../store/testStore.js";

const notes = (count: number) =>
  Array.from({ length: count }, (_, k) => ({ externalId: `n${k}`, text: `Elco opened ${k} shops.` }));
const unstopped = { leased: false, signal: new AbortController().signal };

async function testJobs(maxQueued?: number) {
  const test = await testKnowledge();
  const { store, knowledge, collection } = test;
  const faults: unknown[] = [];
  const runner = (extract = knowledge.extractor.extract) =>
    new TaskRunner(store, { ...knowledge.extractor, extract } as Extractor, { onFault: (fault) => faults.push(fault) });
  const tasksOf = async ({ id }: JobRecord) => (await store.find("task", { jobId: id })).map(({ id }) => id);
  const now = async ({ id }: JobRecord) => (await store.load("job", [id]))[0];
  return {
    ...{ ...test, faults, runner, tasksOf, now },
    jobs: new Jobs(store, { maxQueued }),
    texts: async () =>
      (await store.loadTexts((await store.find("document", { collection })).map(({ id }) => id)))
        .map(({ text }) => text)
        .sort(),
    async run(job: JobRecord, by = runner()) {
      for (const id of await tasksOf(job)) await by.run(id, unstopped);
      return now(job);
    },
  };
}

describe("a job", () => {
  it.runIf(disposable)(
    "stores what it can, says why the rest failed, and leaves nothing once it is deleted",
    async () => {
      const { jobs, collection, store, runner, faults, archive, size, readings } = await testJobs();
      const queue = new StoreQueue(store, (fault) => faults.push(fault));
      onTestFinished(() => queue.close());
      const job = await jobs.submit(collection, [
        { text: LIND },
        { text: " ", externalId: "blank" },
        ...notes(40).map((note) => ({ ...note, lazy: true })),
      ]);
      expect(job).toMatchObject({ state: "QUEUED", total: 42, failed: 1 });
      queue.work(runner());
      let last = job;
      for await (last of followJob(store, job));

      expect([last, faults, readings]).toMatchObject([{ state: "FAILED", created: 41, failed: 1 }, [], [LIND]]);
      expect(await everything(store, "failure", { jobId: job.id })).toMatchObject([
        { index: 1, externalId: "blank", code: "EMPTY_TEXT", retryable: false },
      ]);
      expect(await store.count("fact", { collection, type: "founding" })).toBe(1);
      await expect(jobs.retry(job.id)).rejects.toThrow("mend those documents");
      await jobs.delete(job.id);
      for (const { id } of await store.find("document", { collection })) await archive.delete(id);
      expect(await size()).toBe(0);
    },
  );

  it("reads only what is new or changed", async () => {
    const { jobs, collection, run, readings } = await testJobs();
    const [a, b, c] = notes(3);
    await run(await jobs.submit(collection, [a, b, c]));
    expect(await jobs.submit(collection, [a, b])).toMatchObject({ state: "COMPLETED", unchanged: 2 });
    const again = await run(await jobs.submit(collection, [a, { ...b, title: "B" }, { ...c, text: LIND }]));
    expect([again, readings.slice(3)]).toMatchObject([
      { state: "COMPLETED", unchanged: 1, updated: 1, replaced: 1 },
      [LIND],
    ]);
  });

  it("stores each document once, however many run its task at once", async () => {
    const { jobs, collection, runner, tasksOf, now, knowledge } = await testJobs();
    const start = await knowledge.feed.end();
    const job = await jobs.submit(collection, notes(3));
    const [task] = await tasksOf(job);
    await Promise.all([1, 2, 3].map(() => runner().run(task, unstopped)));
    expect(await now(job)).toMatchObject({ state: "COMPLETED", created: 3, superseded: 0 });
    const { items } = await knowledge.feed.read(start, 100, collection);
    expect(items.filter(({ id }) => !id.includes(":")).map(({ operation }) => operation)).toEqual([
      "CREATED",
      "CREATED",
      "CREATED",
    ]);
  });

  it("never overwrites what was sent or deleted after it", async () => {
    const { jobs, collection, run, knowledge, texts } = await testJobs();
    const version = (externalId: string, text: string) => ({
      collection,
      externalId,
      text: `${externalId} is ${text}.`,
    });
    const { id } = await knowledge.ingest(version("d", "stored"));
    await knowledge.ingest(version("e", "stored"));
    const slow = await jobs.submit(collection, [
      ...[..."abcde"].map((name) => version(name, "old")),
      version("c", "new"),
    ]);
    await run(await jobs.submit(collection, [version("a", "new")]));
    await knowledge.ingest(version("b", "new"));
    await knowledge.delete(id);
    await knowledge.ingest(version("e", "stored"));
    expect(await run(slow)).toMatchObject({ state: "COMPLETED", created: 1, superseded: 5 });
    expect(await texts()).toEqual(["a is new.", "b is new.", "c is new.", "e is stored."]);
  });

  it("is stored although a later job with the same documents is cancelled, and is not read twice", async () => {
    const { jobs, collection, run, texts, readings } = await testJobs();
    const [first, second, third] = [
      await jobs.submit(collection, notes(2)),
      await jobs.submit(collection, notes(2)),
      await jobs.submit(collection, notes(2)),
    ];
    for (const { id } of [second, third]) await jobs.cancel(id);
    await jobs.delete(third.id);
    expect(await run(first)).toMatchObject({ state: "COMPLETED", created: 2 });
    expect(await run(await jobs.retry(second.id))).toMatchObject({ state: "COMPLETED", unchanged: 2 });
    expect([(await texts()).length, readings.length]).toEqual([2, 2]);
  });

  it("wins over an earlier one that is stored while it is being read", async () => {
    const { jobs, collection, run, texts, afterNextReading } = await testJobs();
    const [note, other] = notes(2);
    await run(await jobs.submit(collection, [note]));
    const earlier = await jobs.submit(collection, [{ ...note, text: other.text, lazy: true }]);
    const later = await jobs.submit(collection, [{ ...note, title: "As it was" }]);
    afterNextReading(() => run(earlier));
    expect([await run(later), await texts()]).toMatchObject([{ state: "COMPLETED", replaced: 1 }, [note.text]]);
  });

  it("stores nothing more once it is cancelled, and the rest when it is retried", async () => {
    const { jobs, collection, run, texts, afterNextReading } = await testJobs();
    const job = await jobs.submit(collection, notes(3));
    await expect(jobs.delete(job.id)).rejects.toMatchObject({ code: "WRONG_STATE" });
    afterNextReading(() => jobs.cancel(job.id));
    expect([await run(job), await texts()]).toMatchObject([{ state: "CANCELLED", created: 0 }, []]);
    expect(await jobs.retry(job.id)).toMatchObject({ state: "QUEUED", finishedAt: null });
    expect(await run(job)).toMatchObject({ state: "COMPLETED", created: 3 });
    await expect(jobs.cancel(job.id)).rejects.toThrow("has ended already");
  });

  it("keeps a document on which the model failed, for a retry, and its fault out of the error", async () => {
    const { jobs, collection, run, runner, knowledge, store, faults } = await testJobs();
    const job = await jobs.submit(collection, notes(3));
    const fault = new Error("at /secret/path");
    const flaky = runner((request) =>
      request.text.includes("1") ? Promise.reject(fault) : knowledge.extractor.extract(request),
    );
    expect([await run(job, flaky), faults]).toMatchObject([{ state: "FAILED", created: 2, failed: 1 }, [fault]]);
    expect(await everything(store, "failure", { jobId: job.id })).toMatchObject([
      { index: 1, retryable: true, message: expect.not.stringContaining("secret") },
    ]);
    await jobs.retry(job.id);
    expect(await run(job)).toMatchObject({ state: "COMPLETED", created: 3, failed: 0 });
    expect(await store.count("failure", { jobId: job.id })).toBe(0);
  });

  it("waits for a store that is down, and does not read again", async () => {
    const { jobs, collection, run, store, afterNextReading, readings } = await testJobs();
    const down = new UserError("STORE_UNAVAILABLE", "Down.");
    afterNextReading(async () => vi.spyOn(store, "write").mockRejectedValueOnce(down).mockRejectedValueOnce(down));
    expect([await run(await jobs.submit(collection, notes(1))), readings.length]).toMatchObject([
      { state: "COMPLETED", created: 1 },
      1,
    ]);
  });

  it.runIf(disposable)("cannot overfill the queue by coming at the same time as others", async () => {
    const { jobs, collection } = await testJobs(3);
    const results = await Promise.allSettled([1, 2, 3].map(() => jobs.submit(collection, notes(2))));
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected", "rejected"]);
  });

  it.runIf(disposable)("is refused where the queue has no room", async () => {
    const { jobs, collection, run } = await testJobs(3);
    const first = await jobs.submit(collection, notes(2));
    await expect(jobs.submit(collection, notes(2))).rejects.toMatchObject({ code: "QUEUE_FULL" });
    await expect(jobs.submit(collection, [])).rejects.toMatchObject({ code: "INVALID_INPUT" });
    await run(first);
    expect(await jobs.submit(collection, notes(3))).toMatchObject({ state: "QUEUED" });
  });
});
