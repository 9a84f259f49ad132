import { randomUUID } from "node:crypto";
import type { RequestHandler, Response } from "express";
import { log } from "../observability/log.js";
import { metrics } from "../observability/metrics.js";

/** What handlers add to a request's line in the log. None of it may come from the request. */
interface Notes {
  /** The key's name. */
  readonly key?: string;
  readonly code?: string;
  readonly operation?: string;
  readonly fields?: readonly string[];
}

const PROBES = ["/health", "/ready", "/metrics"];
/** A path may hold anything, so only these beginnings are told apart. */
const ROUTES = ["/", "/assets", "/graphql", "/tables", "/odata", "/rdf", "/upload", ...PROBES];
/** The status that is recorded where the connection closed before the answer's end. */
const CUT_OFF = 499;

const notes = new WeakMap<Response, Notes>();

export function note(response: Response, more: Notes): void {
  notes.set(response, { ...notes.get(response), ...more });
}

/** Logs and times each request. */
export const observeRequests: RequestHandler = (request, response, next) => {
  const [beginning] = /^\/[^/.]*/.exec(request.path.toLowerCase()) ?? [];
  const route = ROUTES.find((known) => known === beginning) ?? "other";
  const [id, address] = [randomUUID(), request.socket.remoteAddress];
  const stopTimer = metrics.requestSeconds.startTimer();
  metrics.requestsInProgress.inc();
  response.set("X-Request-Id", id).once("close", () => {
    const status = response.writableFinished ? response.statusCode : CUT_OFF;
    const ms = Math.round(1000 * stopTimer({ route, status }));
    const noted = notes.get(response);
    metrics.requestsInProgress.dec();
    if (noted?.code) metrics.errors.inc({ code: noted.code });
    const level = PROBES.includes(route) && status === 200 ? "debug" : "info";
    log[level]({ id, method: request.method, route, status, ms, address, ...noted }, "request");
  });
  next();
};
