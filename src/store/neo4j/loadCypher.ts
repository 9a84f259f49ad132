import type { Kind } from "../records.js";
import { isShared } from "../sharedRecords.js";
import { ARGUMENT_FIELDS, FIELDS, LABELS, type Link, LINKS, nodePattern } from "./graphModel.js";
import { projection } from "./properties.js";

/** The query that rebuilds the records with `$ids` from their nodes and relationships. Shared ones come as JSON. */
export function loadCypher(kind: Kind): string {
  const found = `MATCH (n:Throughline) USING INDEX SEEK n:Throughline(id) WHERE n.id IN $ids AND n:${LABELS[kind]}`;
  if (isShared(kind)) return `${found} RETURN n.record AS row`;
  const entries = [
    `kind: '${kind}'`,
    ...projection("n", ["id", "collection", ...(kind === "document" ? [] : ["documentId"]), ...FIELDS[kind]]),
    ...LINKS.filter(({ from }) => from === kind).map(forward),
    ...LINKS.filter(({ to, back }) => to === kind && back).map(
      ({ from, type, back }) => `${back}: ${ids(`(n)<-[:${type}]-${nodePattern("m", from)}`)}`,
    ),
  ];
  return `${found} RETURN {${entries.join(", ")}} AS row`;
}

function forward({ field, type, to }: Link): string {
  const pattern = `(n)-[r:${type}]->${nodePattern("m", to)}`;
  if (field === "arguments") {
    const argument = ["chainId: m.id", ...projection("r", ARGUMENT_FIELDS)].join(", ");
    return `arguments: COLLECT { MATCH ${pattern} RETURN {${argument}} ORDER BY r.position }`;
  }
  return `${field}: ${ids(pattern)}${field.endsWith("Ids") ? "" : "[0]"}`;
}

function ids(pattern: string): string {
  return `COLLECT { MATCH ${pattern} WITH DISTINCT m RETURN m.id ORDER BY m.sortKey }`;
}
