import { spawn } from "node:child_process";
import { once } from "node:events";
import { openStore } from "../src/store/openStore.js";
import type { Store } from "../src/store/store.js";
import { freePort } from "../test/store/freePort.js";

export const STORES = ["sqlite", "neo4j"] as const;

export interface BenchStore {
  readonly store: Store;
  close(): Promise<void>;
}

/** A store that keeps its data in `folder`. Neo4j is started for it, with a server's settings rather than a test's. */
export async function benchStore(kind: (typeof STORES)[number], folder: string): Promise<BenchStore> {
  if (kind === "sqlite") {
    const store = await openStore(folder, {});
    return { store, close: () => store.close() };
  }
  const port = await freePort();
  const settings = { NEO4J_URI: `bolt://127.0.0.1:${port}`, NEO4J_PASSWORD: "throughline" };
  const server = spawn("bash", ["scripts/neo4j/start", folder, String(port)], {
    env: { ...process.env, ...settings, NEO4J_PAGECACHE: "4g", NEO4J_JAVA_OPTS: "-Xmx2g -Xms2g -XX:+UseParallelGC" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => server.kill());
  const exited = once(server, "exit");
  await Promise.race([
    new Promise((resolve) => server.stdout.on("data", (chunk) => String(chunk).includes("Started.") && resolve(null))),
    exited.then(() => Promise.reject(new Error("Neo4j did not start."))),
  ]);
  const store = await openStore(folder, settings);
  return {
    store,
    close: () =>
      store
        .close()
        .then(() => void server.kill())
        .then(() => exited)
        .then(() => {}),
  };
}
