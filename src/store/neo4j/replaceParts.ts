import type { ManagedTransaction } from "neo4j-driver";
import { batches } from "../batches.js";
import { type ArgumentRecord, PART_KINDS, type PartKind, type Parts, type Records } from "../records.js";
import { sortKey } from "../sortKey.js";
import { indexedWords } from "../words.js";
import { ARGUMENT_FIELDS, DOCUMENT_LEVEL, FIELDS, LINKS, nodePattern } from "./graphModel.js";
import { toProperties } from "./properties.js";

/**
 * Deletes what is in a document, and writes `parts` in its place.
 *
 * Each index lookup copies the set of nodes that its transaction has deleted, so deleting first would take quadratic
 * time. The old nodes only give up their ids at first, and are deleted last.
 */
export async function replaceParts(tx: ManagedTransaction, documentId: string, parts: Parts | null): Promise<void> {
  const { records } = await tx.run<{ old: string[] }>(
    "MATCH (n:Throughline) WHERE n.id STARTS WITH $prefix REMOVE n.id RETURN collect(elementId(n)) AS old",
    { prefix: `${documentId}:` },
  );
  if (parts) await createParts(tx, documentId, parts);
  for (const [old] of batches(records[0]?.get("old") ?? [])) {
    await tx.run("UNWIND $old AS id MATCH (n) WHERE elementId(n) = id DETACH DELETE n", { old });
  }
}

async function createParts(tx: ManagedTransaction, documentId: string, parts: Parts): Promise<void> {
  for (const kind of PART_KINDS) {
    const link = DOCUMENT_LEVEL.includes(kind) ? "CREATE (n)-[:IN_DOCUMENT]->(document)" : "";
    const cypher = `MATCH (document:Throughline {id: $documentId})
      UNWIND $rows AS row CREATE ${nodePattern("n", kind)} SET n = row ${link}`;
    for (const [batch, offset] of batches<Records[PartKind]>(parts[kind])) {
      await tx.run(cypher, { documentId, rows: batch.map((part, at) => toNode(part, offset + at)) });
    }
  }

  for (const { from, field, type } of LINKS) {
    const cypher = `UNWIND $rows AS row MATCH (a:Throughline {id: row.from}) MATCH (b:Throughline {id: row.to})
      CREATE (a)-[r:${type}]->(b) SET r = row.properties`;
    for (const [rows] of batches(parts[from].flatMap((part) => toRelationships(part, field)))) {
      await tx.run(cypher, { rows });
    }
  }
}

function toNode(part: Records[PartKind], position: number): object {
  return {
    ...toProperties(part, ["id", "documentId", "collection", ...FIELDS[part.kind]]),
    sortKey: sortKey(part.kind, part.documentId, position),
    ...(part.kind === "sentence" && { sentenceWords: indexedWords(part.text).join(" ") }),
    ...(part.kind === "entityChain" && { nameWords: indexedWords(part.name).join(" ") }),
  };
}

function toRelationships(part: Records[PartKind], field: string): object[] {
  const targets = Reflect.get(part, field) as string | readonly (string | ArgumentRecord)[];
  return [targets].flat().map((target, position) => {
    if (typeof target === "string") return { from: part.id, to: target, properties: {} };
    const properties = { ...toProperties(target, ARGUMENT_FIELDS), position: BigInt(position) };
    return { from: part.id, to: target.chainId, properties };
  });
}
