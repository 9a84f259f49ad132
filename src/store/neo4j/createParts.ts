import { batches } from "../batches.js";
import {
  type ArgumentRecord,
  LINK_FIELDS,
  type LinkedKind,
  PART_KINDS,
  type PartKind,
  type Records,
} from "../records.js";
import type { Writes } from "../store.js";
import { ARGUMENT_FIELDS, DOCUMENT_LEVEL, LINKS, nodePattern, UPWARD } from "./graphModel.js";
import { partProperties } from "./nodeProperties.js";
import { toProperties } from "./properties.js";
import type { Run } from "./run.js";

export async function createParts(run: Run, graphs: Writes["graphs"]): Promise<void> {
  const partsOf = (kind: PartKind): (readonly Records[PartKind][])[] =>
    graphs.map(({ parts, onlyRelations }) => (parts && (kind === "relation" || !onlyRelations) ? parts[kind] : []));

  for (const kind of PART_KINDS) {
    const clauses = [`UNWIND $rows AS row CREATE ${nodePattern("n", kind)} SET n = row`];
    if (DOCUMENT_LEVEL.includes(kind)) {
      clauses.push(
        "WITH n, row MATCH (document:Throughline {id: row.documentId}) CREATE (n)-[:IN_DOCUMENT]->(document)",
      );
    }
    if (kind in UPWARD) {
      const [field, type] = [LINK_FIELDS[kind as LinkedKind], UPWARD[kind as LinkedKind]];
      clauses.push(`WITH n, row MATCH (target:Throughline {id: row.${field}}) CREATE (n)-[:${type}]->(target)`);
    }
    const placed = partsOf(kind).flatMap((parts) => parts.map((part, position) => ({ part, position })));
    for (const [batch] of batches(placed)) {
      await run(clauses.join(" "), { rows: batch.map(({ part, position }) => partProperties(part, position)) });
    }
  }

  for (const { from, field, type } of LINKS) {
    const cypher = `UNWIND $rows AS row MATCH (a:Throughline {id: row.from}) MATCH (b:Throughline {id: row.to})
      CREATE (a)-[r:${type}]->(b) SET r = row.properties`;
    for (const [rows] of batches(
      partsOf(from)
        .flat()
        .flatMap((part) => toRelationships(part, field)),
    )) {
      await run(cypher, { rows });
    }
  }
}

function toRelationships(part: Records[PartKind], field: string): object[] {
  const targets = Reflect.get(part, field) as string | readonly (string | ArgumentRecord)[];
  return [targets].flat().map((target, position) => {
    if (typeof target === "string") return { from: part.id, to: target, properties: {} };
    const properties = { ...toProperties(target, ARGUMENT_FIELDS), position: BigInt(position) };
    return { from: part.id, to: target.chainId, properties };
  });
}
