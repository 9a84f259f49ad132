import type { Request, RequestHandler, Response } from "express";
import { Feed, type FeedRequest } from "../exports/odata/feed.js";
import { metadata } from "../exports/odata/metadata.js";
import { type Option, OPTIONS, readOptions } from "../exports/odata/queryOptions.js";
import { type Resource, resourceAt } from "../exports/odata/resourcePath.js";
import { log } from "../observability/log.js";
import { flatTables } from "../store/flat/flatTables.js";
import type { Store } from "../store/store.js";
import { storedOntology } from "../store/storedPacks.js";
import { UserError } from "../text/userError.js";
import { clientGone } from "./clientGone.js";
import { note } from "./observeRequests.js";
import { checkHeaders, jsonFormat, negotiate, pageSize, serviceRoot } from "./odataHeaders.js";
import { statusOf } from "./refuse.js";

const ALLOWED: Readonly<Record<Resource["is"], readonly Option[]>> = {
  service: ["$format"],
  metadata: ["$format"],
  rows: OPTIONS,
  row: ["$select", "$format"],
  // OData has the last four leave a count as it is.
  count: ["$filter", "$select", "$orderby", "$top", "$skip"],
};

const STATUSES: Readonly<Record<string, number>> = {
  READ_ONLY: 405,
  NOT_ACCEPTABLE: 406,
  PAGE_GONE: 410,
  NO_SNAPSHOT: 412,
  INTERNAL_SERVER_ERROR: 500,
  NOT_IMPLEMENTED: 501,
};

/** Serves the flat tables as a read-only OData 4.0 service. */
export function odataHandler(storeOf: (response: Response) => Store): RequestHandler {
  const feed = new Feed();

  async function answer(
    request: Request,
    response: Response,
    signal: AbortSignal,
  ): Promise<[type: string, body: string]> {
    const store = storeOf(response);
    const tables = flatTables(await storedOntology(store));
    const resource = resourceAt(request.path, tables);
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.set("Allow", "GET, HEAD");
      throw new UserError("READ_ONLY", "The feed can only be read, with GET. Changes go through /graphql.");
    }
    checkHeaders(request);
    const options = readOptions(new URLSearchParams(/\?.*/s.exec(request.url)?.[0]), ALLOWED[resource.is]);
    if (resource.is === "metadata")
      return [negotiate(request, options.$format, ["application/xml;charset=utf-8"]), metadata(tables)];

    const common = { store, signal, root: serviceRoot(request), options };
    // Clients ask for JSON here as everywhere, and a number is that too.
    if (resource.is === "count") return ["text/plain", String(await feed.count(common, resource.table))];

    const [type, format] = jsonFormat(request, options.$format);
    const asked: FeedRequest = { ...common, format };
    if (resource.is === "row") return [type, JSON.stringify(await feed.row(asked, resource.table, resource.key))];
    if (resource.is !== "rows") return [type, JSON.stringify(feed.serviceDocument(asked, tables))];
    const [size, applied] = pageSize(request);
    const page = await feed.rows(asked, resource.table, size);
    if (applied) response.set("Preference-Applied", applied);
    return [type, JSON.stringify(page)];
  }

  return async (request, response) => {
    const signal = clientGone(response);
    response.set("OData-Version", "4.0").vary("Accept").vary("Prefer");
    try {
      const [type, body] = await answer(request, response, signal);
      // Given a string, Express would rewrite the type's parameters.
      response.set("Content-Type", type).send(Buffer.from(body));
    } catch (error) {
      if (!signal.aborted) refuseInOData(response, error);
    }
  };
}

/** An OData client shows a message only if it comes in OData's own shape. */
function refuseInOData(response: Response, error: unknown): void {
  if (!(error instanceof UserError)) log.error({ err: error }, "internal error");
  const shown: UserError =
    error instanceof UserError
      ? (error as UserError)
      : new UserError("INTERNAL_SERVER_ERROR", "Internal error. The server's log has the details.");
  const { code, message } = shown;
  note(response, { code });
  response
    .status(STATUSES[code] ?? statusOf(shown))
    .set("Content-Language", "en")
    .json({ error: { code, message } });
}
