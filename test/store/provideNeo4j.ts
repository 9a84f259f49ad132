import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { type Neo4jSettings, neo4jSettings } from "../../src/store/neo4j/neo4jSettings.js";
import { freePort } from "./freePort.js";
import { NEO4J_PASSWORD as password, startNeo4j } from "./startService.js";

declare module "vitest" {
  interface ProvidedContext {
    /** Absent when the tests run on SQLite. `disposable`: started for this run, so tests may do anything to it. */
    neo4j?: Neo4jSettings & { readonly disposable: boolean };
  }
}

export default async function provideNeo4j(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const given = neo4jSettings(process.env);
  if (given) {
    project.provide("neo4j", { ...given, disposable: false });
    return;
  }

  const folder = mkdtempSync(join(tmpdir(), "throughline-neo4j-"));
  const port = await freePort();
  const server = await startNeo4j(folder, port);
  project.provide("neo4j", { uri: `bolt://127.0.0.1:${port}`, username: "neo4j", password, disposable: true });

  return async () => {
    // Its data is thrown away, and a clean stop takes ten seconds.
    await server.stop("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  };
}
