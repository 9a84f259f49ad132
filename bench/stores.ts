import { openStore } from "../src/store/openStore.js";
import type { Store } from "../src/store/store.js";
import { freePort } from "../test/store/freePort.js";
import { NEO4J_PASSWORD, startNeo4j } from "../test/store/startService.js";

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
  const server = await startNeo4j(folder, port, {
    NEO4J_PAGECACHE: "4g",
    NEO4J_JAVA_OPTS: "-Xmx2g -Xms2g -XX:+UseParallelGC",
  });
  const store = await openStore(folder, { NEO4J_URI: `bolt://127.0.0.1:${port}`, NEO4J_PASSWORD });
  return { store, close: () => store.close().then(() => server.stop("SIGTERM")) };
}
