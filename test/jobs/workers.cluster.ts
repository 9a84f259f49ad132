import { expect, it, onTestFinished, vi } from "vitest";
import { openExtractor } from "../../src/extraction/openExtractor.js";
import { serverClient } from "../../src/jobs/ingest/serverClient.js";
import { doneOf } from "../../src/jobs/task.js";
import { KnowledgeBase } from "../../src/knowledge/knowledgeBase.js";
import { ChangeFeed } from "../../src/knowledge/queries/changeFeed.js";
import { openStore } from "../../src/store/openStore.js";
import type { Store } from "../../src/store/store.js";
import { everything } from "../knowledge/testCollection.js";
import { freePort } from "../store/freePort.js";
import { NEO4J_PASSWORD, type Service, startNeo4j, startService } from "../store/startService.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { news } from "./news.js";

const REPORTS = news(640);
const KINDS = ["document", "event", "relation", "entity", "fact", "eventGroup"] as const;

const contents = (store: Store) => Promise.all(KINDS.map((kind) => everything(store, kind, {})));

async function undisturbed() {
  const [store, extractor] = [await openStore(temporaryFolder(), {}), await openExtractor({ device: "cpu" })];
  const knowledge = new KnowledgeBase(store, extractor);
  for (const report of REPORTS) await knowledge.ingest(report);
  return contents(store).finally(() => Promise.all([store.close(), extractor.close()]));
}

it("three workers store what an undisturbed run does, though one is killed and Redis and Neo4j restart", async () => {
  const [folder, boltPort, redisPort] = [temporaryFolder(), await freePort(), await freePort()];
  const env = {
    NEO4J_URI: `bolt://127.0.0.1:${boltPort}`,
    NEO4J_PASSWORD,
    REDIS_URL: `redis://127.0.0.1:${redisPort}`,
  };
  const owned = async <T extends Service>(starting: Promise<T>) => {
    const service = await starting;
    onTestFinished(() => service.stop());
    return service;
  };
  // Without persistence, Redis comes back empty.
  const startRedis = () =>
    owned(
      startService(
        ["redis-server", "--bind", "127.0.0.1", "--port", String(redisPort), "--save", ""],
        /Ready to accept/,
        {},
        "It needs Redis.",
      ),
    );
  const throughline = (ready: RegExp, ...args: string[]) =>
    owned(
      startService([process.execPath, "bin/throughline.js", ...args, "--device", "cpu", "--port", "0"], ready, env),
    );

  const [redis, neo4j, expected] = await Promise.all([
    startRedis(),
    owned(startNeo4j(folder, boltPort)),
    undisturbed(),
  ]);
  const [server, ...workers] = await Promise.all([
    throughline(/\/graphql/, "serve", "--no-worker"),
    ...[1, 2, 3].map(() => throughline(/is working/, "worker")),
  ]);
  const client = serverClient(/http:\S+\/graphql/.exec(server.log())![0], undefined);
  const { id } = await client.submit("default", REPORTS, "reports");
  const status = async () => (await client.statuses([id]))[0]!;
  const afterMore = async (): Promise<void> => {
    const done = doneOf(await status());
    await vi.waitUntil(async () => doneOf(await status()) > done, { timeout: 180_000, interval: 100 });
    expect(await status()).toMatchObject({ state: "RUNNING" });
  };

  await afterMore();
  await workers[0].stop("SIGKILL");
  await afterMore();
  await neo4j.stop("SIGKILL");
  await owned(startNeo4j(folder, boltPort));
  await afterMore();
  await redis.stop("SIGKILL");
  await startRedis();
  await vi.waitUntil(async () => (await status()).state !== "RUNNING", { timeout: 300_000, interval: 500 });

  expect(await status()).toMatchObject({ state: "COMPLETED", created: REPORTS.length });
  const store = await openStore(folder, env);
  onTestFinished(() => store.close());
  expect(await contents(store)).toEqual(expected);
  const { items } = await new ChangeFeed(store).read(undefined, Infinity);
  expect(items.filter(({ id, operation }) => !id.includes(":") && operation === "CREATED")).toHaveLength(
    REPORTS.length,
  );
  expect(await store.count("task", {})).toBe(0);
  await Promise.all([server, workers[1], workers[2]].map((process) => process.stop("SIGTERM")));
});
