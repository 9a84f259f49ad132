import type { Request, RequestHandler, Response } from "express";
import { type Grant, mustWrite } from "../access/grant.js";
import { UserError } from "../text/userError.js";
import { type Gate, RateLimited } from "./gate.js";
import { note } from "./observeRequests.js";

const grants = new WeakMap<Response, Grant>();

/** Throws for a route that was put ahead of `authenticate`, which so fails shut. */
export function grantOf(response: Response): Grant {
  const grant = grants.get(response);
  if (!grant) throw new Error("This route comes before authentication.");
  return grant;
}

/** Every later route needs a key. It runs before any body is read. */
export function authenticate(gate: Gate): RequestHandler {
  return async (request, response, next) => {
    const address = request.socket.remoteAddress ?? "";
    try {
      const grant = await gate.signIn(request.headers.authorization, address);
      note(response, { key: grant.name });
      await gate.countRequest(grant, address);
      grants.set(response, grant);
      // An export or an upload may last for hours.
      const stopWatching = gate.keyring.watch(grant, () => response.socket?.resetAndDestroy());
      response.once("close", stopWatching);
    } catch (error) {
      if (error instanceof RateLimited) response.set("Retry-After", String(error.retryAfter));
      else if (error instanceof UserError && error.code === "UNAUTHENTICATED") {
        response.set("WWW-Authenticate", challengeFor(request));
      }
      throw error;
    }
    // The answer depends on the key, and the next person at this browser may have another.
    response.set("Cache-Control", "no-store");
    next();
  };
}

/** The store would refuse too, but only once the body has been read. */
export const writersOnly: RequestHandler = (_, response, next) => {
  mustWrite(grantOf(response));
  next();
};

/** BI tools ask for a password only on a Basic challenge, at which a browser would interrupt a page's own calls. */
function challengeFor({ path, headers }: Request): string {
  const scripted =
    /^\/graphql\b/i.test(path) ||
    headers["sec-fetch-dest"] === "empty" ||
    /^bearer\s+\S/i.test(headers.authorization ?? "");
  return `${scripted ? "Bearer" : "Basic"} realm="Throughline"`;
}
