import type { Filter, Owner } from "../../store/filter.js";
import type { Kind } from "../../store/records.js";
import type { PooledKind } from "../../store/sharedRecords.js";
import { isSortKey, type Order } from "../../store/sortKey.js";
import { compareText } from "../../text/compareText.js";
import type { PageArgs } from "../inputs/pageArgs.js";
import { type Page, page } from "./pages.js";
import type { Loaded } from "./source.js";

const OWNER_FIELDS: Readonly<Record<"entity" | PooledKind | "job", Owner>> = {
  job: "jobId",
  entity: "entityId",
  fact: "factId",
  eventGroup: "eventGroupId",
};

/** A page of what belongs to an entity, a fact, an event group or a job. */
export function pageOfOwner<K extends Kind>(
  { kind: ownerKind, id, source }: Loaded<keyof typeof OWNER_FIELDS>,
  kind: K,
  filter: Filter,
  args: PageArgs,
  order: Order = "sortKey",
): Page<K> {
  const owner = OWNER_FIELDS[ownerKind];
  return page(args, {
    name: `${id} ${order}`,
    isKey: (key) => isSortKey(kind, key, order),
    read: (after, limit) => source.findOf(owner, id, kind, filter, { after, limit, order }),
    count: () => source.countOf(owner, id, kind, order === "dateKey" ? { ...filter, dated: true } : filter),
    load: (ids) => source.many(kind, ids),
  });
}

/** An entity's facts and event groups as one list, by date. */
export function pageOfTimeline(
  { id, source }: Loaded<"entity">,
  kinds: readonly PooledKind[],
  filter: Filter,
  args: PageArgs,
): Page<PooledKind> {
  return page(args, {
    name: `${id} timeline`,
    isKey: (key) => kinds.some((kind) => isSortKey(kind, key, "dateKey")),
    async read(after, limit) {
      const lists = await Promise.all(
        kinds.map((kind) => source.findOf("entityId", id, kind, filter, { after, limit, order: "dateKey" })),
      );
      return lists
        .flat()
        .sort((a, b) => compareText(a.sortKey, b.sortKey))
        .slice(0, limit);
    },
    async count() {
      const counts = await Promise.all(
        kinds.map((kind) => source.countOf("entityId", id, kind, { ...filter, dated: true })),
      );
      return counts.reduce((sum, count) => sum + count, 0);
    },
    async load(ids) {
      const records = await Promise.all(
        ids.map((one) => source.optional(one.startsWith("fact:") ? "fact" : "eventGroup", one)),
      );
      return records.filter((record) => record !== null);
    },
  });
}
