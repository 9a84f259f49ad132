import type { DocumentGraph } from "../extraction/documentGraph.js";
import { type Condition, conditions } from "./conditions.js";
import { type Filter, OWNERS } from "./filter.js";
import type { DocumentRecord, Kind, PartKind, Records } from "./records.js";
import { sortKey } from "./sortKey.js";
import type { Found, NewDocument, StoreReader } from "./store.js";
import { toParts } from "./toParts.js";
import { indexedWords } from "./words.js";

type AnyRecord = Records["document" | PartKind];

/** Answers for one document in memory as a store would, had it been put there and linked to nothing. */
export function unsavedReader(unsaved: NewDocument, text: string, graph: DocumentGraph): StoreReader {
  const document: DocumentRecord = { ...unsaved, kind: "document", modelVersion: graph.modelVersion };
  const lists: Partial<Record<Kind, readonly AnyRecord[]>> = { document: [document], ...toParts(document, graph) };
  const byId = new Map(Object.values(lists).flatMap((list) => list.map((record) => [record.id, record] as const)));
  const load = <K extends Kind>(kind: K, ids: readonly string[]): Records[K][] =>
    [...new Set(ids)].map((id) => byId.get(id)).filter((record) => record?.kind === kind) as Records[K][];

  const words = new Map<string, Set<string>>();
  const holds = (id: string, source: string, wanted: readonly string[]): boolean => {
    if (!words.has(id)) words.set(id, new Set(indexedWords(source)));
    return wanted.every((word) => words.get(id)?.has(word));
  };

  function passes(record: AnyRecord, condition: Condition): boolean {
    switch (condition.test) {
      case "compare": {
        const date = "date" in record && typeof record.date === "object" ? record.date : null;
        const fields: Record<string, unknown> = { ...record, dateEarliest: date?.earliest, dateLatest: date?.latest };
        const value = fields[condition.field] as typeof condition.value | null | undefined;
        if (value === null || value === undefined) return false;
        if (condition.operator === "=") return value === condition.value;
        if (condition.operator === "<>") return value !== condition.value;
        return condition.operator === ">=" ? value >= condition.value : value <= condition.value;
      }
      case "within":
        return condition.collections.includes(record.collection);
      case "extracted":
        return condition.is;
      case "reviewed":
        return !condition.is;
      case "stale":
        return (graph.modelVersion !== condition.modelVersion) === condition.is;
      case "ownWords":
        return holds(record.id, "name" in record ? record.name : text, condition.words);
      case "sentenceWord":
        return load("sentence", sentenceIds(record)).some(({ id, text }) => holds(id, text, [condition.word]));
      case "argument":
        return (
          condition.entityId === null &&
          ("arguments" in record ? record.arguments : []).some(
            ({ role, chainId, name }) =>
              role === (condition.role ?? role) && holds(chainId, name, condition.words ?? []),
          )
        );
    }
  }

  function sentenceIds(record: AnyRecord): readonly string[] {
    if (record.kind === "entityChain") return load("mention", record.mentionIds).map(({ sentenceId }) => sentenceId);
    return "evidenceIds" in record ? record.evidenceIds : [];
  }

  function find(kind: Kind, filter: Filter): Found[] {
    const all = conditions(kind, filter);
    if (filter.documentIds && !filter.documentIds.includes(document.id)) return [];
    if (OWNERS.some((owner) => filter[owner] !== undefined)) return [];
    return (lists[kind] ?? []).flatMap((record, position) =>
      all.every((condition) => passes(record, condition))
        ? [{ id: record.id, sortKey: sortKey(kind, document.id, position) }]
        : [],
    );
  }

  const answer = <T>(work: () => T): Promise<T> => Promise.resolve().then(work);
  return {
    load: (kind, ids) => answer(() => load(kind, ids)),
    loadTexts: (ids) => answer(() => load("document", ids).map(({ id, contentHash }) => ({ id, contentHash, text }))),
    find: (kind, filter, { after = "", limit } = {}) =>
      answer(() =>
        find(kind, filter)
          .filter(({ sortKey }) => sortKey > after)
          .slice(0, limit),
      ),
    count: (kind, filter) => answer(() => find(kind, filter).length),
  };
}
