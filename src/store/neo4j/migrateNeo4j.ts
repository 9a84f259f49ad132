import { setTimeout } from "node:timers/promises";
import { Neo4jError, type Session } from "neo4j-driver";
import { type Migration, pendingMigrations } from "../migrations.js";

const LOST_A_RACE = /AlreadyExists|AlreadyIndexed|Deadlock|ConstraintCreationFailed|IndexCreationFailed|Outdated/;

/** Neo4j cannot change its schema and data in one transaction, so statements run singly and may be repeated. */
export async function migrateNeo4j(session: Session, migrations: readonly Migration[], store: string): Promise<void> {
  const { records } = await session.run<{ version: number }>(
    "MATCH (m:Throughline:ThroughlineMigration) RETURN coalesce(max(m.version), 0) AS version",
  );
  for (const { version, source } of pendingMigrations(migrations, records[0]?.get("version") ?? 0, store)) {
    const statements = source.split(/;\s*$/m).filter((statement) => statement.trim());
    for (const statement of statements) await runUntilSettled(session, statement);
    const indexes = await session.run("SHOW INDEXES YIELD name WHERE name STARTS WITH 'throughline_' RETURN name");
    for (const index of indexes.records) await session.run("CALL db.awaitIndex($name, 600)", index.toObject());
    await session.executeWrite((tx) =>
      tx.run("MERGE (m:Throughline {id: $id}) SET m:ThroughlineMigration, m.version = toInteger($version)", {
        id: `migration-${version}`,
        version,
      }),
    );
  }
}

/** IF NOT EXISTS does not cover another process that is creating the same thing just then. */
async function runUntilSettled(session: Session, statement: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await session.run(statement);
      return;
    } catch (error) {
      if (!(error instanceof Neo4jError && LOST_A_RACE.test(error.code)) || attempt === 10) throw error;
      await setTimeout(attempt * 200 * (1 + Math.random()));
    }
  }
}
