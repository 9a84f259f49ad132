import { fileURLToPath } from "node:url";
import type { RequestHandler } from "express";

/** Written by scripts/buildGraphiql.js, with every script and font inside it. */
const FOLDER = fileURLToPath(new URL("../../dist/", import.meta.url));
const OFFLINE = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'";

/** Gives a browser the query page, and passes a program's GET on. */
export const graphiql: RequestHandler = (request, response, next) => {
  response.vary("Accept");
  if (request.accepts(["json", "html"]) !== "html") return next();
  response.set("Content-Security-Policy", OFFLINE).sendFile("graphiql.html", { root: FOLDER });
};
