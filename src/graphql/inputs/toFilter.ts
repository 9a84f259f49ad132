import { BUILT_IN } from "../../ontology/ontology.js";
import type { Filter } from "../../store/filter.js";
import type { Kind } from "../../store/records.js";
import { parseDocumentDate } from "../../text/documentDate.js";
import { UserError } from "../../text/userError.js";
import type { Source } from "../loading/source.js";
import { checkVocabulary, type Vocabulary } from "./checkVocabulary.js";
import type { DocumentFilter } from "./documentFilter.js";
import type { EntityChainFilter } from "./entityChainFilter.js";
import type { EntityFilter } from "./entityFilter.js";
import type { EventFilter } from "./eventFilter.js";
import type { FactFilter } from "./pooledFilters.js";
import type { RelationFilter } from "./relationFilter.js";

type FilterInput = Omit<DocumentFilter, "stale"> &
  EntityChainFilter &
  EventFilter &
  RelationFilter &
  EntityFilter &
  FactFilter;
type Given<T> = { [F in keyof T]?: NonNullable<T[F]> };

const VOCABULARIES: Partial<Record<Kind | "statement", Vocabulary>> = {
  event: "event",
  eventGroup: "event",
  relation: "relation",
  fact: "relation",
  statement: "statement",
};

/** `toFilter` for events or relations. The store is asked for its packs only where the built-in types do not suffice. */
export async function statementFilter(
  source: Source,
  kind: Kind | "statement",
  input: FilterInput | null | undefined,
): Promise<Filter> {
  try {
    return toFilter(kind, input);
  } catch {
    return toFilter(kind, input, await source.ontology());
  }
}

/** Checks a GraphQL filter and makes it a store's. A null criterion counts as left out. */
export function toFilter(kind: Kind | "statement", input: FilterInput | null | undefined, ontology = BUILT_IN): Filter {
  const { dateFrom, dateTo, arguments: wanted, ...rest } = given(input ?? {});
  const filter: Filter = {
    ...rest,
    ...(wanted && { arguments: wanted.map(given) }),
    ...(dateFrom !== undefined && { dateFrom: dayOf(dateFrom, "dateFrom") }),
    ...(dateTo !== undefined && { dateTo: dayOf(dateTo, "dateTo") }),
  };
  for (const field of ["minConfidence", "maxConfidence"] as const) {
    const value = filter[field] ?? 0;
    if (value < 0 || value > 1)
      throw new UserError("INVALID_FILTER", `${field} is ${value}, and must be from 0 to 1.`, field);
  }
  if (filter.dateFrom && filter.dateTo && filter.dateFrom > filter.dateTo) {
    throw new UserError("INVALID_FILTER", "dateFrom is after dateTo, so nothing could match.", "dateFrom");
  }
  const vocabulary = VOCABULARIES[kind];
  if (vocabulary) checkVocabulary(ontology, vocabulary, filter);
  return filter;
}

export function toDocumentFilter(input: DocumentFilter | null | undefined, modelVersion: string): Filter {
  const { stale, ...rest } = input ?? {};
  return { ...toFilter("document", rest), ...(stale != null && { stale: { is: stale, modelVersion } }) };
}

function given<T extends object>(input: T): Given<T> {
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value != null)) as Given<T>;
}

/** The first or last day of a year, month or day. Days are compared as strings, so any month may end on the 31st. */
function dayOf(value: string, field: "dateFrom" | "dateTo"): string {
  if (/^\d{4}(-(0[1-9]|1[0-2]))?$/.test(value)) {
    return value + (field === "dateFrom" ? "YYYY-01-01" : "YYYY-12-31").slice(value.length);
  }
  try {
    return parseDocumentDate(value);
  } catch {
    throw new UserError("INVALID_FILTER", `${field} must be a year, month or day: 2019, 2019-06 or 2019-06-14.`, field);
  }
}
