import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import type { Bucket, Dimension } from "../dimensions.js";
import type { FeedEntry, FeedRange } from "../feed.js";
import type { Filter, Owner } from "../filter.js";
import type { Kind } from "../records.js";
import type { PooledKind } from "../sharedRecords.js";
import type { Edge, Found, Plan, Range, Store } from "../store.js";
import { Turns } from "../turns.js";
import { applyWrites, feedLength } from "./applyWrites.js";
import { type Connection, toJson } from "./connection.js";
import { type Selection, selectionSql } from "./selectionSql.js";
import { SqliteReader } from "./sqliteReader.js";

const LOCK_WAIT_MS = 60_000;

/** Writes have a connection of their own, so that requests are served in between and see only what is committed. */
export class SqliteStore extends SqliteReader implements Store {
  private readonly turns = new Turns();

  constructor(
    reading: Connection,
    private readonly writing: Connection,
    description: string,
  ) {
    super(reading, description);
  }

  findEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter, range: Range): Promise<Found[][]> {
    return this.run(() => selections(kind, owner, ids, filter, range).map((selection) => this.found(selection, range)));
  }

  countEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter): Promise<number[]> {
    return this.run(() => selections(kind, owner, ids, filter).map((selection) => this.counted(selection)));
  }

  countBy(kind: PooledKind, filter: Filter, dimensions: readonly Dimension[], limit: number): Promise<Bucket[]> {
    return this.run(() => {
      const { from, where, parameters } = selectionSql(kind, filter);
      const entities: readonly Dimension[] = dimensions.filter((name) => name === "participant" || name === "place");
      const joins = entities.map(
        (name) =>
          `CROSS JOIN stored_participants AS ${name} ON ${name}.owner_id = found.id AND ${name}.place = ${name === "place"}`,
      );
      const dated = dimensions.some((name) => name === "day" || name === "month" || name === "year");
      // The plus keeps the planner from the index of types, which would have it read every row for its date.
      const columns = dimensions.map((name) =>
        entities.includes(name) ? `${name}.entity_id` : `${dated && name === "type" ? "+" : ""}found.${name}`,
      );
      const tests = [where, ...columns.map((column) => `${column} IS NOT NULL`)];
      // It follows from a day or a month, and lets the planner use the index of dated rows.
      if (dated) tests.push("found.year IS NOT NULL");
      const sql = `SELECT count(${joins.length > 0 ? "DISTINCT found.id" : "*"}) AS size, ${columns.join()}
        FROM ${from} ${joins.join(" ")} WHERE ${tests.join(" AND ")}
        GROUP BY ${columns.join()} ORDER BY size DESC, ${columns.join()} LIMIT @limit`;
      const rows = this.connection.tuples<[number, ...string[]]>(sql, { ...parameters, limit });
      return rows.map(([count, ...values]) => ({ count, values }));
    });
  }

  edges(entityIds: readonly string[], filter: Filter, limit: number): Promise<Edge[]> {
    return this.run(() => {
      const { from, where, parameters } = selectionSql("fact", filter);
      const sql = `SELECT DISTINCT near.entity_id, near.owner_id, far.entity_id FROM json_each(@ids) AS start
        CROSS JOIN stored_participants AS near ON near.kind = 'fact' AND near.entity_id = start.value
        CROSS JOIN stored_participants AS far ON far.owner_id = near.owner_id AND far.entity_id <> near.entity_id
        WHERE EXISTS (SELECT 1 FROM ${from} WHERE found.id = near.owner_id AND ${where}) LIMIT @limit`;
      return this.connection.tuples(sql, { ...parameters, ids: toJson(entityIds), limit });
    });
  }

  collections(): Promise<string[]> {
    // It leaps through the index from each name to the next, where DISTINCT may read an entry for every document.
    const sql = `WITH RECURSIVE names (name) AS (SELECT min(collection) FROM stored_documents UNION ALL
        SELECT (SELECT min(collection) FROM stored_documents WHERE collection > name) FROM names WHERE name IS NOT NULL)
      SELECT name FROM names WHERE name IS NOT NULL`;
    return this.run(() => this.connection.values<string>(sql, {}));
  }

  readFeed(range: FeedRange): Promise<FeedEntry[]> {
    const within = range.collection === undefined ? "" : "AND collection = @collection";
    const sql = `SELECT record FROM stored_feed WHERE number > @after ${within} ORDER BY number LIMIT @limit`;
    return this.run(() => this.connection.values<string>(sql, range).map((row) => JSON.parse(row) as FeedEntry));
  }

  feedLength(collection?: string): Promise<number> {
    if (collection === undefined) return this.run(() => feedLength(this.connection));
    const sql = "SELECT coalesce(max(number), 0) FROM stored_feed WHERE collection = ?";
    return this.run(() => this.connection.values<number>(sql, collection)[0]!);
  }

  write<T>(collection: string, plan: Plan<T>): Promise<T> {
    const { writing } = this;
    const transaction = async (): Promise<T> => {
      await lock(writing);
      try {
        const [writes, result] = await plan(new SqliteReader(writing, this.description));
        if (writes) await applyWrites(writing, collection, writes);
        writing.run("COMMIT");
        return result;
      } finally {
        if (writing.database.inTransaction) writing.run("ROLLBACK");
      }
    };
    return this.turns.take("", () => this.run(transaction));
  }

  async close(): Promise<void> {
    await this.turns.drain();
    for (const { database } of [this.connection, this.writing]) database.close();
  }
}

function selections(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter, range?: Range): Selection[] {
  const selection = selectionSql(kind, { ...filter, [owner]: "" }, range);
  return ids.map((id) => ({ ...selection, parameters: { ...selection.parameters, [owner]: id } }));
}

/** SQLite's own wait for a lock would stop the whole thread, which may be the one that has to release it. */
async function lock(connection: Connection): Promise<void> {
  for (const deadline = Date.now() + LOCK_WAIT_MS; ;) {
    try {
      connection.run("BEGIN IMMEDIATE");
      return;
    } catch (error) {
      const busy = error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");
      if (!busy || Date.now() > deadline) throw error;
      await setTimeout(2 + 8 * Math.random());
    }
  }
}
