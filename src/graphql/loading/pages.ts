import { countAll } from "../../knowledge/queries/counts.js";
import type { Filter } from "../../store/filter.js";
import type { Kind, PartKind } from "../../store/records.js";
import { isSortKey, type Order } from "../../store/sortKey.js";
import type { Found } from "../../store/store.js";
import { UserError } from "../../text/userError.js";
import type { PageArgs } from "../inputs/pageArgs.js";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from "../limits.js";
import type { PageInfo } from "../types/pageInfo.js";
import { decodeCursor, encodeCursor } from "./cursor.js";
import type { Loaded, Source } from "./source.js";

/** A connection. Its members are functions, so that only those a query selects cost anything. */
export interface Page<K extends Kind> {
  nodes(): Promise<Loaded<K>[]>;
  edges(): Promise<{ node: Loaded<K>; cursor: string }[]>;
  pageInfo(): Promise<PageInfo>;
  totalCount(): Promise<number> | number;
}

interface List<K extends Kind> {
  readonly name: string;
  readonly isKey: (key: string) => boolean;
  readonly read: (after: string | undefined, limit: number) => Promise<Found[]> | Found[];
  readonly count: () => Promise<number> | number;
  readonly load: (ids: readonly string[]) => Promise<Loaded<K>[]>;
}

export function pageOfStore<K extends Kind>(
  source: Source,
  kind: K,
  filter: Filter,
  args: PageArgs,
  order: Order = "sortKey",
  backwards = false,
): Page<K> {
  return page(args, {
    name: `${order === "sortKey" ? "all" : order}${backwards ? " backwards" : ""}`,
    isKey: (key) => isSortKey(kind, key, order),
    read: (after, limit) => source.reader.find(kind, filter, { after, limit, order, backwards }),
    count: () => countAll(source.reader, kind, order === "dateKey" ? { ...filter, dated: true } : filter),
    load: (ids) => source.many(kind, ids),
  });
}

export function pageOfDocument<K extends PartKind>(
  { id, source }: Loaded<"document">,
  kind: K,
  filter: Filter,
  args: PageArgs,
): Page<K> {
  const all = (): Promise<Found[]> => source.findIn(id, kind, filter);
  const own = { ...filter, documentIds: [id] };
  // First pages are batched over documents. A cursor belongs to one document, so later pages go to the index.
  return page(args, {
    name: id,
    load: (ids) => source.many(kind, ids),
    isKey: (key) => isSortKey(kind, key),
    read: async (after, limit) =>
      after ? source.reader.find(kind, own, { after, limit }) : (await all()).slice(0, limit),
    count: async () => (args.after ? source.reader.count(kind, own) : (await all()).length),
  });
}

/** A page of one of the lists of ids in a record. */
export function pageOfIds<K extends Kind>(
  owner: Loaded<Kind>,
  kind: K,
  ids: readonly string[],
  args: PageArgs,
): Page<K> {
  return page(args, {
    name: owner.id,
    load: (some) => owner.source.many(kind, some),
    isKey: (key) => ids.includes(key),
    read(after, limit) {
      const start = after ? ids.indexOf(after) + 1 : 0;
      return ids.slice(start, start + limit).map((id) => ({ id, sortKey: id }));
    },
    count: () => ids.length,
  });
}

export function page<K extends Kind>(args: PageArgs, list: List<K>): Page<K> {
  const size = args.first ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > MAX_PAGE_SIZE) {
    const message = `\`first\` is ${size}, and must be from 0 to ${MAX_PAGE_SIZE}. Use \`after\` to get further pages.`;
    throw new UserError("INVALID_PAGE_SIZE", message, "first");
  }
  const after = args.after == null ? undefined : decodeCursor(list.name, args.after, list.isKey);
  const cursor = (found: Found): string => encodeCursor(list.name, found.sortKey);
  let reading: Promise<Found[]> | Found[] | undefined;
  // One more than the page shows whether another follows.
  const read = async (): Promise<Found[]> => (reading ??= list.read(after, size + 1));
  const shown = async (): Promise<Found[]> => (await read()).slice(0, size);
  const nodes = async (): Promise<Loaded<K>[]> => list.load((await shown()).map(({ id }) => id));

  return {
    nodes,
    async edges() {
      const cursors = new Map((await shown()).map((found) => [found.id, cursor(found)]));
      return (await nodes()).map((node) => ({ node, cursor: cursors.get(node.id) ?? "" }));
    },
    async pageInfo() {
      const cursors = (await shown()).map(cursor);
      return {
        hasNextPage: (await read()).length > size,
        hasPreviousPage: after !== undefined,
        startCursor: cursors.at(0) ?? null,
        endCursor: cursors.at(-1) ?? null,
      };
    },
    totalCount: list.count,
  };
}
