import express, { type RequestHandler } from "express";
import { MAX_CHARACTERS } from "../text/checkText.js";
import { refuse } from "./refuse.js";

/** At worst a character is a surrogate pair escaped for GraphQL and again for JSON: 14 bytes. */
export const MAX_BODY_BYTES = 16 * MAX_CHARACTERS;

const parse = express.json({ limit: MAX_BODY_BYTES });

/** Parses a POST's body, or refuses it with the reason. */
export const jsonBody: RequestHandler = (request, response, next) => {
  parse(request, response, (error?: unknown) => {
    if (error instanceof Error && "type" in error && error.type === "entity.too.large") {
      const message = `The request is over the limit of ${MAX_BODY_BYTES} bytes. A text may have ${MAX_CHARACTERS} characters: split it.`;
      refuse(response, 413, "BODY_TOO_LARGE", message);
    } else if (error instanceof Error) {
      refuse(response, 400, "BAD_REQUEST", `The request's body is not valid JSON: ${error.message}`);
    } else if (request.method === "POST" && request.body === undefined) {
      refuse(response, 415, "BAD_REQUEST", 'Send a body such as {"query": "..."} with Content-Type: application/json.');
    } else {
      // Apollo takes a missing body, even of a GET, for a server that was set up wrongly.
      request.body ??= {};
      next();
    }
  });
};
