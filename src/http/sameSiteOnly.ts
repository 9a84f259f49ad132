import { isIP } from "node:net";
import type { RequestHandler } from "express";
import { refuse } from "./refuse.js";

/**
 * Keeps other web pages out. One that calls this server shows its own Origin; one that points its own name at this
 * address (DNS rebinding) shows that name as Host. An IP address or localhost cannot be rebound, so those pass.
 */
export function sameSiteOnly(allowedHosts: readonly string[]): RequestHandler {
  const allowed = new Set(["localhost", ...allowedHosts.map((name) => name.toLowerCase())]);
  return (request, response, next) => {
    const host = request.headers.host?.toLowerCase() ?? "";
    const name = host.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
    const { origin } = request.headers;
    if (!isIP(name) && !allowed.has(name)) {
      const message = `This server does not answer to the name "${name}". If that name is yours, give it to --allow-host.`;
      refuse(response, 403, "FORBIDDEN_HOST", message);
    } else if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`) {
      refuse(response, 403, "FORBIDDEN_ORIGIN", "Pages of other sites may not call this server.");
    } else {
      response.set({ "X-Frame-Options": "DENY", "X-Content-Type-Options": "nosniff" });
      next();
    }
  };
}
