import type { Database, Statement } from "better-sqlite3";

const MOST_STATEMENTS = 500;

/** A database that keeps its prepared statements. */
export class Connection {
  private readonly statements = new Map<string, Statement>();

  constructor(readonly database: Database) {}

  run(sql: string, ...parameters: unknown[]): ReturnType<Statement["run"]> {
    return this.prepared(sql).run(...parameters);
  }

  rows<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.prepared(sql).all(...parameters) as Row[];
  }

  /** The first column of each row. */
  values<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.prepared(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  tuples<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.prepared(sql)
      .raw()
      .all(...parameters) as Row[];
  }

  private prepared(sql: string): Statement {
    if (this.statements.size > MOST_STATEMENTS) this.statements.clear();
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare(sql));
    return this.statements.get(sql)!;
  }
}

export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  // Only a lone surrogate is escaped so. It is rare, and a replacer is slow.
  if (!json.includes("\\ud")) return json;
  return JSON.stringify(value, (_, field: unknown) => (typeof field === "string" ? field.toWellFormed() : field));
}
