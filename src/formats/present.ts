import type { ReadDocument } from "./readItem.js";

/** A document without the fields that the file left blank. */
export function present({ text, ...fields }: ReadDocument): ReadDocument {
  return { text, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}
