import { setImmediate } from "node:timers/promises";
import { WIKIDATA_STATEMENTS } from "../../ontology/wikidataStatements.js";
import { batches } from "../../store/batches.js";
import { loadById, pagesOf } from "../../store/loadAll.js";
import type { StoreReader } from "../../store/store.js";
import { storedOntology } from "../../store/storedPacks.js";
import { UserError } from "../../text/userError.js";
import { documentBatches } from "../documentBatches.js";
import { assertEvent } from "./assertEvent.js";
import { assertFact, type TypeOf } from "./assertFact.js";
import { claimOf } from "./claim.js";
import { describeClaim } from "./describeClaim.js";
import { describeEntity } from "./describeEntity.js";
import { describeSource } from "./describeSource.js";
import { loadSources } from "./loadSources.js";
import type { RdfOptions } from "./rdfOptions.js";
import type { Syntax } from "./syntaxes.js";
import { decimal, type Description, isA } from "./terms.js";

const PAGE = 200;
const DESCRIPTIONS_A_PIECE = 500;

/** The export, piece by piece. Bad options fail before the first piece. */
export async function* rdfFile(reader: StoreReader, syntax: Syntax, options: RdfOptions): AsyncGenerator<string> {
  const { collection } = options;
  if (collection !== undefined && (await reader.find("document", { collection }, { limit: 1 })).length === 0)
    throw new UserError("NOT_FOUND", `No document is in the collection ${JSON.stringify(collection)}.`, "collection");

  let lead = syntax.opening;
  for await (const page of pages(reader, options)) {
    for (const [some] of batches(page, DESCRIPTIONS_A_PIECE)) {
      yield lead + some.map((description) => syntax.write(description)).join(syntax.separator);
      lead = syntax.separator;
      // SQLite answers without ever leaving the microtask queue.
      await setImmediate();
    }
  }
  if (syntax.closing) yield syntax.closing;
}

async function* pages(reader: StoreReader, options: RdfOptions): AsyncGenerator<Description[]> {
  const { collection, minConfidence, base } = options;
  const ontology = await storedOntology(reader);
  for await (const entities of pagesOf(reader, "entity", { collection }, PAGE))
    yield entities.map((entity) => describeEntity(base, entity));

  for await (const facts of pagesOf(reader, "fact", { collection, minConfidence }, PAGE)) {
    const claims = facts.map((fact) => claimOf(ontology, base, fact));
    const typed = claims.filter(({ record }) => WIKIDATA_STATEMENTS.get(record.type)?.some(({ when }) => when));
    const ids = typed.flatMap(({ fillers }) => fillers.flatMap(({ entityId }) => entityId ?? []));
    const entities = await loadById(reader, "entity", ids);
    const typeOf: TypeOf = (id) => entities.get(id)?.type;
    yield claims.flatMap((claim) => [...describeClaim(claim), ...assertFact(ontology, claim, typeOf)]);
  }

  for await (const groups of pagesOf(reader, "eventGroup", { collection, minConfidence }, PAGE))
    yield groups
      .map((group) => claimOf(ontology, base, group))
      .flatMap((one) => [...describeClaim(one), ...assertEvent(ontology, one)]);

  for await (const documents of documentBatches(reader, { collection, extracted: true }))
    yield (await loadSources(reader, documents, minConfidence)).flatMap((source) => describeSource(base, source));

  // N-Quads has no closing bracket, so only this last line shows that a file is whole.
  yield [
    {
      iri: `${base}export`,
      properties: [
        ["tl:collection", collection ?? null],
        ["tl:minConfidence", minConfidence === undefined ? null : decimal(minConfidence)],
        isA("tl:Export"),
      ],
    },
  ];
}
