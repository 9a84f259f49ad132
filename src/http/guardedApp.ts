import express, { type Express, type RequestHandler } from "express";
import type { Keyring } from "../access/keyring.js";
import { registry } from "../observability/metrics.js";
import { type Checks, readiness } from "../observability/readiness.js";
import { UserError } from "../text/userError.js";
import { authenticate, grantOf } from "./authenticate.js";
import type { Gate } from "./gate.js";
import { observeRequests } from "./observeRequests.js";
import { refuse, refuseOnError } from "./refuse.js";
import { sameSiteOnly, type SiteCheck } from "./sameSiteOnly.js";

interface Parts {
  readonly gate: Gate;
  readonly checkSite: SiteCheck;
  readonly checks: Checks;
  /** What loads without a key. It must hold nothing from the store. */
  readonly pages?: RequestHandler;
  readonly routes?: RequestHandler;
  /** What to say of a path that is none of these. */
  readonly notFound: string;
}

/** The order of the guards, and the routes that a server and a worker both have. */
export function guardedApp({ gate, checkSite, checks, pages, routes, notFound }: Parts): Express {
  const ready = readiness({ ...checks, keys: () => keysCheck(gate.keyring) });
  const app = express().disable("x-powered-by").set("env", "production");
  app.use(observeRequests);
  // Probes come under any host name, and learn nothing of the data.
  app.get("/health", (_, response) => response.set("Cache-Control", "no-store").json({ alive: true }));
  app.get("/ready", async (_, response) => {
    const results = await ready();
    const all = Object.values(results).every(Boolean);
    response.set("Cache-Control", "no-store");
    response.status(all ? 200 : 503).json({ ready: all, checks: results });
  });
  app.use(sameSiteOnly(checkSite));
  if (pages) app.use(pages);
  app.use(authenticate(gate));
  app.get("/metrics", async (_, response) => {
    if (grantOf(response).collections) {
      throw new UserError(
        "FORBIDDEN",
        "Metrics cover all collections, so they need a key that is not limited to some.",
      );
    }
    response.type(registry.contentType).send(await registry.metrics());
  });
  if (routes) app.use(routes);
  app.use((_, response) => refuse(response, 404, "NOT_FOUND", `There is nothing here. ${notFound}`));
  return app.use(refuseOnError);
}

function keysCheck(keyring: Keyring): Promise<void> {
  return keyring.available ? Promise.resolve() : Promise.reject(new UserError("KEYS_UNAVAILABLE", ""));
}
