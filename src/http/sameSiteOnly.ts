import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import type { RequestHandler } from "express";
import { refuse } from "./refuse.js";

/** Gives the reason to refuse a request, if there is one. */
export type SiteCheck = (headers: IncomingHttpHeaders) => { readonly code: string; readonly message: string } | null;

/**
 * Keeps other web pages out. One that calls this server shows its own Origin; one that points its own name at this
 * address (DNS rebinding) shows that name as Host. An IP address or localhost cannot be rebound, so those pass.
 */
export function siteCheck(allowedHosts: readonly string[]): SiteCheck {
  const allowed = new Set(["localhost", ...allowedHosts.map((name) => name.toLowerCase())]);
  return ({ host: given = "", origin }) => {
    const host = given.toLowerCase();
    const name = host.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
    if (!isIP(name) && !allowed.has(name)) {
      const message = `This server does not answer to the name "${name}". If that name is yours, give it to --allow-host.`;
      return { code: "FORBIDDEN_HOST", message };
    }
    if (origin === undefined || origin === `http://${host}` || origin === `https://${host}`) return null;
    return { code: "FORBIDDEN_ORIGIN", message: "Pages of other sites may not call this server." };
  };
}

export function sameSiteOnly(check: SiteCheck): RequestHandler {
  return (request, response, next) => {
    const refusal = check(request.headers);
    if (refusal) return refuse(response, 403, refusal.code, refusal.message);
    response.set({ "X-Frame-Options": "DENY", "X-Content-Type-Options": "nosniff" });
    next();
  };
}
