import { groupBy } from "../../text/groupBy.js";
import { batches } from "../batches.js";
import { feedEntries } from "../feed.js";
import { LINK_FIELDS, LINKED_KINDS } from "../records.js";
import { isPooled, SHARED_KINDS } from "../sharedRecords.js";
import type { Writes } from "../store.js";
import { createParts } from "./createParts.js";
import { LABELS, UPWARD } from "./graphModel.js";
import { argumentRows, documentProperties, sharedProperties } from "./nodeProperties.js";
import { lock, type Run } from "./run.js";

export async function applyWrites(run: Run, collection: string, writes: Writes): Promise<void> {
  const forEach = async (rows: readonly unknown[], cypher: string): Promise<void> => {
    for (const [batch] of batches(rows)) await run(`UNWIND $rows AS row ${cypher}`, { rows: batch });
  };

  await forEach(
    writes.documents.map(({ record, text }) => documentProperties(record, text)),
    "MERGE (d:Throughline {id: row.id}) SET d:Document, d += row",
  );

  const saved = groupBy(writes.saved, ({ kind }) => kind);
  for (const kind of SHARED_KINDS) {
    const rows = (saved.get(kind) ?? []).map((record) => ({
      node: sharedProperties(record),
      arguments: argumentRows(record),
    }));
    const relate = `WITH n, row CALL (n) { MATCH (n)-[old:ARGUMENT]->(:Throughline) DELETE old }
      UNWIND row.arguments AS argument MATCH (entity:Throughline {id: argument.to})
      CREATE (n)-[r:ARGUMENT]->(entity) SET r = argument.properties`;
    await forEach(
      rows,
      `MERGE (n:Throughline {id: row.node.id}) SET n:${LABELS[kind]}, n += row.node ${isPooled(kind) ? relate : ""}`,
    );
  }

  const old = await retireParts(run, writes);
  await createParts(run, writes.graphs);
  for (const kind of LINKED_KINDS) {
    await forEach(
      writes.links.filter((link) => link.kind === kind),
      `MATCH (n:Throughline {id: row.id}) MATCH (target:Throughline {id: row.target})
       CALL (n) { MATCH (n)-[old:${UPWARD[kind]}]->(:Throughline) DELETE old }
       SET n.${LINK_FIELDS[kind]} = row.target, n.variant = row.variant CREATE (n)-[:${UPWARD[kind]}]->(target)`,
    );
  }

  const gone = [...writes.deletedDocuments, ...writes.removed.map(({ id }) => id)];
  for (const [ids] of batches(gone)) {
    old.push(
      ...(await run<string>("UNWIND $ids AS id MATCH (n:Throughline {id: id}) RETURN elementId(n) AS row", { ids })),
    );
  }
  await forEach(old, "MATCH (n) WHERE elementId(n) = row DETACH DELETE n");

  if (writes.changes.length === 0) return;
  // Taken last and held until the commit, so that entries become visible in the order of their numbers.
  await lock(run, "feed");
  await forEach(
    feedEntries(await feedLength(run), collection, writes.changes).map((entry) => ({
      number: BigInt(entry.number),
      collection,
      record: JSON.stringify(entry),
    })),
    "CREATE (n:Throughline:ThroughlineFeed) SET n = row",
  );
}

export async function feedLength(run: Run): Promise<number> {
  const cypher = "MATCH (n:ThroughlineFeed) WHERE n.number > 0 RETURN n.number AS row ORDER BY n.number DESC LIMIT 1";
  return (await run<number>(cypher))[0] ?? 0;
}

/**
 * Each index lookup copies the set of nodes that its transaction has deleted, so deleting first would take quadratic
 * time. The old parts only give up their ids here, and are deleted last. Gives their element ids.
 */
async function retireParts(run: Run, { graphs, deletedDocuments }: Writes): Promise<string[]> {
  const prefixes = [
    ...deletedDocuments.map((id) => `${id}:`),
    ...graphs.map(({ documentId, onlyRelations }) => `${documentId}:${onlyRelations ? "relation:" : ""}`),
  ];
  if (prefixes.length === 0) return [];
  const [old = []] = await run<string[]>(
    `UNWIND $prefixes AS prefix MATCH (n:Throughline) WHERE n.id STARTS WITH prefix
     REMOVE n.id RETURN collect(elementId(n)) AS row`,
    { prefixes },
  );
  return old;
}
