import { expect, it, onTestFinished, vi } from "vitest";
import { serverClient } from "../../src/jobs/ingest/serverClient.js";
import { ChangeFeed } from "../../src/knowledge/queries/changeFeed.js";
import { openStore } from "../../src/store/openStore.js";
import { startService } from "../store/startService.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { news } from "./news.js";

it("an accepted job survives kill -9, before it began and in mid-run, and stores each document once", async () => {
  const data = temporaryFolder();
  async function serve(...flags: string[]) {
    const command = [
      process.execPath,
      "bin/throughline.js",
      "serve",
      "--device",
      "cpu",
      "--port",
      "0",
      "--data",
      data,
      ...flags,
    ];
    const server = await startService(command, /\/graphql/, { NEO4J_URI: "", REDIS_URL: "" });
    onTestFinished(() => server.stop());
    return { server, client: serverClient(/http:\S+\/graphql/.exec(server.log())![0], undefined) };
  }
  const first = await serve("--no-worker");
  const { id } = await first.client.submit("default", news(200), "reports");
  await first.server.stop("SIGKILL");

  const store = await openStore(data, {});
  onTestFinished(() => store.close());
  const job = async () => (await store.load("job", [id]))[0];
  const second = await serve();
  await vi.waitUntil(async () => (await job()).created > 0, { timeout: 60_000, interval: 10 });
  await second.server.stop("SIGKILL");
  expect(await job()).toMatchObject({ state: "RUNNING", created: await store.count("document", {}) });

  await serve();
  await vi.waitUntil(async () => (await job()).state !== "RUNNING", { timeout: 60_000 });
  expect(await job()).toMatchObject({ state: "COMPLETED", created: 200, replaced: 0, unchanged: 0, superseded: 0 });
  const { items } = await new ChangeFeed(store).read(undefined, Infinity);
  expect(items.filter(({ id, operation }) => !id.includes(":") && operation === "CREATED")).toHaveLength(200);
});
