import type { Database } from "better-sqlite3";
import type { DocumentGraph } from "../../extraction/documentGraph.js";
import type { FilterOf } from "../filter.js";
import { type DocumentDetails, type DocumentRecord, type Kind, PART_KINDS, type Records } from "../records.js";
import { sortKey, sortKeyPrefix } from "../sortKey.js";
import type { DocumentVersion, Found, NewDocument, Range, Store } from "../store.js";
import { toParts } from "../toParts.js";
import { indexedWords } from "../words.js";
import { explainSqliteError } from "./explainSqliteError.js";
import { selectionSql } from "./selectionSql.js";
import { sortKeyStartsWith, TABLES } from "./tables.js";

export class SqliteStore implements Store {
  constructor(
    private readonly database: Database,
    readonly description: string,
  ) {}

  load<K extends Kind>(kind: K, ids: readonly string[]): Promise<Records[K][]> {
    return this.run(() => this.records(kind, ids));
  }

  loadTexts(ids: readonly string[]): ReturnType<Store["loadTexts"]> {
    const sql = `SELECT id, record ->> 'contentHash' AS contentHash, text
      FROM documents JOIN texts ON document_id = id WHERE id IN (SELECT value FROM json_each(?))`;
    return this.run(() => this.database.prepare<[string], DocumentVersion & { text: string }>(sql).all(toJson(ids)));
  }

  find<K extends Kind>(kind: K, filter: FilterOf<K>, { after, limit = -1 }: Range = {}): Promise<Found[]> {
    return this.run(() => {
      const [selection, parameters] = selectionSql(kind, filter, after);
      const sql = `SELECT found.id, sort_key AS sortKey ${selection} ORDER BY sort_key LIMIT @limit`;
      return this.database.prepare<object, Found>(sql).all({ ...parameters, limit });
    });
  }

  count<K extends Kind>(kind: K, filter: FilterOf<K>): Promise<number> {
    return this.run(() => {
      const [selection, parameters] = selectionSql(kind, filter);
      return this.database.prepare(`SELECT count(*) ${selection}`).pluck().get(parameters) as number;
    });
  }

  put(document: NewDocument, text: string, graph: DocumentGraph | null): Promise<void> {
    return this.write(() => {
      const record: DocumentRecord = { ...document, kind: "document", modelVersion: graph?.modelVersion ?? null };
      this.deleteDocument(document.id);
      this.insert("document", document.id, [record], () => text);
      this.database.prepare("INSERT INTO texts VALUES (?, ?)").run(document.id, text.toWellFormed());
      if (graph) this.insertParts(record, graph);
    });
  }

  putGraph(version: DocumentVersion, graph: DocumentGraph): Promise<boolean> {
    return this.write(() => {
      const document = this.update(version, { modelVersion: graph.modelVersion });
      if (!document) return false;
      this.deleteParts(document.id);
      this.insertParts(document, graph);
      return true;
    });
  }

  putDetails(version: DocumentVersion, { title, url, metadata }: DocumentDetails): Promise<boolean> {
    return this.write(() => this.update(version, { title, url, metadata }) !== null);
  }

  delete(id: string): Promise<boolean> {
    return this.write(() => this.deleteDocument(id));
  }

  close(): Promise<void> {
    return this.run(() => void this.database.close());
  }

  private records<K extends Kind>(kind: K, ids: readonly string[]): Records[K][] {
    const sql = `SELECT record FROM ${TABLES[kind]} WHERE id IN (SELECT value FROM json_each(?))`;
    const rows = this.database.prepare<[string], string>(sql).pluck().all(toJson(ids));
    return rows.map((row) => JSON.parse(row) as Records[K]);
  }

  private update({ id, contentHash }: DocumentVersion, changes: Partial<DocumentRecord>): DocumentRecord | null {
    const [document] = this.records("document", [id]);
    if (document?.contentHash !== contentHash) return null;
    this.database.prepare("UPDATE documents SET record = ? WHERE id = ?").run(toJson({ ...document, ...changes }), id);
    return document;
  }

  private insertParts(document: DocumentRecord, graph: DocumentGraph): void {
    const parts = toParts(document, graph);
    this.insert("sentence", document.id, parts.sentence, ({ text }) => text);
    this.insert("entityChain", document.id, parts.entityChain, ({ name }) => name);
    for (const kind of ["mention", "eventMention", "event", "relation"] as const) {
      this.insert<Records[typeof kind]>(kind, document.id, parts[kind]);
    }
  }

  private insert<T>(kind: Kind, documentId: string, records: readonly T[], searched?: (record: T) => string): void {
    const insert = this.database.prepare(`INSERT INTO ${TABLES[kind]} (sort_key, record) VALUES (?, ?)`);
    const numbers = records.map(
      (record, at) => insert.run(sortKey(kind, documentId, at), toJson(record)).lastInsertRowid,
    );
    if (!searched) return;
    const index = this.database.prepare(`INSERT INTO ${TABLES[kind]}_words (rowid, words) VALUES (?, ?)`);
    records.forEach((record, at) => index.run(BigInt(numbers[at] ?? 0), indexedWords(searched(record)).join(" ")));
  }

  private deleteDocument(id: string): boolean {
    this.deleteParts(id);
    return this.database.prepare("DELETE FROM documents WHERE id = ?").run(id).changes > 0;
  }

  private deleteParts(documentId: string): void {
    for (const kind of PART_KINDS) {
      const sql = `DELETE FROM ${TABLES[kind]} WHERE ${sortKeyStartsWith("@prefix")}`;
      this.database.prepare(sql).run({ prefix: sortKeyPrefix(kind, documentId) });
    }
  }

  /** Locks at once: a transaction that reads first cannot wait for another process's write. */
  private write<T>(work: () => T): Promise<T> {
    return this.run(() => this.database.transaction(work).immediate());
  }

  private run<T>(work: () => T): Promise<T> {
    return new Promise<T>((resolve) => resolve(work())).catch((error: unknown) => {
      throw explainSqliteError(error, this.description);
    });
  }
}

function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  // Only a lone surrogate is escaped so. It is rare, and a replacer is slow.
  if (!json.includes("\\ud")) return json;
  return JSON.stringify(value, (_, field: unknown) => (typeof field === "string" ? field.toWellFormed() : field));
}
