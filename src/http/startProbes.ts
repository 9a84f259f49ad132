import { createServer } from "node:http";
import { Keyring } from "../access/keyring.js";
import { drainer } from "./drain.js";
import { DEFAULT_RATE_LIMIT, Gate } from "./gate.js";
import { guardedApp } from "./guardedApp.js";
import { listen } from "./listen.js";
import { siteCheck } from "./sameSiteOnly.js";
import type { ServerOptions } from "./startServer.js";

/** Serves a worker's /health, /ready and /metrics, and nothing else. */
export async function startProbes(options: ServerOptions): Promise<{ origin: string; close: () => Promise<void> }> {
  const { keyring = new Keyring(), checks = {} } = options;
  const app = guardedApp({
    gate: new Gate(keyring, DEFAULT_RATE_LIMIT),
    checkSite: siteCheck([options.host, ...(options.allowedHosts ?? [])]),
    checks,
    notFound: "A worker has only /health, /ready and /metrics.",
  });
  const server = createServer(app);
  const drain = drainer(server);
  const origin = await listen(server, options, keyring);
  return { origin, close: () => drain(1000) };
}
