import { didYouMean } from "graphql/jsutils/didYouMean.js";
import { suggestionList } from "graphql/jsutils/suggestionList.js";
import type { Ontology } from "../../ontology/ontology.js";
import type { Filter } from "../../store/filter.js";
import { UserError } from "../../text/userError.js";

export type Vocabulary = "event" | "relation" | "statement";

/** Refuses a type or role that the ontology lacks, since a misspelt one would silently match nothing. */
export function checkVocabulary(ontology: Ontology, kind: Vocabulary, { type, arguments: wanted = [] }: Filter): void {
  if (type === undefined && wanted.length === 0) return;
  const types = [
    ...(kind === "relation" ? [] : ontology.eventTypes.values()),
    ...(kind === "event" ? [] : ontology.relationTypes.values()),
  ];
  const seeOntology = ` \`ontology${kind === "statement" ? "" : ` { ${kind}Types }`}\` lists them all.`;
  const fitting = types.filter(({ name }) => name === (type ?? name));
  if (type !== undefined && fitting.length === 0)
    throw unknown(
      `${kind} type`,
      type,
      types.map(({ name }) => name),
      seeOntology,
      "type",
    );

  const roles = [...new Set(fitting.flatMap(({ roles }) => roles.map(({ name }) => name)))];
  for (const { role } of wanted) {
    if (role === undefined || roles.includes(role)) continue;
    const remedy = type === undefined ? seeOntology : ` The roles of ${type} are ${roles.join(", ")}.`;
    throw unknown("role", role, roles, remedy, "role");
  }
}

function unknown(what: string, value: string, known: readonly string[], remedy: string, field: string): UserError {
  const given = value.slice(0, 60);
  // "marry" is far from "Life.Marry" by edit distance, and plainly means it.
  const longer = given.length < 3 ? [] : known.filter((name) => name.toLowerCase().includes(given.toLowerCase()));
  const near = [...new Set([...longer, ...suggestionList(given, known)])];
  return new UserError("INVALID_FILTER", `Unknown ${what} "${given}".${didYouMean(near)}${remedy}`, field);
}
