import { type Claim, type Filler, holds } from "./claim.js";
import { boolean, day, decimal, type Description, integer, isA, type Property } from "./terms.js";

/** What the sources say, whatever its status, in terms that do not say that it is so. */
export function describeClaim(claim: Claim): Description[] {
  const { record, iri, fillers, others } = claim;
  const properties: Property[] = [
    isA("tl:Claim"),
    ["tl:type", record.type],
    ["tl:collection", record.collection],
    ["tl:status", record.status],
    ["tl:ended", boolean(claim.ended)],
    ["tl:holds", boolean(holds(claim))],
    ["tl:disputed", boolean(record.disputed)],
    ["tl:reviewed", boolean(record.reviewed)],
    ["tl:crossSentence", boolean(record.crossSentence)],
    ["tl:confidence", decimal(record.confidence)],
    ["tl:documentCount", integer(record.documentCount)],
    ["tl:firstReported", day(record.firstReported)],
    ["tl:lastReported", day(record.lastReported)],
    ...fillers.map(({ iri }): Property => ["tl:argument", { iri }]),
    ...others.map(({ iri }): Property => ["tl:otherArgument", { iri }]),
  ];
  return [{ iri, properties }, ...[...fillers, ...others].map(describeFiller)];
}

function describeFiller({ iri, role, value, name, date, money, confidence }: Filler): Description {
  return {
    iri,
    properties: [
      ["tl:role", role],
      ["tl:value", value],
      ["rdfs:label", name],
      ["tl:earliest", day(date?.earliest)],
      ["tl:latest", day(date?.latest)],
      ["tl:amount", money && decimal(money.amount)],
      ["tl:currency", money?.currency ?? null],
      ["tl:confidence", decimal(confidence)],
    ],
  };
}
