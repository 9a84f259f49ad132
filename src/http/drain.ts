import type { Server, ServerResponse } from "node:http";
import { log } from "../observability/log.js";

/** Gives the function that stops a server: it takes no new request, and cuts off those that outlast the grace. */
export function drainer(server: Server): (graceMs: number) => Promise<void> {
  const unanswered = new Set<ServerResponse>();
  let draining = false;
  const closeWhenAnswered = (): void => {
    // Node does not count a connection as idle until it has had a request.
    if (draining && unanswered.size === 0) server.closeAllConnections();
  };
  server.prependListener("request", (_, response) => {
    unanswered.add(response);
    if (draining) response.setHeader("Connection", "close");
    response.once("close", () => unanswered.delete(response) && closeWhenAnswered());
  });

  return async (graceMs) => {
    draining = true;
    for (const response of unanswered) if (!response.headersSent) response.setHeader("Connection", "close");
    const closed = new Promise((resolve) => server.close(resolve));
    closeWhenAnswered();
    const deadline = setTimeout(() => {
      log.warn({ requests: unanswered.size }, "cut off at the shutdown timeout");
      server.closeAllConnections();
    }, graceMs);
    await closed;
    clearTimeout(deadline);
  };
}
