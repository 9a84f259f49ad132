import type { PooledKind } from "../sharedRecords.js";
import {
  boolean,
  collection,
  confidence,
  crossSentence,
  dateColumns,
  day,
  documentCount,
  documentId,
  ended,
  eventGroupId,
  factId,
  fillerName,
  integer,
  itemKey,
  moneyColumns,
  number,
  recordKey,
  sourceUrl,
  status,
  supportColumns,
  text,
  type,
} from "./columns.js";
import type { Column, Table } from "./table.js";
import { concat, field, firstOf, item, lookUp } from "./value.js";

type StatementKind = "event" | "relation";

const POOL_ID = { event: eventGroupId, relation: factId };
const POOLED_NAMES = { fact: "fact", eventGroup: "event_group" };

const documents: Table = {
  name: "documents",
  description: "One row for each document, without its text.",
  kind: "document",
  columns: [
    recordKey("document_id"),
    text("external_id", field("externalId"), "externalId"),
    text("title", field("title")),
    text("url", field("url")),
    day("date", field("date"), "firstDay"),
    boolean("extracted", { op: "isSet", of: "record", path: "modelVersion" }, "extracted"),
    text("model_version", field("modelVersion")),
    boolean("wikidata", field("wikidata")),
    text("metadata", field("metadata")),
    collection,
  ],
};

const entities: Table = {
  name: "entities",
  description: "One row for each person, organisation, place or thing, across documents.",
  kind: "entity",
  columns: [
    recordKey("entity_id"),
    text("name", field("name")),
    type(),
    text("aliases", { op: "joined", of: "record", path: "aliases" }),
    text("external_id", field("externalId"), "externalId"),
    integer("mention_count", field("mentionCount")),
    documentCount,
    collection,
  ],
};

const entityChains: Table = {
  name: "entity_chains",
  description: "One row for each thing that a document mentions. It joins entities to documents.",
  kind: "entityChain",
  columns: [
    recordKey("chain_id"),
    documentId,
    text("entity_id", field("entityId"), "entityId"),
    text("name", field("name")),
    type(),
    boolean("named", field("named"), "named"),
    confidence,
    integer("mention_count", { op: "length", of: "record", path: "mentionIds" }),
    collection,
  ],
};

function statements(kind: StatementKind, own: readonly Column[]): Table {
  return {
    name: `${kind}s`,
    description: `One row for each ${kind} in one document.`,
    kind,
    columns: [
      ...[recordKey(`${kind}_id`), documentId, POOL_ID[kind], type()],
      ...dateColumns("date", field, true),
      ...[status, confidence, ...own, crossSentence],
      ...[text("quote", { op: "quote", of: "record" }), sourceUrl, collection],
    ],
  };
}

function statementArguments(kind: StatementKind): Table {
  const chainId = item("chainId");
  return {
    name: `${kind}_arguments`,
    description: `One row for each argument of each ${kind}, as its document words it.`,
    kind,
    lists: ["arguments"],
    columns: [
      itemKey("argument_id", item("role"), { op: "partKey", kind: "entityChain", id: chainId }),
      ...[text(`${kind}_id`, field("id"), "id"), documentId, POOL_ID[kind], type(`${kind}_type`)],
      text("role", item("role")),
      text("name", item("name")),
      text("entity_id", lookUp("entityChain", chainId, "entityId"), "participant"),
      text("chain_id", chainId),
      ...dateColumns("date", item),
      ...moneyColumns(item),
      text("via", item("via")),
      number("confidence", item("confidence")),
      collection,
    ],
  };
}

function evidence(name: string, kind: StatementKind): Table {
  return {
    name,
    description: `One row for each sentence on which each ${kind} rests.`,
    kind,
    lists: ["evidenceIds"],
    columns: [
      itemKey("evidence_id", { op: "partKey", kind: "sentence", id: item() }),
      ...[text(`${kind}_id`, field("id"), "id"), documentId, POOL_ID[kind], type(`${kind}_type`)],
      integer("sentence_index", lookUp("sentence", item(), "index")),
      integer("start_offset", lookUp("sentence", item(), "start")),
      integer("end_offset", lookUp("sentence", item(), "end")),
      text("text", lookUp("sentence", item(), "text")),
      sourceUrl,
      collection,
    ],
  };
}

function pooled(kind: PooledKind, description: string): Table {
  const name = POOLED_NAMES[kind];
  const columns = [
    recordKey(`${name}_id`),
    type(),
    ...dateColumns("date", field, true),
    ...supportColumns(kind),
    collection,
  ];
  return { name: `${name}s`, description, kind, columns };
}

function pooledArguments(kind: PooledKind): Table {
  const name = POOLED_NAMES[kind];
  const sum = concat({ op: "digits", of: "item", path: "money.amount" }, firstOf(item("money.currency"), concat("")));
  // Not its position, which changes as documents come and go.
  const filler = firstOf(item("entityId"), item("date.earliest"), sum, item("name"));
  return {
    name: `${name}_arguments`,
    description: `One row for each pooled argument of each ${name.replace("_", " ")}, and for each rival to one.`,
    kind,
    lists: ["arguments", "rivals"],
    columns: [
      itemKey("argument_id", item("role"), filler),
      ...[text(`${name}_id`, field("id"), "id"), type(`${name}_type`)],
      text("role", item("role")),
      text("name", fillerName),
      text("entity_id", item("entityId"), "participant"),
      ...dateColumns("date", item),
      ...moneyColumns(item),
      boolean("rival", { op: "inList", list: "rivals" }),
      number("confidence", item("confidence")),
      integer("document_count", item("documentCount")),
      collection,
    ],
  };
}

/** The tables whose columns do not depend on the ontology. */
export const GENERAL_TABLES: readonly Table[] = [
  documents,
  entities,
  entityChains,
  statements("event", [boolean("generic", field("generic"), "generic")]),
  statementArguments("event"),
  evidence("event_evidence", "event"),
  statements("relation", [ended, text("review", field("review"))]),
  statementArguments("relation"),
  evidence("evidence", "relation"),
  pooled("fact", "One row for each relation, pooled over the documents that state it."),
  pooledArguments("fact"),
  pooled("eventGroup", "One row for each event, pooled over the documents that report it."),
  pooledArguments("eventGroup"),
];
