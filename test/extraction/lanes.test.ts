import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { getPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import type { ExtractorOptions } from "../../src/extraction/extractor.js";
import { inOrder } from "../../src/extraction/inOrder.js";
import { bulkPlan } from "../../src/extraction/lanePlans.js";
import { LanePool } from "../../src/extraction/lanePool.js";
import { openExtractor } from "../../src/extraction/openExtractor.js";
import { DEFAULT_MODEL } from "../../src/model/modelFolder.js";
import { filler } from "./filler.js";

// The real fork, watched so that the tests can find the lanes' processes.
vi.mock("node:child_process", { spy: true });
beforeEach(() => void vi.mocked(fork).mockClear());
const processes = () => vi.mocked(fork).mock.results.map(({ value }) => value as ChildProcess);

const SHORT = { text: "Ingrid Halvorsen runs a shipyard in Bergen. She married Tomas Okafor in June 2019." };
/** Minutes of work, which no test waits for. */
const BOOK = { text: filler(7000) };
const bulk = true;

async function open(options: ExtractorOptions) {
  const extractor = await openExtractor({ device: "cpu", ...options });
  onTestFinished(() => extractor.close());
  return extractor;
}

describe("the extractor's lanes", () => {
  it("give a text the same graph, whichever reads it and whatever else runs", async () => {
    const extractor = await open({ cores: 2 });
    const texts = [filler(20), SHORT.text, filler(3), filler(5)];
    const alone = [];
    for (const text of texts) alone.push(await extractor.extract({ text }));
    expect(processes()).toHaveLength(1);

    const graphs = await Promise.all([...texts, ...texts].map((text) => extractor.extract({ text }, { bulk })));
    expect(graphs).toEqual([...alone, ...alone]);
    expect(processes()).toHaveLength(3);
  });

  it("answer a request while books fill the bulk lanes, and drop the books when they are aborted", async () => {
    const extractor = await open({ cores: 1 });
    const graph = await extractor.extract(SHORT, { bulk });
    const [interactive, background] = processes().map(({ pid }) => getPriority(pid));
    expect(background).toBe(Math.min(19, interactive + 5));

    const stop = new AbortController();
    const books = Promise.allSettled(
      Array.from({ length: extractor.capacity + 1 }, () => extractor.extract(BOOK, { bulk, signal: stop.signal })),
    );
    expect(await Promise.race([extractor.extract(SHORT), books])).toEqual(graph);

    stop.abort("enough");
    for (const book of await books) expect(book).toEqual({ status: "rejected", reason: "enough" });
    // The lane was full, so this is read only because the books have stopped.
    expect(await extractor.extract(SHORT, { bulk })).toEqual(graph);
    await expect(extractor.extract(SHORT, { signal: stop.signal })).rejects.toBe("enough");
  });

  it.each([false, true])("fail the requests of a process that dies, and replace it (bulk: %s)", async (bulk) => {
    const extractor = await open({ cores: 1 });
    const graph = await extractor.extract(SHORT, { bulk });
    const book = extractor.extract(BOOK, { bulk });
    processes().at(-1)!.kill("SIGKILL");
    await expect(book).rejects.toThrow("The process that runs the model stopped (it was killed");
    expect(await extractor.extract(SHORT, { bulk })).toEqual(graph);
  });

  it("outlast the signals that ask a whole group to stop, but not their parent", async () => {
    const extractor = await open({ cores: 1 });
    const [lane] = processes();
    lane.kill("SIGINT");
    lane.kill("SIGTERM");
    expect((await extractor.extract(SHORT)).relations).not.toEqual([]);
    expect(processes()).toEqual([lane]);

    const book = extractor.extract(BOOK).catch((error: Error) => error.message);
    lane.disconnect();
    expect(await book).toContain("stopped (exit code 0)");
  });

  it("reject what is under way or waiting when they are closed, and leave no process", async () => {
    const extractor = await open({ cores: 1 });
    const results = Promise.allSettled([extractor.extract(BOOK), extractor.extract(BOOK, { bulk })]);
    await extractor.close();
    const closed = { reason: { message: "The extractor is closed." } };
    expect(await results).toMatchObject([closed, closed]);
    expect(processes().map(({ signalCode }) => signalCode)).toEqual(["SIGKILL", "SIGKILL"]);
    await expect(extractor.extract(SHORT)).rejects.toThrow("closed");
  });

  it("refuse to mix in a model that was replaced after the start", async () => {
    const model = mkdtempSync(join(tmpdir(), "throughline-model-"));
    onTestFinished(() => rmSync(model, { recursive: true }));
    cpSync(DEFAULT_MODEL, model, { recursive: true });
    const extractor = await open({ model, cores: 1 });
    appendFileSync(join(model, "joint.json"), "\n");
    await expect(extractor.extract(SHORT, { bulk })).rejects.toThrow("files have changed since this process started");
  });

  it("go on with fewer where one cannot start, stop when idle, and start again", async () => {
    const pool = new LanePool({ device: "cpu" }, { lanes: 2, threads: 1, depth: 1, niceness: 0, idleMs: 50 });
    onTestFinished(() => pool.close());
    const reading = Promise.all([pool.extract(SHORT, undefined), pool.extract(SHORT, undefined)]);
    processes()[1].kill("SIGKILL");
    const [graph, other] = await reading;
    expect(other).toEqual(graph);
    expect(processes()).toHaveLength(2);

    await once(processes()[0], "exit");
    expect(await pool.extract(SHORT, undefined)).toEqual(graph);
  });
});

describe("the plan for bulk lanes", () => {
  it.each([
    { device: "cpu", cores: 2, gigabytes: 8, lanes: 2, threads: 1 },
    { device: "cpu", cores: 8, gigabytes: 1, lanes: 1, threads: 8 },
    { device: "cpu", cores: 16, gigabytes: 5, lanes: 4, threads: 4 },
    { device: "cpu", cores: 128, gigabytes: 512, lanes: 32, threads: 4 },
    { device: "cuda", cores: 16, gigabytes: 128, lanes: 8, threads: 1 },
    { device: "cuda", cores: 1, gigabytes: 2, lanes: 1, threads: 1 },
  ] as const)("fits $device with $cores cores and $gigabytes GB", ({ device, cores, gigabytes, lanes, threads }) => {
    expect(bulkPlan(device, cores, gigabytes * 1e9)).toMatchObject({ lanes, threads });
  });
});

describe("inOrder", () => {
  it("keeps the order, and goes on past a slow item without exceeding its width", async () => {
    const items = Array.from({ length: 12 }, (_, k) => k);
    const { promise: lastIsDone, resolve } = withResolvers();
    let [running, most] = [0, 0];
    const results = [];
    for await (const result of inOrder(items, 3, async (item) => {
      most = Math.max(most, ++running);
      await (item === 0 ? lastIsDone : setTimeout(1));
      if (item === 11) resolve();
      running--;
      return item;
    })) {
      results.push(result);
    }
    expect(results).toEqual(items);
    expect(most).toBe(3);
  });
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}
