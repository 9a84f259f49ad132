import { createServer } from "node:http";
import { type Response, Router } from "express";
import { Keyring } from "../access/keyring.js";
import { createApolloServer } from "../graphql/createApolloServer.js";
import type { JobSettings } from "../jobs/jobs.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import type { Checks } from "../observability/readiness.js";
import type { Store } from "../store/store.js";
import { grantOf, writersOnly } from "./authenticate.js";
import { drainer } from "./drain.js";
import { DEFAULT_RATE_LIMIT, Gate } from "./gate.js";
import { graphiql } from "./graphiql.js";
import { graphqlHandlers, vetOperations } from "./graphqlHandlers.js";
import { guardedApp } from "./guardedApp.js";
import { listen, type ListenOptions } from "./listen.js";
import { odataHandler } from "./odata.js";
import { rdfRoutes } from "./rdf.js";
import { siteCheck } from "./sameSiteOnly.js";
import { serveSubscriptions } from "./subscriptions.js";
import { tablesHandler } from "./tables.js";
import { upload } from "./upload.js";
import { type View, viewsOf } from "./views.js";
import { workbench } from "./workbench.js";

/** Longer than the minute for which proxies keep an idle connection, so that they never reuse one as it closes. */
const KEEP_ALIVE_MS = 65_000;

export interface ServerOptions extends ListenOptions {
  /** Names to answer to, besides `host`, localhost and IP addresses. */
  readonly allowedHosts?: readonly string[] | undefined;
  readonly jobs?: JobSettings | undefined;
  readonly keyring?: Keyring | undefined;
  /** Requests a minute for each caller; 0 is no limit. */
  readonly rateLimit?: number | undefined;
  /** What /ready checks. */
  readonly checks?: Checks | undefined;
  /** How long `close` waits for the requests in progress. */
  readonly graceMs?: number | undefined;
}

export interface RunningServer {
  readonly url: string;
  readonly close: () => Promise<void>;
}

export async function startServer(knowledge: KnowledgeBase, options: ServerOptions): Promise<RunningServer> {
  const { keyring = new Keyring(), rateLimit = DEFAULT_RATE_LIMIT, checks = {}, graceMs = 10_000 } = options;
  const gate = new Gate(keyring, rateLimit);
  const checkSite = siteCheck([options.host, ...(options.allowedHosts ?? [])]);
  const viewFor = viewsOf(knowledge, options.jobs);
  const viewOf = (response: Response): View => viewFor(grantOf(response));
  const apollo = createApolloServer([vetOperations]);
  await apollo.start();

  const pages = Router();
  pages.use(workbench());
  pages.get("/graphql", graphiql);

  // These must reach the store only through `viewOf`.
  const routes = Router();
  routes.all("/graphql", graphqlHandlers(apollo, viewOf));
  routes.post(
    "/upload",
    writersOnly,
    upload((response) => viewOf(response).jobs),
  );
  const storeOf = (response: Response): Store => viewOf(response).knowledge.store;
  routes.use(rdfRoutes(storeOf));
  routes.use("/tables", tablesHandler(storeOf, knowledge.model.version));
  routes.use("/odata", odataHandler(storeOf));

  const app = guardedApp({ gate, checkSite, checks, pages, routes, notFound: "The API is at /graphql." });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app);
  const drain = drainer(server);
  const stopSubscriptions = serveSubscriptions(server, { gate, checkSite, viewFor });
  const origin = await listen(server, options, keyring);
  let closing: Promise<void> | undefined;
  return {
    url: `${origin}/graphql`,
    close: () => (closing ??= Promise.all([drain(graceMs), stopSubscriptions()]).then(() => apollo.stop())),
  };
}
