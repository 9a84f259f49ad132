import { charFragments } from "./charFragments.js";
import { iriOf, toIri } from "./iris.js";
import type { Source } from "./loadSources.js";
import { boolean, day, decimal, type Description, integer, isA, type Property } from "./terms.js";

/** A document, what it reports, and the sentences in which it does. */
export function describeSource(base: string, { document, text, reports }: Source): Description[] {
  const iri = iriOf(base, document.id);
  const url = document.url === null ? null : toIri(document.url);
  const described: Description[] = [
    {
      iri,
      properties: [
        isA("tl:Document"),
        isA("prov:Entity"),
        ["tl:collection", document.collection],
        ["dcterms:identifier", document.externalId],
        ["dcterms:title", document.title],
        ["dcterms:date", day(document.date)],
        ["dcterms:source", url === null ? document.url : { iri: url }],
        ["tl:modelVersion", document.modelVersion],
      ],
    },
  ];

  const fragmentOf = charFragments(text);
  for (const { claimId, statement, evidence } of reports) {
    const report = iriOf(base, statement.id);
    const quoting = evidence.map((sentence): Property => ["prov:wasDerivedFrom", { iri: iri + fragmentOf(sentence) }]);
    const source: Property = ["prov:hadPrimarySource", { iri }];
    const properties: Property[] = [
      isA("tl:Report"),
      ["tl:reportedStatus", statement.status],
      ["tl:reportedEnded", statement.kind === "relation" ? boolean(statement.ended) : null],
      ["tl:confidence", decimal(statement.confidence)],
    ];
    described.push(
      { iri: iriOf(base, claimId), properties: [["tl:report", { iri: report }], source, ...quoting] },
      { iri: report, properties: [...properties, source, ...quoting] },
    );
  }
  for (const sentence of new Set(reports.flatMap(({ evidence }) => evidence))) {
    const properties: Property[] = [
      isA("prov:Entity"),
      ["prov:value", sentence.text],
      ["prov:wasQuotedFrom", { iri }],
      ["tl:start", integer(sentence.start)],
      ["tl:end", integer(sentence.end)],
    ];
    described.push({ iri: iri + fragmentOf(sentence), properties });
  }
  return described;
}
