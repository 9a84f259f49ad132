import type { Cell, Column, Table } from "../../store/flat/table.js";
import type { Store } from "../../store/store.js";
import { UserError } from "../../text/userError.js";
import { EDM_TYPES, entityTypeOf, NAMESPACE } from "./edmNames.js";
import type { Expression } from "./expression.js";
import { KeptWindows } from "./keptWindows.js";
import { countRows, type Search } from "./matchingRows.js";
import { pushDown } from "./pushDown.js";
import { type Options, parseQuery, type Query } from "./queryOptions.js";
import { readPage } from "./readPage.js";
import { pathOfRow } from "./resourcePath.js";
import { readSkipToken, writeSkipToken } from "./skipToken.js";

export interface JsonFormat {
  /** How much control information goes with the data. */
  readonly metadata: "minimal" | "full" | "none";
  /** Whether a count is written as a string. */
  readonly ieee754: boolean;
}

export interface FeedRequest {
  readonly store: Store;
  readonly signal: AbortSignal;
  /** The service's address, ending in a slash. */
  readonly root: string;
  readonly options: Options;
  readonly format: JsonFormat;
}

/** The answers of the OData service, as JSON values. */
export class Feed {
  private readonly windows = new KeptWindows();

  serviceDocument(request: FeedRequest, tables: readonly Table[]): object {
    const value = tables
      .filter(({ partOf }) => !partOf)
      .map(({ name }) => ({
        name,
        kind: "EntitySet",
        url: name,
      }));
    return { ...context(request, ""), value };
  }

  async rows(request: FeedRequest, table: Table, pageSize: number): Promise<object> {
    const { options, format } = request;
    const query = parseQuery(table, options);
    const after = readSkipToken(table, options);
    const search = searchOf(request, table, query.filter);
    const count = query.count ? (after?.count ?? (await countRows(search))) : undefined;
    const columns = [table.columns[0]!, ...query.select];
    const { rows, next } = await readPage({ search, query, columns, size: pageSize, after }, this.windows);
    const $skiptoken = next && writeSkipToken(table, options, { ...next, count });
    const $top = options.$top && String(query.top - rows.length);
    return {
      ...context(request, `#${table.name}${selectList(table, query)}`),
      "@odata.count": format.ieee754 ? count?.toString() : count,
      value: rows.map((cells) => entity(request, table, query.select, cells)),
      "@odata.nextLink": $skiptoken && link(request, table, { ...options, $skip: undefined, $top, $skiptoken }),
    };
  }

  async row(request: FeedRequest, table: Table, key: string): Promise<object> {
    const query = parseQuery(table, request.options);
    const column = table.columns[0]!;
    const operands: Expression[] = [
      { op: "column", type: "text", column },
      { op: "literal", type: "text", value: key },
    ];
    const search = searchOf(request, table, { op: "eq", type: "boolean", operands });
    const columns = [column, ...query.select];
    const [cells] = (await readPage({ search, query, columns, size: 1, after: undefined }, this.windows)).rows;
    if (!cells) throw new UserError("NOT_FOUND", `${table.name} has no row with this key.`);
    return {
      ...context(request, `#${table.name}${selectList(table, query)}/$entity`),
      ...entity(request, table, query.select, cells),
    };
  }

  count(request: Omit<FeedRequest, "format">, table: Table): Promise<number> {
    return countRows(searchOf(request, table, parseQuery(table, request.options).filter));
  }
}

function searchOf(
  { store, signal }: Pick<Search, "store" | "signal">,
  table: Table,
  filter: Expression | undefined,
): Search {
  return { store, signal, table, ...pushDown(table, filter) };
}

function context({ root, format }: FeedRequest, fragment: string): object {
  return format.metadata === "none" ? {} : { "@odata.context": `${root}$metadata${fragment}` };
}

function selectList({ columns }: Table, { select }: Query): string {
  return select.length === columns.length ? "" : `(${select.map(({ name }) => name).join()})`;
}

function entity(
  { root, format }: FeedRequest,
  table: Table,
  select: readonly Column[],
  [key, ...cells]: Cell[],
): object {
  const row: Record<string, Cell> = {};
  const full = format.metadata === "full";
  if (full) row["@odata.type"] = `#${NAMESPACE}.${entityTypeOf(table)}`;
  // A client makes a row's id from its key, and so must be given the id where it did not select the key.
  if (full || (format.metadata === "minimal" && !select.includes(table.columns[0]!))) {
    row["@odata.id"] = root + pathOfRow(table, String(key));
  }
  for (const [at, { name, type }] of select.entries()) {
    if (full && type !== "text" && type !== "boolean") row[`${name}@odata.type`] = `#${EDM_TYPES[type]}`;
    row[name] = cells[at] ?? null;
  }
  return row;
}

function link({ root }: FeedRequest, { name }: Table, options: Options): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return `${root}${name}?${given.map(([option, value]) => `${option}=${encodeURIComponent(value)}`).join("&")}`;
}
