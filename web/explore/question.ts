import { allOf, type List, listOf } from "../api/list.js";
import {
  type EventGroupFilter,
  EventsDocument,
  FactsDocument,
  type PooledFragment,
  type PooledOrder,
  type Status,
} from "../api/operations.generated.js";
import { statementRow } from "../evidence/statementRow.js";
import type { Row } from "../parts/csvFile.js";
import type { Params } from "../shell/route.js";

export type Kind = "facts" | "events";

/** The parameters of an address that narrow the list. */
export const CRITERIA = ["type", "entity", "from", "to", "status", "confidence", "cross", "words"] as const;

export function entitiesIn({ entity }: Params): string[] {
  return entity?.split(",") ?? [];
}

/** What is no number is passed on as it is, to be refused. As NaN it would be sent as null, and filter nothing. */
export function shareIn(given: string | undefined): number | undefined {
  return (Number.isFinite(Number(given)) ? Number(given) : given) as number | undefined;
}

/** The server checks the values, and its refusal is shown. */
export function filterOf(params: Params): EventGroupFilter {
  return {
    collection: params.collection,
    type: params.type,
    arguments: params.entity ? entitiesIn(params).map((entityId) => ({ entityId })) : undefined,
    dateFrom: params.from,
    dateTo: params.to,
    status: params.status as Status | undefined,
    minConfidence: shareIn(params.confidence),
    crossSentence: params.cross === "only" || undefined,
    text: params.words,
  };
}

export function statementList(kind: Kind, filter: EventGroupFilter, orderBy?: PooledOrder): List<PooledFragment> {
  return kind === "facts"
    ? listOf(FactsDocument, { filter, orderBy }, ({ list }) => list)
    : listOf(EventsDocument, { filter, orderBy }, ({ list }) => list);
}

export function pooledRow(statement: PooledFragment): Row {
  const { date, documentCount, firstReported, disputed } = statement;
  return statementRow(statement, {
    disputed,
    date: date?.iso,
    first_reported: firstReported,
    documents: documentCount,
  });
}

/** Paged by id, which an ingest that is under way cannot disturb, and then put in the table's order. */
export async function statementRows(kind: Kind, filter: EventGroupFilter, orderBy?: PooledOrder): Promise<Row[]> {
  if (orderBy === "DATE") return (await allOf(statementList(kind, filter, orderBy))).map(pooledRow);
  const all = await allOf(statementList(kind, filter, "ID"));
  return all.sort((a, b) => b.documentCount - a.documentCount || b.confidence - a.confidence).map(pooledRow);
}
