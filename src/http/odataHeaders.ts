import type { Request } from "express";
import type { JsonFormat } from "../exports/odata/feed.js";
import { MAX_PAGE_ROWS } from "../exports/odata/readPage.js";
import { UserError } from "../text/userError.js";

/** Every combination, the default first, since an Accept header matches only a type that has all its parameters. */
const JSON_FORMATS = new Map(
  (["minimal", "full", "none"] as const).flatMap((metadata) =>
    [false, true].flatMap((ieee754) =>
      [true, false].map((streaming): [string, JsonFormat] => [
        `application/json;odata.metadata=${metadata};odata.streaming=${streaming};IEEE754Compatible=${ieee754};charset=utf-8`,
        { metadata, ieee754 },
      ]),
    ),
  ),
);

/** Refuses a request whose headers demand what the service cannot give. */
export function checkHeaders(request: Request): void {
  const [most, version] = [request.get("OData-MaxVersion"), request.get("OData-Version")];
  if ((most !== undefined && !(parseFloat(most) >= 4)) || (version !== undefined && !/^4\.01?\b/.test(version))) {
    throw new UserError("NOT_ACCEPTABLE", "This service speaks only OData 4.0.");
  }
  if (request.get("OData-Isolation") ?? request.get("Isolation")) {
    throw new UserError("NO_SNAPSHOT", "Snapshot isolation is not supported. Each page shows the store as it then is.");
  }
}

export function jsonFormat(request: Request, $format: string | undefined): [mediaType: string, format: JsonFormat] {
  const mediaType = negotiate(request, $format, [...JSON_FORMATS.keys()]);
  return [mediaType, JSON_FORMATS.get(mediaType)!];
}

/** The best of the offers for `$format`, which takes the place of the Accept header. */
export function negotiate(request: Request, $format: string | undefined, offers: string[]): string {
  if ($format !== undefined) request.headers.accept = $format.replace(/^(json|xml)\b/i, "application/$1") || "none";
  const chosen = request.accepts(offers);
  if (chosen) return chosen;
  const message = `This address gives only ${offers[0]!.split(";")[0]}, in OData 4.0's form. /tables has CSV.`;
  throw new UserError("NOT_ACCEPTABLE", message);
}

/** The page size, and the preference that set it. HTTP has a server pass over a preference that it cannot read. */
export function pageSize(request: Request): [size: number, applied?: string] {
  const [, name, wanted] =
    /(?:^|,)\s*((?:odata\.)?maxpagesize)\s*=\s*"?([1-9]\d*)/i.exec(request.get("Prefer") ?? "") ?? [];
  if (!name) return [MAX_PAGE_ROWS];
  const size = Math.min(Number(wanted), MAX_PAGE_ROWS);
  return [size, `${name}=${size}`];
}

/** The service's address as the client knows it, which behind a proxy may be an https one. */
export function serviceRoot(request: Request): string {
  const scheme = /^https\b/i.test(request.get("X-Forwarded-Proto") ?? "") ? "https" : request.protocol;
  return `${scheme}://${request.get("Host")}${request.baseUrl}/`;
}
