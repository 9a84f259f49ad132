import { parseId, partKey } from "../../store/ids.js";
import { UserError } from "../../text/userError.js";
import { PREFIXES } from "./terms.js";

export const DEFAULT_BASE = "urn:throughline:id:";
const LONGEST_BASE = 200;

/** The common part of what RFC 3987 allows beyond ASCII. */
const WIDE = String.raw`\u00a1-\ud7ff\uf900-\ufdcf\ufdf0-\uffef\u{10000}-\u{1fffd}\u{20000}-\u{2fffd}`;
const TO_ESCAPE = new RegExp(String.raw`[^\w.~!$&'()*+,;=:@/?%${WIDE}\-]|\s|%(?![\dA-Fa-f]{2})`, "gu");
const HOST = new RegExp(String.raw`^(?!.*\s)(?:[\w.~${WIDE}\-]*|\[[\da-f:]+\])(?::\d+)?$`, "u");
const PARTS = /^(?:([a-z][a-z\d+.-]*:\/\/)([^/?#]*)|(urn:))([^#]*)(?:#(.*))?$/is;
const QID = /^(?:wd:|https?:\/\/(?:www\.|m\.)?wikidata\.org\/(?:wiki|entity)\/)?q([1-9]\d*)$/i;

/**
 * A URL or URN as a valid IRI, or null. RDF compares IRIs letter by letter, so only what must change is changed, and
 * a user name and password are left out. Anything else with a colon ("crm:12") is an id that JSON-LD could misread.
 */
export function toIri(given: string): string | null {
  const [, scheme, authority = "", urn, rest = "", fragment] = PARTS.exec(given.trim().toWellFormed()) ?? [];
  const host = authority.slice(authority.lastIndexOf("@") + 1);
  const start = scheme ? `${scheme}${host}` : urn;
  if (!start || !HOST.test(host) || !URL.canParse(start) || (urn && rest.startsWith("/"))) return null;
  const escaped = (part: string): string => part.replace(TO_ESCAPE, encodeURIComponent);
  return `${start}${escaped(rest)}${fragment === undefined ? "" : `#${escaped(fragment)}`}`;
}

/** What an entity's external id names: a Wikidata item, by its QID or address, or any other URI. */
export function sameAs(externalId: string): string | null {
  const [, number] = QID.exec(externalId) ?? [];
  return number ? `${PREFIXES.wd}Q${number}` : toIri(externalId);
}

export function checkBase(base: string): void {
  if (base.length <= LONGEST_BASE && toIri(base) === base && /^[^?#]*[/:]$/.test(base)) return;
  const message =
    `The base must be a URL or URN of at most ${LONGEST_BASE} characters that ends in "/" or ":" and has no spaces, ` +
    `"?", "#" or password, such as https://example.com/kb/.`;
  throw new UserError("INVALID_FILTER", message, "base");
}

/** Such as `<base>fact/3f…` or `<base>document/9c…/relation/r1`. */
export function iriOf(base: string, id: string): string {
  const { kind, documentId } = parseId(id)!;
  if (!documentId) return `${base}${id.replace(":", "/")}`;
  const document = `${base}document/${documentId}`;
  return kind === "document" ? document : `${document}/${kind}/${encodeURIComponent(partKey(id))}`;
}
