import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { ApolloServerPluginDrainHttpServer } from "@apollo/server/plugin/drainHttpServer";
import { expressMiddleware } from "@as-integrations/express5";
import express from "express";
import { Context } from "../graphql/context.js";
import { createApolloServer } from "../graphql/createApolloServer.js";
import { Jobs, type JobSettings } from "../jobs/jobs.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { UserError } from "../text/userError.js";
import { graphiql } from "./graphiql.js";
import { jsonBody } from "./jsonBody.js";
import { refuse } from "./refuse.js";
import { sameSiteOnly, siteCheck } from "./sameSiteOnly.js";
import { serveSubscriptions } from "./subscriptions.js";

export interface ServerOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Names to answer to, besides `host`, localhost and IP addresses. */
  readonly allowedHosts?: readonly string[] | undefined;
  readonly jobs?: JobSettings | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** Whether only this machine can reach it. */
  readonly loopback: boolean;
  /** Gives the requests in progress ten seconds to finish. */
  close(): Promise<void>;
}

export async function startServer(knowledge: KnowledgeBase, options: ServerOptions): Promise<RunningServer> {
  // In production mode, Express never sends a stack trace.
  const app = express().disable("x-powered-by").set("env", "production");
  const httpServer = createServer(app);
  const apollo = createApolloServer([ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: 10_000 })]);
  await apollo.start();

  const checkSite = siteCheck([options.host, ...(options.allowedHosts ?? [])]);
  const jobs = new Jobs(knowledge.store, options.jobs);
  const subscriptions = serveSubscriptions(httpServer, () => new Context(knowledge, jobs), checkSite);
  app.use(sameSiteOnly(checkSite));
  app.get("/", (_, response) => response.redirect("graphql"));
  app.get("/graphql", graphiql);
  app.all(
    "/graphql",
    jsonBody,
    expressMiddleware(apollo, { context: () => Promise.resolve(new Context(knowledge, jobs)) }),
  );
  app.use((_, response) => refuse(response, 404, "NOT_FOUND", "There is nothing here. The API is at /graphql."));

  const { address, port } = await listen(httpServer, options);
  return {
    url: `http://${isIPv6(options.host) ? `[${options.host}]` : options.host}:${port}/graphql`,
    loopback: address.startsWith("127.") || address === "::1",
    close: async () => void (await Promise.all([subscriptions.dispose(), apollo.stop()])),
  };
}

async function listen(server: Server, { host, port }: ServerOptions): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") {
      throw new UserError(
        "PORT_TAKEN",
        `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
      );
    }
    throw new UserError(
      "CANNOT_LISTEN",
      `Cannot listen on ${host}, port ${port} (${message}). Check --host and --port.`,
    );
  }
}
