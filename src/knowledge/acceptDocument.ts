import { createHash } from "node:crypto";
import { documentId } from "../store/ids.js";
import type { NewDocument } from "../store/store.js";
import { checkText } from "../text/checkText.js";
import { parseDocumentDate } from "../text/documentDate.js";
import { UserError } from "../text/userError.js";

export const DEFAULT_COLLECTION = "default";

/** In UTF-8 bytes. The first two stay well under the 8 KB that Neo4j can index. */
export const FIELD_LIMITS = { collection: 256, externalId: 2048, title: 4096, url: 8192, metadata: 65_536 } as const;

export interface DocumentInput {
  readonly text: string;
  readonly collection?: string | null | undefined;
  /** The default is a hash of the text. */
  readonly externalId?: string | null | undefined;
  readonly title?: string | null | undefined;
  readonly url?: string | null | undefined;
  readonly date?: string | null | undefined;
  readonly metadata?: object | null | undefined;
  readonly wikidata?: boolean | null | undefined;
}

/** Checks an input and puts it in the form in which it is read and stored. Throws a UserError. */
export function acceptDocument(input: DocumentInput): { document: NewDocument; text: string } {
  checkText(input.text);
  return storedForm(input);
}

/** Like `acceptDocument`, but takes the text whether or not today's model would read it. */
export function storedForm(input: DocumentInput): { document: NewDocument; text: string } {
  // No store can keep a lone surrogate. Its replacement is one code point too, so offsets hold.
  const text = input.text.toWellFormed();
  const collection = checkCollection(input.collection ?? DEFAULT_COLLECTION);
  const externalId = identifier("externalId", input.externalId ?? sha256(text));
  const date = input.date == null ? null : parseDocumentDate(input.date);
  const wikidata = input.wikidata ?? false;
  const document = {
    id: documentId(collection, externalId),
    collection,
    externalId,
    date,
    wikidata,
    contentHash: sha256(`${date} ${wikidata} ${text}`),
    title: input.title == null ? null : bounded("title", input.title),
    url: input.url == null ? null : absoluteUrl(input.url),
    metadata: input.metadata == null ? null : bounded("metadata", JSON.stringify(input.metadata)),
  };
  return { document, text };
}

export function checkCollection(name: string): string {
  return identifier("collection", name);
}

function identifier(field: "collection" | "externalId", value: string): string {
  if (value.trim() && !/[\p{Cc}\p{Cs}]/u.test(value)) return bounded(field, value);
  throw new UserError("INVALID_INPUT", `The ${field} must not be blank or hold control characters.`, field);
}

function absoluteUrl(value: string): string {
  if (URL.canParse(value)) return bounded("url", value);
  throw new UserError("INVALID_INPUT", "The url must be absolute, such as https://example.com/story.", "url");
}

function bounded(field: keyof typeof FIELD_LIMITS, value: string): string {
  const [size, limit] = [Buffer.byteLength(value), FIELD_LIMITS[field]];
  if (size <= limit) return value.toWellFormed();
  throw new UserError("INVALID_INPUT", `The ${field} takes ${size} bytes, and the limit is ${limit}.`, field);
}

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
