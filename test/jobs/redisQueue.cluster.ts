import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { Jobs } from "../../src/jobs/jobs.js";
import { RedisQueue } from "../../src/jobs/redisQueue.js";
import { TaskRunner } from "../../src/jobs/taskRunner.js";
import { dropPack } from "../../src/knowledge/packs/changePacks.js";
import { sqliteStore } from "../exports/dump/dumps.js";
import { packProcess, textOf } from "../packs/packProcess.js";
import { recalls } from "../packs/recalls.js";
import { freePort } from "../store/freePort.js";
import { startService } from "../store/startService.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

async function startRedis() {
  const port = await freePort();
  const command = ["redis-server", "--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  const redis = await startService(command, /Ready to accept/, {}, "It needs Redis.");
  onTestFinished(() => redis.stop());
  return { port, redis };
}

it.each(["SIGSTOP", "SIGKILL"] as const)("a worker stops cleanly after its Redis has had %s", async (signal) => {
  const { port, redis } = await startRedis();
  const flags = ["--device", "cpu", "--data", temporaryFolder(), "--shutdown-timeout", "5"];
  const worker = spawn(process.execPath, ["bin/throughline.js", "worker", ...flags], {
    env: { ...process.env, NEO4J_URI: "", REDIS_URL: `redis://127.0.0.1:${port}` },
  });
  onTestFinished(() => void worker.kill("SIGKILL"));
  await once(worker.stdout, "data");
  void redis.stop(signal);
  worker.kill("SIGTERM");
  expect(await once(worker, "exit")).toEqual([0, null]);
});

it("a worker leaves tasks alone for as long as it lacks a pack of the store", async () => {
  const { port } = await startRedis();
  const store = await sqliteStore();
  const { extractor } = await packProcess(store, "news");
  const faults: unknown[] = [];
  const onFault = (fault: unknown) => faults.push(fault);
  const queue = await RedisQueue.open(store, `redis://127.0.0.1:${port}`, onFault);
  onTestFinished(() => queue.close());
  queue.work(new TaskRunner(store, extractor, { onFault }));

  await packProcess(store, "news", recalls());
  await expect.poll(() => faults, { timeout: 20_000 }).toMatchObject([{ code: "PACK_MISMATCH" }]);
  const { id } = await new Jobs(store, { onQueued: () => queue.wake() }).submit("news", [{ text: textOf("first") }]);
  await setTimeout(3000);
  expect(await store.load("job", [id])).toMatchObject([{ state: "QUEUED" }]);
  await dropPack(store, "recalls");
  await expect.poll(() => store.load("job", [id]), { timeout: 20_000 }).toMatchObject([{ state: "COMPLETED" }]);
});
