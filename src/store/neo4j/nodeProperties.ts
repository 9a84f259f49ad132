import { periodsOf } from "../dimensions.js";
import type { DocumentRecord, PartKind, Records } from "../records.js";
import { ENTITY_COUNTS, participantsOf, type SharedRecord } from "../sharedRecords.js";
import { orderKeys, sortKey } from "../sortKey.js";
import { entityWords, indexedWords } from "../words.js";
import { FIELDS } from "./graphModel.js";
import { toProperties } from "./properties.js";

/** Lasting nodes are updated with `+=`, which keeps the users' own properties and removes those given as null. */
function cleared(names: readonly string[]): Record<string, null> {
  return Object.fromEntries(names.map((name) => [name, null]));
}

export function documentProperties(record: DocumentRecord, text: string | undefined): object {
  return {
    ...cleared(FIELDS.document),
    ...toProperties(record, ["id", "collection", ...FIELDS.document]),
    sortKey: sortKey("document", record.id),
    ...(text !== undefined && { text, documentWords: indexedWords(text).join(" ") }),
  };
}

export function partProperties(part: Records[PartKind], position: number): object {
  return {
    ...toProperties(part, ["id", "documentId", "collection", ...FIELDS[part.kind]]),
    sortKey: sortKey(part.kind, part.documentId, position),
    ...(part.kind === "sentence" && { sentenceWords: indexedWords(part.text).join(" ") }),
    ...(part.kind === "entityChain" && { nameWords: indexedWords(part.name).join(" ") }),
  };
}

export function sharedProperties(record: SharedRecord): object {
  const own = {
    ...cleared(FIELDS[record.kind]),
    ...toProperties(record, ["id", "collection", ...FIELDS[record.kind]]),
    ...orderKeys(record),
  };
  const whole = { record: JSON.stringify(record) };
  if (record.kind === "entity")
    return {
      ...cleared(ENTITY_COUNTS.map((count) => `${count}Key`)),
      ...own,
      entityWords: entityWords(record).join(" "),
      ...whole,
    };
  if (record.kind !== "fact" && record.kind !== "eventGroup") return { ...own, ...whole };
  const sum = record.arguments.find(({ money }) => money)?.money;
  return {
    ...cleared(["dateKey", "datePrecision", "dateEarliest", "dateLatest"]),
    ...own,
    ...periodsOf(record.date),
    roles: [...new Set(record.arguments.map(({ role }) => role))],
    amount: sum?.amount ?? null,
    currency: sum?.currency ?? null,
    ...whole,
  };
}

/** The ARGUMENT relationships from a fact or an event group. */
export function argumentRows(record: SharedRecord): object[] {
  if (record.kind !== "fact" && record.kind !== "eventGroup") return [];
  return participantsOf(record).map(({ entityId, ...properties }) => ({ to: entityId, properties }));
}
