import { breathe } from "../../text/breathe.js";
import { periodsOf } from "../dimensions.js";
import { feedEntries } from "../feed.js";
import { isOfJob } from "../jobRecords.js";
import { LINK_FIELDS, PART_KINDS, type Parts } from "../records.js";
import { ENTITY_COUNTS, isPooled, participantsOf, type SharedRecord } from "../sharedRecords.js";
import { orderKeys, sortKey, sortKeyPrefix } from "../sortKey.js";
import type { Writes } from "../store.js";
import { PACKS_ID } from "../storedPacks.js";
import { entityWords, indexedWords } from "../words.js";
import { type Connection, toJson } from "./connection.js";
import { columnOf, sortKeyStartsWith, TABLES } from "./tables.js";
import { updateViews } from "./views.js";

export async function applyWrites(db: Connection, collection: string, writes: Writes): Promise<void> {
  for (const steps = stepsOf(db, collection, writes); !steps.next().done;) await breathe();
}

export function feedLength(db: Connection): number {
  return db.values<number | null>("SELECT max(number) FROM stored_feed")[0] ?? 0;
}

function* stepsOf(db: Connection, collection: string, writes: Writes): Generator<unknown> {
  for (const id of writes.deletedDocuments) {
    yield* replaceParts(db, id, null);
    db.run("DELETE FROM stored_documents WHERE id = ?", id);
  }
  for (const document of writes.documents) yield putDocument(db, document);
  for (const { documentId, parts } of writes.graphs) yield* replaceParts(db, documentId, parts);
  for (const { kind, id, target, variant } of writes.links) {
    const record = `json_set(record, '$.${LINK_FIELDS[kind]}', ?, '$.variant', ?)`;
    yield db.run(`UPDATE ${TABLES[kind]} SET record = ${record} WHERE id = ?`, target, variant, id);
  }
  for (const { kind, id } of writes.removed) {
    if (isPooled(kind)) db.run("DELETE FROM stored_participants WHERE owner_id = ?", id);
    yield db.run(`DELETE FROM ${TABLES[kind]} WHERE id = ?`, id);
  }
  for (const record of writes.saved) yield save(db, record);
  if ([...writes.saved, ...writes.removed].some(({ id }) => id === PACKS_ID)) updateViews(db.database);
  for (const entry of feedEntries(feedLength(db), collection, writes.changes)) {
    db.run("INSERT INTO stored_feed VALUES (?, ?, ?)", entry.number, collection, toJson(entry));
  }
}

function putDocument(db: Connection, { record, text }: Writes["documents"][number]): void {
  if (text === undefined) {
    db.run("UPDATE stored_documents SET record = ? WHERE id = ?", toJson(record), record.id);
    return;
  }
  db.run("DELETE FROM stored_documents WHERE id = ?", record.id);
  insert(db, TABLES.document, sortKey("document", record.id), record, text);
  db.run("INSERT INTO stored_texts VALUES (?, ?)", record.id, text.toWellFormed());
}

function* replaceParts(db: Connection, documentId: string, parts: Parts | null): Generator<unknown> {
  for (const kind of PART_KINDS) {
    const some = `SELECT rowid FROM ${TABLES[kind]} WHERE ${sortKeyStartsWith("@prefix")} LIMIT 500`;
    const prefix = sortKeyPrefix(kind, documentId);
    while (db.run(`DELETE FROM ${TABLES[kind]} WHERE rowid IN (${some})`, { prefix }).changes > 0) yield;
    for (const [at, part] of (parts?.[kind] ?? []).entries()) {
      const searched = part.kind === "sentence" ? part.text : part.kind === "entityChain" ? part.name : undefined;
      yield insert(db, TABLES[kind], sortKey(kind, documentId, at), part, searched);
    }
  }
}

function insert(db: Connection, table: string, key: string, record: object, searched?: string): void {
  const { lastInsertRowid } = db.run(`INSERT INTO ${table} (sort_key, record) VALUES (?, ?)`, key, toJson(record));
  if (searched === undefined) return;
  db.run(
    `INSERT INTO ${table}_words (rowid, words) VALUES (?, ?)`,
    BigInt(lastInsertRowid),
    indexedWords(searched).join(" "),
  );
}

function save(db: Connection, record: SharedRecord): void {
  const columns = { ...columnsOf(record), record: toJson(record) };
  const names = Object.keys(columns);
  db.run(
    `INSERT INTO ${TABLES[record.kind]} (id, ${names.join()}) VALUES (?${", ?".repeat(names.length)})
     ON CONFLICT (id) DO UPDATE SET ${names.map((name) => `${name} = excluded.${name}`).join()}`,
    record.id,
    ...Object.values(columns).map((value) => (typeof value === "boolean" ? Number(value) : value)),
  );
  if (record.kind !== "fact" && record.kind !== "eventGroup") return;
  db.run("DELETE FROM stored_participants WHERE owner_id = ?", record.id);
  for (const { entityId, role, place } of participantsOf(record)) {
    db.run(
      "INSERT INTO stored_participants VALUES (?, ?, ?, ?, ?)",
      record.kind,
      entityId,
      record.id,
      role,
      Number(place),
    );
  }
}

function columnsOf(record: SharedRecord): Record<string, string | number | boolean | null | undefined> {
  if (record.kind === "memo") return {};
  const keys = orderKeys(record);
  const collection = record.collection.toWellFormed();
  if (record.kind === "correction" || record.kind === "census") return { collection, sort_key: keys.sortKey };
  if (isOfJob(record)) {
    return {
      collection,
      sort_key: keys.sortKey,
      job_id: "jobId" in record ? record.jobId : null,
      state: "state" in record ? record.state : null,
    };
  }
  const common = { collection, rank_key: keys.rankKey, type: record.type, document_count: record.documentCount };
  if (record.kind === "entity") {
    const counts = ENTITY_COUNTS.map((count) => [columnOf(`${count}Key`), keys[`${count}Key`]] as const);
    return {
      ...common,
      ...Object.fromEntries(counts),
      external_id: record.externalId,
      words: entityWords(record).join(" "),
    };
  }
  const { status, confidence, ended, reviewed, disputed, date } = record;
  return {
    ...common,
    ...{ status, confidence, ended, reviewed, disputed },
    ...periodsOf(date),
    cross_sentence: record.crossSentence,
    date_key: keys.dateKey,
    date_earliest: date?.earliest,
    date_latest: date?.latest,
  };
}
