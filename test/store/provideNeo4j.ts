import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { type Neo4jSettings, neo4jSettings } from "../../src/store/neo4j/neo4jSettings.js";
import { freePort } from "./freePort.js";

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
  const password = "throughline";
  const server = spawn("bash", ["scripts/neo4j/start", folder, String(port)], {
    env: { ...process.env, NEO4J_PASSWORD: password },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit").finally(() => rmSync(folder, { recursive: true, force: true }));
  process.once("exit", () => server.kill("SIGKILL"));

  let log = "";
  await new Promise<void>((resolve, reject) => {
    server.stdout.on("data", (chunk) => (log += String(chunk)).includes("Started.") && resolve());
    const remedy = "It needs Java 17 and Maven; or set NEO4J_URI to use a running one.";
    exited.then(() => reject(new Error(`${log}\nNeo4j did not start. ${remedy}`)), reject);
  });
  project.provide("neo4j", { uri: `bolt://127.0.0.1:${port}`, username: "neo4j", password, disposable: true });

  return async () => {
    // Its data is thrown away, and a clean stop takes ten seconds.
    server.kill("SIGKILL");
    await exited;
  };
}
