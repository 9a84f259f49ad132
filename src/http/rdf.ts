import { type Request, type Response, Router } from "express";
import { rdfFile } from "../exports/rdf/rdfFile.js";
import { type GivenOptions, RDF_OPTIONS, rdfOptions } from "../exports/rdf/rdfOptions.js";
import { SYNTAXES } from "../exports/rdf/syntaxes.js";
import type { Store } from "../store/store.js";
import { UserError } from "../text/userError.js";
import { refuse } from "./refuse.js";
import { streamResponse } from "./streamResponse.js";

/** Serves `/rdf.nq` and `/rdf.jsonld`. */
export function rdfRoutes(storeOf: (response: Response) => Store): Router {
  const router = Router();
  for (const [extension, syntax] of Object.entries(SYNTAXES)) {
    const fileName = `rdf.${extension}`;
    router.all(`/${fileName}`, async (request, response) => {
      if (request.method !== "GET" && request.method !== "HEAD")
        return refuse(response.set("Allow", "GET, HEAD"), 405, "READ_ONLY", "RDF can only be read, with GET.");
      const pieces = rdfFile(storeOf(response), syntax, rdfOptions(givenIn(request)));
      await streamResponse(response, { fileName, mediaType: syntax.mediaType, pieces });
    });
  }
  return router;
}

/** A mistyped filter that was ignored would give more than was asked for. */
function givenIn({ query }: Request): GivenOptions {
  for (const [name, value] of Object.entries(query)) {
    if (typeof value === "string" && (RDF_OPTIONS as readonly string[]).includes(name)) continue;
    const message = `The parameter ${JSON.stringify(name)} is unknown or repeated. Give each of ${RDF_OPTIONS.join(", ")} at most once.`;
    throw new UserError("INVALID_FILTER", message);
  }
  return query;
}
