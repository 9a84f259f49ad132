import type { Ontology } from "../../ontology/ontology.js";
import { ABSORBED_BY, BINARY_RULES, type BinaryRule, GOVERNED_PROPERTIES } from "../../ontology/relationRules.js";
import { WIKIDATA_RELATION_TYPES } from "../../ontology/relationTypes.js";
import { addTo, groupBy } from "../../text/groupBy.js";
import type { Relation } from "../documentGraph.js";
import type { Entities } from "../graph/entities.js";
import type { WitnessedEvent } from "../graph/events.js";
import type { PlacedText } from "../graph/placedText.js";
import { binaryClaims, eventClaims } from "./claims.js";
import { relationOf } from "./relationOf.js";
import { statementsOf } from "./statements.js";

type Unkeyed = Omit<Relation, "key">;

const PROPERTY_RULES = WIKIDATA_RELATION_TYPES.map(({ name }): BinaryRule => ({
  binary: name,
  relation: name,
  head: "subject",
  tail: "object",
}));
const RULES_BY_BINARY = groupBy([...BINARY_RULES, ...PROPERTY_RULES], ({ binary }) => binary);

/** Applies the ontology's rules to a document's events and binary relations. */
export function relationsOf(
  text: PlacedText,
  entities: Entities,
  events: readonly WitnessedEvent[],
  ontology: Ontology,
): Relation[] {
  const claims = [
    ...events.flatMap((event) =>
      ontology.rulesOf(event.event.type).flatMap((rule) => eventClaims(text, entities, event, rule, ontology)),
    ),
    ...entities.binaryRelations.flatMap((binary) =>
      (RULES_BY_BINARY.get(binary.type) ?? []).flatMap((rule) =>
        binaryClaims(text, entities, binary, rule, ontology.relationTypes.get(rule.relation)!),
      ),
    ),
  ];
  const found = statementsOf(text, entities, claims).map((statement) => relationOf(entities, statement));
  const relations = governProperties(
    ontology,
    ABSORBED_BY.reduce((kept, pair) => withoutAbsorbed(ontology, kept, pair), found),
  );

  const position = (relation: Unkeyed): number =>
    relation.arguments.reduce(
      (last, { mention, role }) =>
        isRequired(ontology, relation, role) ? Math.max(last, entities.mention(mention).start) : last,
      0,
    );
  const keys = new Map<string, number>();
  return relations
    .map((relation) => ({ relation, at: position(relation) }))
    .sort((a, b) => a.at - b.at)
    .map(({ relation }) => {
      const key = `r:${relation.type}:${partiesOf(ontology, relation).join(":")}`;
      const repeats = keys.get(key) ?? 0;
      keys.set(key, repeats + 1);
      return { key: repeats > 0 ? `${key}:${repeats}` : key, ...relation };
    });
}

function isRequired(ontology: Ontology, { type }: Unkeyed, role: string): boolean {
  return ontology.relationTypes.get(type)!.required.includes(role);
}

function partiesOf(ontology: Ontology, relation: Unkeyed): string[] {
  return relation.arguments.filter(({ role }) => isRequired(ontology, relation, role)).map(({ chain }) => chain);
}

/** Indexes relations by each pair of a first party and another argument. */
function byPair(relations: readonly Unkeyed[]): Map<string, Unkeyed[]> {
  const index = new Map<string, Unkeyed[]>();
  for (const relation of relations) {
    const [first, ...others] = relation.arguments;
    for (const { chain } of others) addTo(index, pairKey([first!.chain, chain]), relation);
  }
  return index;
}

function pairKey(chains: readonly string[]): string {
  return chains.toSorted().join();
}

function withoutAbsorbed(
  ontology: Ontology,
  relations: readonly Unkeyed[],
  [lesser, greater]: readonly [string, string],
): Unkeyed[] {
  const greaterByPair = byPair(relations.filter(({ type }) => type === greater));
  const isAbsorbed = (relation: Unkeyed): boolean => {
    const others = greaterByPair.get(pairKey(partiesOf(ontology, relation))) ?? [];
    const [events, basis] = [others.flatMap((other) => other.events), others.flatMap((other) => other.basis)];
    return (
      others.length > 0 &&
      relation.events.every((event) => events.includes(event)) &&
      relation.basis.every((one) => one === lesser || basis.includes(one))
    );
  };
  return relations.filter((relation) => relation.type !== lesser || !isAbsorbed(relation));
}

/** A Wikidata property knows no status of its own. */
function governProperties(ontology: Ontology, relations: readonly Unkeyed[]): Unkeyed[] {
  const governors = byPair(relations.filter(({ type, events }) => type in GOVERNED_PROPERTIES && events.length > 0));
  return relations.map((relation) => {
    const saysTheSame = (other: Unkeyed): boolean =>
      GOVERNED_PROPERTIES[other.type]!.includes(relation.type) &&
      !other.arguments.some(({ role, chain }) => role === "seller" && partiesOf(ontology, relation).includes(chain));
    const governor = governors.get(pairKey(partiesOf(ontology, relation)))?.find(saysTheSame);
    if (!governor) return relation;
    const evidence = [...new Set([...relation.evidence, ...governor.evidence])].sort((a, b) => a - b);
    return { ...relation, status: governor.status, ended: governor.ended, events: governor.events, evidence };
  });
}
