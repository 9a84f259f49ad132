import { conditions } from "../conditions.js";
import type { Filter } from "../filter.js";
import type { Kind } from "../records.js";
import { sortKeyPrefix } from "../sortKey.js";
import { nodePattern } from "./graphModel.js";

/** The clauses that select a filter's nodes, as `n`, each once. */
export function selectionCypher(kind: Kind, filter: Filter, after?: string): [string, Record<string, unknown>] {
  const parameters: Record<string, unknown> = {};
  const bind = (value: unknown): string => {
    const name = `p${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `$${name}`;
  };
  const withRole = (role: string | null): string => `[:ARGUMENT${role === null ? "" : ` {role: ${bind(role)}}`}]`;
  const tests: string[] = [];
  const searches: string[] = [];
  const search = (property: string, words: readonly string[], path: string): void => {
    const query = bind(words.map((word) => `+${property}:"${word}"`).join(" "));
    searches.push(
      `CALL db.index.fulltext.queryNodes('throughline_words', ${query}) YIELD node ${path} RETURN DISTINCT n`,
    );
  };

  for (const condition of conditions(kind, filter)) {
    if (condition.test === "compare") {
      tests.push(`n.${condition.field} ${condition.operator} ${bind(condition.value)}`);
    } else if (condition.test === "extracted") {
      tests.push(`(n.modelVersion IS NOT NULL) = ${bind(condition.is)}`);
    } else if (condition.test === "stale") {
      tests.push(`coalesce(n.modelVersion <> ${bind(condition.modelVersion)}, false) = ${bind(condition.is)}`);
    } else if (condition.test === "ownWords") {
      search(kind === "document" ? "documentWords" : "nameWords", condition.words, "WITH node AS n");
    } else if (condition.test === "sentenceWord") {
      const path = kind === "entityChain" ? "<-[:IN_SENTENCE]-()-[:REFERS_TO]->" : "<-[:EVIDENCE]-";
      search("sentenceWords", [condition.word], `MATCH (node)${path}${nodePattern("n", kind)}`);
    } else if (condition.words) {
      search("nameWords", condition.words, `MATCH (node)<-${withRole(condition.role)}-${nodePattern("n", kind)}`);
    } else {
      tests.push(`EXISTS { (n)-${withRole(condition.role)}->(:Throughline) }`);
    }
  }

  const prefixes = filter.documentIds && [...new Set(filter.documentIds)].map((id) => sortKeyPrefix(kind, id));
  // `;` is the character after `:`, so this range of sort keys is all of one kind.
  tests.push(`n.sortKey > ${bind(after ?? `${kind}:`)} AND n.sortKey < ${bind(`${kind};`)}`);
  const where = `WHERE ${tests.join(" AND ")}`;
  if (searches.length > 0) {
    // A node that every search finds turns up once for each.
    const found = `CALL () { ${searches.join(" UNION ALL ")} } WITH n, count(*) AS hits ${where} AND hits = ${searches.length}`;
    const within = prefixes ? `AND any(prefix IN ${bind(prefixes)} WHERE n.sortKey STARTS WITH prefix)` : "";
    return [`${found} ${within}`, parameters];
  }
  if (!prefixes) return [`MATCH ${nodePattern("n", kind)} ${where}`, parameters];
  // The ORDER BY keeps the planner from starting at a wider index than the document's own range.
  const ofDocuments = `UNWIND ${bind(prefixes)} AS prefix MATCH (n:Throughline) WHERE n.sortKey STARTS WITH prefix`;
  return [`${ofDocuments} WITH n ORDER BY n.sortKey ${where}`, parameters];
}
