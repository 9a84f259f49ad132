import { SOURCES, type PooledKind } from "../sharedRecords.js";
import { type Column, type ColumnType, type Criterion, KEY_SEPARATOR } from "./table.js";
import { concat, field, firstOf, item, lookUp, type Value } from "./value.js";

const typed =
  (type: ColumnType) =>
  (name: string, value: Value, criterion?: Criterion): Column => ({ name, type, value, criterion });
export const text = typed("text");
export const integer = typed("integer");
export const number = typed("number");
export const boolean = typed("boolean");
export const day = typed("date");

export const recordKey = (name: string): Column => text(name, field("id"), "key");
export const itemKey = (name: string, ...parts: Value[]): Column =>
  text(name, concat(field("id"), ...parts.flatMap((part) => [KEY_SEPARATOR, part])), "key");

export const collection = text("collection", field("collection"), "collection");
export const documentId = text("document_id", field("documentId"), "documentIds");
export const factId = text("fact_id", field("factId"), "factId");
export const eventGroupId = text("event_group_id", field("eventGroupId"), "eventGroupId");
export const type = (name = "type"): Column => text(name, field("type"), "type");
export const status = text("status", field("status"), "status");
export const confidence = number("confidence", field("confidence"), "confidence");
export const crossSentence = boolean("cross_sentence", field("crossSentence"), "crossSentence");
export const ended = boolean("ended", field("ended"), "ended");
export const documentCount = integer("document_count", field("documentCount"), "documentCount");
export const sourceUrl = text("source_url", lookUp("document", field("documentId"), "url"));

/** An entity goes by its current name, which pooled arguments do not hold. */
export const fillerName = firstOf(item("name"), lookUp("entity", item("entityId"), "name"));

/** An imprecise date: its first and last day, and its ISO text. `own` is for the date that filters test. */
export function dateColumns(name: string, read: (path: string) => Value, own = false): Column[] {
  return [
    day(name, read("date.earliest"), own ? "firstDay" : undefined),
    day(`${name}_latest`, read("date.latest"), own ? "lastDay" : undefined),
    text(`${name}_text`, read("date.iso")),
  ];
}

export function moneyColumns(read: (path: string) => Value, prefix = ""): Column[] {
  return [number(`${prefix}amount`, read("money.amount")), text(`${prefix}currency`, read("money.currency"))];
}

/** How far a fact or an event group is borne out, and by what. */
export function supportColumns(kind: PooledKind): Column[] {
  return [
    status,
    confidence,
    boolean("disputed", field("disputed"), "disputed"),
    ...(kind === "fact" ? [ended, boolean("reviewed", field("reviewed"), "reviewed")] : []),
    crossSentence,
    documentCount,
    day("first_reported", field("firstReported")),
    day("last_reported", field("lastReported")),
    text("quote", { op: "quote", of: "source" }),
    text("source_url", lookUp("document", field("documentId", "source"), "url")),
    text(`${SOURCES[kind]}_id`, field("id", "source")),
  ];
}
