import type { ManagedTransaction } from "neo4j-driver";

/** Runs a query, and gives its column `row`. */
export type Run = <Row>(cypher: string, parameters?: object) => Promise<Row[]>;

export function runIn(tx: ManagedTransaction): Run {
  return async <Row>(cypher: string, parameters = {}) =>
    (await tx.run<{ row: Row }>(cypher, parameters)).records.map((record) => record.get("row"));
}

/**
 * Holds a lock until the commit. A node cannot be the lock, as it may be absent or being deleted. So this creates and
 * deletes one with an agreed id, which the uniqueness constraint then keeps locked.
 */
export async function lock(run: Run, name: string): Promise<void> {
  await run("CREATE (lock:Throughline {id: $id}) DELETE lock", { id: `lock-${name}` });
}
