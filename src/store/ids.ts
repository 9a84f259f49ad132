import { createHash } from "node:crypto";
import { type Kind, PART_KINDS, type PartKind } from "./records.js";

const ID = /^([0-9a-f]{24})(?::(\w+):.+)?$/;

export function documentId(collection: string, externalId: string): string {
  return createHash("sha256")
    .update(JSON.stringify([collection, externalId]))
    .digest("hex")
    .slice(0, 24);
}

export function partId(documentId: string, kind: PartKind, key: string): string {
  return `${documentId}:${kind}:${key}`;
}

/** What an id names, or null where the string is no id. */
export function parseId(id: string): { readonly kind: Kind; readonly documentId: string } | null {
  const [, documentId, name] = ID.exec(id) ?? [];
  const kind = name === undefined ? "document" : PART_KINDS.find((kind) => kind === name);
  return documentId && kind ? { kind, documentId } : null;
}
