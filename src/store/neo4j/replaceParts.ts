import type { ManagedTransaction } from "neo4j-driver";
import { batches } from "../batches.js";
import { type ArgumentRecord, PART_KINDS, type PartKind, type Parts, type Records } from "../records.js";
import { sortKey } from "../sortKey.js";
import { indexedWords } from "../words.js";
import { ARGUMENT_FIELDS, DOCUMENT_LEVEL, FIELDS, LINKS, nodePattern } from "./graphModel.js";
import { toProperties } from "./properties.js";

/** Deletes what is in a document, and writes `parts` in its place. */
export async function replaceParts(tx: ManagedTransaction, documentId: string, parts: Parts | null): Promise<void> {
  await tx.run("MATCH (n:Throughline) WHERE n.id STARTS WITH $prefix DETACH DELETE n", { prefix: `${documentId}:` });
  if (!parts) return;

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
