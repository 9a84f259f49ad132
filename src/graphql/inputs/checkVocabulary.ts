import { didYouMean } from "graphql/jsutils/didYouMean.js";
import { suggestionList } from "graphql/jsutils/suggestionList.js";
import { EVENT_TYPES } from "../../ontology/eventTypes.js";
import { RELATION_TYPES } from "../../ontology/relationTypes.js";
import type { Filter } from "../../store/filter.js";
import { UserError } from "../../text/userError.js";

const event = new Map(EVENT_TYPES.map(({ name, roles }) => [name, roles.map((role) => role.name)]));
const relation = new Map(RELATION_TYPES.map(({ name, roles }) => [name, roles.map((role) => role.name)]));
const ROLES_BY_TYPE = { event, relation, statement: new Map([...event, ...relation]) };

export type Vocabulary = keyof typeof ROLES_BY_TYPE;

/** Refuses a type or role that the ontology lacks, since a misspelt one would silently match nothing. */
export function checkVocabulary(kind: Vocabulary, { type, arguments: wanted = [] }: Filter): void {
  const types = ROLES_BY_TYPE[kind];
  const seeOntology = ` \`ontology${kind === "statement" ? "" : ` { ${kind}Types }`}\` lists them all.`;
  const ownRoles = type === undefined ? undefined : types.get(type);
  if (type !== undefined && !ownRoles) throw unknown(`${kind} type`, type, [...types.keys()], seeOntology, "type");

  const roles = ownRoles ?? [...new Set([...types.values()].flat())];
  for (const { role } of wanted) {
    if (role === undefined || roles.includes(role)) continue;
    const remedy = ownRoles ? ` The roles of ${type} are ${ownRoles.join(", ")}.` : seeOntology;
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
