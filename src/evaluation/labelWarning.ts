import { INCLUDES } from "../ontology/binaryRelations.js";
import { ENTITY_TYPES } from "../ontology/entityTypes.js";
import { BUILT_IN } from "../ontology/ontology.js";
import { BINARY_RULES } from "../ontology/relationRules.js";
import { RELATION_TYPES } from "../ontology/relationTypes.js";
import type { Pair } from "./corpus/pairUp.js";
import type { CorpusDocument } from "./corpusDocument.js";
import { hasGoldGraph } from "./nary/goldGraph.js";

const KNOWN = new Set([
  ...Object.keys(ENTITY_TYPES),
  ...BINARY_RULES.map(({ binary }) => binary),
  ...RELATION_TYPES.flatMap(({ wikidata }) => wikidata ?? []),
  INCLUDES,
]);
const MOST_LISTED = 5;

/** Why scores under the core scheme may mislead, where the names in the gold file suggest it. */
export function labelWarning(pairs: readonly Pair[], ontology = BUILT_IN): string | undefined {
  const typesOf = (side: keyof Pair): Set<string> => new Set(pairs.flatMap((pair) => spanTypes(pair[side])));
  const [made, wanted] = [typesOf("predicted"), typesOf("gold")];
  const shared = [...wanted].filter((type) => made.has(type)).length;
  if (made.size > 0 && 2 * shared <= Math.min(made.size, wanted.size)) {
    return "The gold file seems to be labelled by other rules than the predictions. If so, choose a --scheme.";
  }

  const names = pairs
    .filter(({ gold }) => hasGoldGraph(gold))
    .flatMap(({ gold }) => [
      ...spanTypes(gold),
      ...gold.triggers.flatMap((trigger) => trigger.arguments.map(({ role }) => role)),
      ...gold.relations.map(({ type }) => type),
    ]);
  const ofEvents = new Set(
    [...ontology.eventTypes.keys()].flatMap((type) => [type, ...ontology.rolesOf("event", type)]),
  );
  const unknown = [...new Set(names)].filter((name) => !KNOWN.has(name) && !ofEvents.has(name));
  if (unknown.length === 0) return undefined;
  const listed = unknown.slice(0, MOST_LISTED).map((name) => JSON.stringify(name));
  if (unknown.length > MOST_LISTED) listed.push(`${unknown.length - MOST_LISTED} more`);
  return `The ontology lacks these gold labels, so they make no n-ary relations: ${listed.join(", ")}.`;
}

function spanTypes({ mentions, triggers }: CorpusDocument): string[] {
  return [...mentions, ...triggers].flatMap(({ type }) => type || []);
}
