import type { FilterOf } from "../filter.js";
import type { Kind, Records } from "../records.js";
import type { Found, Range, StoreReader } from "../store.js";
import { type Connection, toJson } from "./connection.js";
import { explainSqliteError } from "./explainSqliteError.js";
import { type Selection, selectionSql } from "./selectionSql.js";
import { TABLES } from "./tables.js";

export class SqliteReader implements StoreReader {
  constructor(
    protected readonly connection: Connection,
    readonly description: string,
  ) {}

  load<K extends Kind>(kind: K, ids: readonly string[]): Promise<Records[K][]> {
    const sql = `SELECT record FROM ${TABLES[kind]} WHERE id IN (SELECT value FROM json_each(?))`;
    return this.run(() => this.connection.values<string>(sql, toJson(ids)).map((row) => JSON.parse(row) as Records[K]));
  }

  loadTexts(ids: readonly string[]): ReturnType<StoreReader["loadTexts"]> {
    const sql = `SELECT id, record ->> 'contentHash' AS contentHash, text
      FROM stored_documents JOIN stored_texts ON document_id = id WHERE id IN (SELECT value FROM json_each(?))`;
    return this.run(() => this.connection.rows(sql, toJson(ids)));
  }

  find<K extends Kind>(kind: K, filter: FilterOf<K>, range: Range = {}): Promise<Found[]> {
    return this.run(() => this.found(selectionSql(kind, filter, range), range));
  }

  count<K extends Kind>(kind: K, filter: FilterOf<K>): Promise<number> {
    return this.run(() => this.counted(selectionSql(kind, filter)));
  }

  protected found({ from, where, key, parameters }: Selection, { limit = -1, backwards }: Range): Found[] {
    const sql = `SELECT found.id, ${key} AS sortKey FROM ${from} WHERE ${where}
      ORDER BY ${key} ${backwards ? "DESC" : ""} LIMIT @limit`;
    return this.connection.rows(sql, { ...parameters, limit });
  }

  protected counted({ from, where, parameters }: Selection): number {
    return this.connection.values<number>(`SELECT count(*) FROM ${from} WHERE ${where}`, parameters)[0]!;
  }

  protected run<T>(work: () => T | Promise<T>): Promise<T> {
    return new Promise<T>((resolve) => resolve(work())).catch((error: unknown) => {
      throw explainSqliteError(error, this.description);
    });
  }
}
