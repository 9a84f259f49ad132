import { hash } from "node:crypto";
import { type Kind, PART_KINDS, type PartKind } from "./records.js";
import { isShared, type SharedKind } from "./sharedRecords.js";

const PART_ID = /^([0-9a-f]{24})(?::(\w+):.+)?$/;
const SHARED_ID = /^(\w+):[0-9a-f]{24}$/;

const INTERNAL: readonly Kind[] = ["census", "memo", "task", "failure"];

export function digest(...content: readonly unknown[]): string {
  return hash("sha256", JSON.stringify(content)).slice(0, 24);
}

export function documentId(collection: string, externalId: string): string {
  return digest(collection, externalId);
}

export function partId(documentId: string, kind: PartKind, key: string): string {
  return `${documentId}:${kind}:${key}`;
}

/** The key that a part has in its document's graph. */
export function partKey(id: string): string {
  return id.slice(id.indexOf(":", 25) + 1);
}

export function sharedId(kind: SharedKind, collection: string, ...content: readonly unknown[]): string {
  return `${kind}:${digest(collection, ...content)}`;
}

/** What an id names, or null where the string is no id that a user may hold. */
export function parseId(id: string): { readonly kind: Kind; readonly documentId?: string } | null {
  const [, shared = ""] = SHARED_ID.exec(id) ?? [];
  if (isShared(shared)) return INTERNAL.includes(shared) ? null : { kind: shared };
  const [, documentId, name] = PART_ID.exec(id) ?? [];
  const kind = name === undefined ? "document" : PART_KINDS.find((kind) => kind === name);
  return documentId && kind ? { kind, documentId } : null;
}
