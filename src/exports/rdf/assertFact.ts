import type { EntityType } from "../../ontology/entityTypes.js";
import type { Ontology } from "../../ontology/ontology.js";
import {
  END_TIME,
  TIME_PROPERTIES,
  WIKIDATA_STATEMENTS,
  type WikidataStatement,
} from "../../ontology/wikidataStatements.js";
import { type Claim, type Filler, holds } from "./claim.js";
import { type Description, isA, nameIn, type Property } from "./terms.js";

export type TypeOf = (entityId: string) => EntityType | undefined;

/** Plain triples for a fact that holds, and Wikidata's qualified statements for one that holds or held. */
export function assertFact(ontology: Ontology, claim: Claim, typeOf: TypeOf): Description[] {
  if (!claim.attested) return [];
  const { iri, record, fillers } = claim;
  const described: Description[] = [];
  if (holds(claim)) {
    const roles = ontology.relationTypes.get(record.type)?.roles ?? [];
    const times = roles.flatMap(({ name, types }) => (types.every((type) => type === "TIME") ? [name] : []));
    const properties = fillers
      .filter(({ role, date }) => date ?? !times.includes(role))
      .map(({ role, value }): Property => [nameIn("role", role), value]);
    described.push({ iri, properties: [isA(nameIn("relation", record.type)), ...properties] });
  }

  let count = 0;
  for (const statement of WIKIDATA_STATEMENTS.get(record.type) ?? []) {
    const { property, past } = statement;
    for (const [subject, { value }] of pairsOf(claim, statement, typeOf)) {
      const node = `${iri}/statement/${count++}`;
      const plain: Property = [`wdt:${property}`, holds(claim) && !past ? value : null];
      described.push(
        { iri: subject, properties: [plain, [`p:${property}`, { iri: node }]] },
        {
          iri: node,
          properties: [[`ps:${property}`, value], ...qualifiersOf(claim, statement), ["tl:claim", { iri }]],
        },
      );
    }
  }
  return described;
}

function pairsOf(claim: Claim, statement: WikidataStatement, typeOf: TypeOf): [subject: string, object: Filler][] {
  const objects = valuesOf(claim, statement.object, statement.property);
  if (statement.subject === null) return objects.map((object) => [claim.iri, object]);
  const typeIn = ({ entityId }: Filler): EntityType | undefined => (entityId ? typeOf(entityId) : undefined);
  return claim.fillers.flatMap((subject) => {
    const { role, value } = subject;
    if (role !== statement.subject || !("iri" in value)) return [];
    return objects
      .filter((object) => object !== subject && (statement.when?.(typeIn(subject), typeIn(object)) ?? true))
      .map((object): [string, Filler] => [value.iri, object]);
  });
}

function qualifiersOf(claim: Claim, { qualifiers = {} }: WikidataStatement): Property[] {
  const known = Object.entries(qualifiers).flatMap(([role, property]) =>
    valuesOf(claim, role, property).map(({ value }): Property => [`pq:${property}`, value]),
  );
  if (!claim.ended || known.some(([predicate]) => predicate === `pq:${END_TIME}`)) return known;
  // Like Wikidata's "unknown value": a node of which nothing is said. Without it, the statement would look current.
  return [...known, [`pq:${END_TIME}`, { iri: `${claim.iri}/unknownEnd` }]];
}

/** Words that did not resolve to a date ("later", "44 BC") are no value for a time. */
function valuesOf({ fillers }: Claim, role: string, property: string): Filler[] {
  return fillers.filter((filler) => filler.role === role && (filler.date ?? !TIME_PROPERTIES.has(property)));
}
