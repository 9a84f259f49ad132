import type { Operation } from "./gql.js";
import type { PagingFragment } from "./operations.generated.js";
import { type Query, queryOf, request } from "./request.js";
import { type Load, useLoad } from "./useLoad.js";

export const LARGEST_PAGE = 1000;
/** A download is made in the browser's memory. */
export const MOST_ROWS = 100_000;

export interface Page<Item> {
  readonly nodes: readonly Item[];
  readonly pageInfo: PagingFragment;
  readonly totalCount?: number;
}

/** A connection with its filter. */
export interface List<Item> {
  query(first: number, after?: string): Query;
  page(first: number, after?: string, signal?: AbortSignal): Promise<Page<Item>>;
}

export function listOf<Data, Variables extends { first: number; after?: string | null }, Item>(
  operation: Operation<Data, Variables>,
  given: NoInfer<Omit<Variables, "first" | "after">>,
  pick: (data: Data) => Page<Item> | undefined,
): List<Item> {
  const variables = (first: number, after?: string): Variables => ({ ...given, first, after }) as Variables;
  return {
    query: (first, after) => queryOf(operation, variables(first, after)),
    async page(first, after, signal) {
      const page = pick(await request(operation, variables(first, after), signal));
      if (!page) throw new Error("It is no longer there. It may have been deleted, or merged into another.");
      return page;
    },
  };
}

export type PageLoad<Item> = Load<Page<Item>> & { readonly query: Query };

export function usePage<Item>(list: List<Item>, size: number, after?: string): PageLoad<Item> {
  const query = list.query(size, after);
  return { ...useLoad((signal) => list.page(size, after, signal), query), query };
}

export async function allOf<Item>(list: List<Item>, signal?: AbortSignal): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const { nodes, pageInfo, totalCount = items.length + nodes.length } = await list.page(LARGEST_PAGE, after, signal);
    if (totalCount > MOST_ROWS) {
      const most = MOST_ROWS.toLocaleString("en");
      throw new Error(`That is more than ${most} rows. Narrow the filters, or take a whole table from /tables.`);
    }
    items.push(...nodes);
    after = pageInfo.hasNextPage ? pageInfo.endCursor! : undefined;
  } while (after);
  return items;
}
