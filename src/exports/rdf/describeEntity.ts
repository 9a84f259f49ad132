import type { EntityRecord } from "../../store/sharedRecords.js";
import { iriOf, sameAs } from "./iris.js";
import { type Description, integer, isA, type Property } from "./terms.js";

export function describeEntity(base: string, entity: EntityRecord): Description {
  const same = entity.externalId === null ? null : sameAs(entity.externalId);
  return {
    iri: iriOf(base, entity.id),
    properties: [
      isA("tl:Entity"),
      ["tl:type", entity.type],
      ["tl:collection", entity.collection],
      ["rdfs:label", entity.name],
      ...entity.aliases.map((alias): Property => ["skos:altLabel", alias]),
      ["dcterms:identifier", entity.externalId],
      ["owl:sameAs", same === null ? null : { iri: same }],
      ["tl:mentionCount", integer(entity.mentionCount)],
      ["tl:documentCount", integer(entity.documentCount)],
    ],
  };
}
