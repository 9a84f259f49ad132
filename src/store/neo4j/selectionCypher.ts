import { type Condition, conditions } from "../conditions.js";
import { type Filter, type Owner, OWNERS } from "../filter.js";
import { type Kind, LINK_FIELDS, type LinkedKind } from "../records.js";
import { isPooled, SOURCES } from "../sharedRecords.js";
import { sortKeyPrefix } from "../sortKey.js";
import type { Range } from "../store.js";
import { nodePattern, UPWARD } from "./graphModel.js";

type Bind = (value: unknown) => string;

/**
 * The clauses that select a filter's nodes, as `n`, each once. With `each`, that criterion is the variable `owner`.
 * In place of a range, `having` names the properties of the index to start from.
 * A condition is either a test of `n`, or a search: clauses that reach `n` from an index.
 */
export function selectionCypher(
  kind: Kind,
  filter: Filter,
  range: Range | { readonly having: readonly string[] } = {},
  each?: Owner,
): [string, Record<string, unknown>] {
  const parameters: Record<string, unknown> = {};
  const bind: Bind = (value) => {
    const name = `p${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `$${name}`;
  };
  const tests: string[] = [];
  const searches = OWNERS.flatMap((owner) =>
    owner === each
      ? [owned(kind, owner, "owner", filter.asPlace)]
      : filter[owner] === undefined
        ? []
        : [owned(kind, owner, bind(filter[owner]), filter.asPlace)],
  );
  if (filter.variants) {
    searches.push(
      `MATCH ${nodePattern("n", kind)} USING INDEX SEEK n:Throughline(variant) WHERE n.variant IN ${bind(filter.variants)}`,
    );
  }
  for (const condition of conditions(kind, filter)) {
    const test = testCypher(kind, condition, bind);
    if (test) tests.push(test);
    else searches.push(searchCypher(kind, condition, bind));
  }

  const { after, order = "sortKey", backwards } = "having" in range ? ({} as Range) : range;
  const prefixes = filter.documentIds && [...new Set(filter.documentIds)].map((id) => sortKeyPrefix(kind, id));
  if ("having" in range) tests.push(...range.having.map((property) => `n.${property} IS NOT NULL`));
  // From an owner, the path says the kind, and each property that is not read saves time.
  else if (each && order === "sortKey" && after === undefined) tests.push("true");
  else {
    // `;` is the character after `:`, so this range of sort keys is all of one kind.
    const [first, last] = order === "sortKey" ? [`${kind}:`, `${kind};`] : ["", undefined];
    const [above, below] = backwards ? [first, after ?? last] : [after ?? first, last];
    tests.push(`n.${order} > ${bind(above)}`);
    if (below !== undefined) tests.push(`n.${order} < ${bind(below)}`);
  }
  const where = `WHERE ${tests.join(" AND ")}`;
  if (searches.length > 0) {
    const within = prefixes ? `AND any(prefix IN ${bind(prefixes)} WHERE n.sortKey STARTS WITH prefix)` : "";
    if (searches.length === 1) return [`${searches[0]} WITH DISTINCT n ${where} ${within}`, parameters];
    const all = searches.map((search) => `${search} RETURN DISTINCT n`).join(" UNION ALL ");
    // A node that every search finds turns up once for each.
    const found = `CALL (${each ? "owner" : ""}) { ${all} } WITH n, count(*) AS hits ${where} AND hits = ${searches.length}`;
    return [`${found} ${within}`, parameters];
  }
  if (!prefixes) return [`MATCH ${nodePattern("n", kind)} ${where}`, parameters];
  // The ORDER BY keeps the planner from starting at a wider index than the document's own range.
  const ofDocuments = `UNWIND ${bind(prefixes)} AS prefix MATCH (n:Throughline) WHERE n.sortKey STARTS WITH prefix`;
  return [`${ofDocuments} WITH n ORDER BY n.sortKey ${where}`, parameters];
}

/** The clause that gives a range of `n` as `Found`s. */
export function pageCypher({ order = "sortKey", limit, backwards }: Range): string {
  return `WITH n, n.${order} AS key ORDER BY key ${backwards ? "DESC" : ""}
    ${limit === undefined ? "" : "LIMIT $limit"} RETURN {id: n.id, sortKey: key} AS row`;
}

function owned(kind: Kind, owner: Owner, id: string, asPlace: boolean | undefined): string {
  if (owner === "jobId") return `MATCH ${nodePattern("n", kind)} WHERE n.jobId = ${id} AND n.sortKey IS NOT NULL`;
  const chains = "<-[:RESOLVES_TO]-(:Throughline)";
  const path =
    Reflect.get(LINK_FIELDS, kind) === owner
      ? `<-[:${UPWARD[kind as LinkedKind]}]-`
      : isPooled(kind)
        ? `<-[:ARGUMENT${asPlace === undefined ? "" : ` {place: ${asPlace}}`}]-`
        : `${chains}${kind === "document" ? "-[:IN_DOCUMENT]->" : "<-[:ARGUMENT]-"}`;
  return `MATCH (start:Throughline {id: ${id}})${path}${nodePattern("n", kind)}`;
}

function testCypher(kind: Kind, condition: Condition, bind: Bind): string | null {
  switch (condition.test) {
    case "compare":
      return `n.${condition.field} ${condition.operator} ${bind(condition.value)}`;
    case "within":
      return `n.collection IN ${bind(condition.collections)}`;
    case "extracted":
      return `(n.modelVersion IS NOT NULL) = ${bind(condition.is)}`;
    case "stale":
      return `coalesce(n.modelVersion <> ${bind(condition.modelVersion)}, false) = ${bind(condition.is)}`;
    case "reviewed":
      return `${kind === "relation" ? "(n.review IS NOT NULL)" : "n.reviewed"} = ${bind(condition.is)}`;
    case "argument": {
      const { role, words, entityId } = condition;
      if (words || entityId !== null) return null;
      if (isPooled(kind)) return role === null ? "size(n.roles) > 0" : `${bind(role)} IN n.roles`;
      return `EXISTS { (n)-${withRole(role, bind)}->(:Throughline) }`;
    }
    default:
      return null;
  }
}

function searchCypher(kind: Kind, condition: Condition, bind: Bind, n = "n"): string {
  const target = nodePattern(n, kind);
  const ofSources = (): string => {
    const source = SOURCES[kind as keyof typeof SOURCES];
    return `${searchCypher(source, condition, bind, "source")} MATCH (source)-[:${UPWARD[source]}]->${target}`;
  };
  if (condition.test === "ownWords") {
    const property = kind === "document" ? "documentWords" : kind === "entity" ? "entityWords" : "nameWords";
    return `${withWords(property, condition.words, bind, condition.prefixes)} WITH node AS ${n}`;
  }
  if (condition.test === "sentenceWord") {
    if (isPooled(kind)) return ofSources();
    const path = kind === "entityChain" ? "<-[:IN_SENTENCE]-()-[:REFERS_TO]->" : "<-[:EVIDENCE]-";
    return `${withWords("sentenceWords", [condition.word], bind)} MATCH (node)${path}${target}`;
  }

  const { role, words, entityId } = condition as Extract<Condition, { test: "argument" }>;
  const named = words ? withWords(isPooled(kind) ? "entityWords" : "nameWords", words, bind) : "";
  const entity = isPooled(kind) ? "(node:Throughline {id: %})" : "(node)-[:RESOLVES_TO]->(:Throughline {id: %})";
  const linked = entityId === null ? "" : `MATCH ${entity.split("%").join(bind(entityId))}`;
  const own = `${named} ${linked} MATCH (node)<-${withRole(role, bind)}-${target}`;
  if (!isPooled(kind) || entityId !== null) return own;
  // A name is sought among the entity's aliases, and in the sources, which also have what is no entity.
  return `CALL () { ${own} RETURN n UNION ${ofSources()} RETURN n }`;
}

function withRole(role: string | null, bind: Bind): string {
  return `[:ARGUMENT${role === null ? "" : ` {role: ${bind(role)}}`}]`;
}

function withWords(property: string, words: readonly string[], bind: Bind, prefixes = false): string {
  const index = property === "entityWords" ? "throughline_entity_words" : "throughline_words";
  const query = words.map((word) => `+${property}:${prefixes ? `${word}*` : `"${word}"`}`).join(" ");
  return `CALL db.index.fulltext.queryNodes('${index}', ${bind(query)}) YIELD node`;
}
