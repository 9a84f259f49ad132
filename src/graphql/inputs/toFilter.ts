import type { Filter } from "../../store/filter.js";
import type { Kind } from "../../store/records.js";
import { parseDocumentDate } from "../../text/documentDate.js";
import { UserError } from "../../text/userError.js";
import { checkVocabulary } from "./checkVocabulary.js";
import type { DocumentFilter } from "./documentFilter.js";
import type { EntityChainFilter } from "./entityChainFilter.js";
import type { EventFilter } from "./eventFilter.js";
import type { RelationFilter } from "./relationFilter.js";

type FilterInput = Omit<DocumentFilter, "stale"> & EntityChainFilter & EventFilter & RelationFilter;
type Given<T> = { [F in keyof T]?: NonNullable<T[F]> };

/** Checks a GraphQL filter and makes it a store's. A null criterion counts as left out. */
export function toFilter(kind: Kind, input: FilterInput | null | undefined): Filter {
  const { dateFrom, dateTo, arguments: wanted, ...rest } = given(input ?? {});
  const filter: Filter = {
    ...rest,
    ...(wanted && { arguments: wanted.map(given) }),
    ...(dateFrom !== undefined && { dateFrom: dayOf(dateFrom, "dateFrom") }),
    ...(dateTo !== undefined && { dateTo: dayOf(dateTo, "dateTo") }),
  };
  const { minConfidence = 0 } = filter;
  if (minConfidence < 0 || minConfidence > 1) {
    throw new UserError(
      "INVALID_FILTER",
      `minConfidence is ${minConfidence}, and must be from 0 to 1.`,
      "minConfidence",
    );
  }
  if (filter.dateFrom && filter.dateTo && filter.dateFrom > filter.dateTo) {
    throw new UserError("INVALID_FILTER", "dateFrom is after dateTo, so nothing could match.", "dateFrom");
  }
  if (kind === "event" || kind === "relation") checkVocabulary(kind, filter);
  return filter;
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
