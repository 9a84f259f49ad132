import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { freePort } from "../store/freePort.js";
import { startService } from "../store/startService.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

it.each(["SIGSTOP", "SIGKILL"] as const)("a worker stops cleanly after its Redis has had %s", async (signal) => {
  const port = await freePort();
  const command = ["redis-server", "--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  const redis = await startService(command, /Ready to accept/, {}, "It needs Redis.");
  onTestFinished(() => redis.stop());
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
