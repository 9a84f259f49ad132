import type { Bucket, Dimension } from "../../store/dimensions.js";
import type { Filter } from "../../store/filter.js";
import { loadAll } from "../../store/loadAll.js";
import type { Kind } from "../../store/records.js";
import { isPooled, type PooledKind } from "../../store/sharedRecords.js";
import { countInKey } from "../../store/sortKey.js";
import type { Store, StoreReader } from "../../store/store.js";
import { compareText } from "../../text/compareText.js";
import { groupBy } from "../../text/groupBy.js";
import { CENSUS_FIELDS } from "../linking/census.js";
import { entriesOf } from "../linking/tally.js";

const BROAD = [...CENSUS_FIELDS, "minConfidence", "ended", "disputed", "reviewed"];
const ROUNDS = 4;

const ENTITY_COUNTS = {
  fact: { participant: "factCount", place: "factPlaceCount" },
  eventGroup: { participant: "eventCount", place: "eventPlaceCount" },
} as const;

/** `Store.countBy`, from the running totals where they have the answer. */
export async function countBy(
  store: Store,
  kind: PooledKind,
  filter: Filter,
  dimensions: readonly Dimension[],
  limit: number,
): Promise<Bucket[]> {
  const [first] = dimensions;
  if (dimensions.length === 1 && (first === "participant" || first === "place")) {
    const buckets = await byEntity(store, kind, filter, first, limit);
    if (buckets) return buckets;
  }
  const places = dimensions.map((name) => (CENSUS_FIELDS as readonly string[]).indexOf(name));
  if (places.includes(-1) || !hasOnly(filter, CENSUS_FIELDS)) return store.countBy(kind, filter, dimensions, limit);
  return [...groupBy(await census(store, kind, filter), ({ values }) => places.map((at) => values[at]).join("\t"))]
    .map(([key, buckets]) => ({ key, values: key.split("\t"), count: sum(buckets) }))
    .sort((a, b) => b.count - a.count || compareText(a.key, b.key))
    .slice(0, limit)
    .map(({ values, count }) => ({ values, count }));
}

/**
 * An entity's running total is the most that any filter can leave it. So where a filter passes most of all there is, the
 * entities with the highest totals are counted until no other can reach them. Null where that would not be soon.
 */
async function byEntity(
  store: Store,
  kind: PooledKind,
  filter: Filter,
  dimension: "participant" | "place",
  limit: number,
): Promise<Bucket[] | null> {
  const { collection, collections } = filter;
  const [scope, field, plain] = [{ collection, collections }, ENTITY_COUNTS[kind][dimension], hasOnly(filter, [])];
  if (
    !plain &&
    !(hasOnly(filter, BROAD) && 2 * sum(await census(store, kind, filter)) > sum(await census(store, kind, scope)))
  )
    return null;

  const size = plain ? limit : Math.ceil(1.4 * limit);
  let buckets: Bucket[] = [];
  let after: string | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const found = await store.find("entity", scope, { order: `${field}Key`, after, limit: size });
    const ids = found.map(({ id }) => id);
    const totals = found.map(({ sortKey }) => countInKey(sortKey));
    const counts = plain
      ? totals
      : await store.countEach(kind, "entityId", ids, { ...filter, asPlace: dimension === "place" });
    buckets = [...buckets, ...ids.map((id, k) => ({ values: [id], count: counts[k]! }))]
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || compareText(a.values[0]!, b.values[0]!))
      .slice(0, limit);
    if (plain || found.length < size || (buckets[limit - 1]?.count ?? 0) > totals.at(-1)!) return buckets;
    after = found.at(-1)!.sortKey;
  }
  return null;
}

/** `StoreReader.count`, likewise. */
export async function countAll(reader: StoreReader, kind: Kind, filter: Filter): Promise<number> {
  const known = (kind === "entity" || isPooled(kind)) && hasOnly(filter, CENSUS_FIELDS);
  return known ? sum(await census(reader, kind, filter)) : reader.count(kind, filter);
}

async function census(reader: StoreReader, kind: Kind, filter: Filter): Promise<Bucket[]> {
  const { collection, collections } = filter;
  const found = await reader.find("census", { collection, collections });
  return (
    await loadAll(
      reader,
      "census",
      found.map(({ id }) => id),
    )
  )
    .flatMap(({ tally }) => entriesOf(tally, kind))
    .filter(({ fields }) =>
      CENSUS_FIELDS.every((field, at) => filter[field] === undefined || String(filter[field]) === fields[at]),
    )
    .map(({ fields, count }) => ({ values: fields, count }));
}

function hasOnly(filter: Filter, criteria: readonly string[]): boolean {
  return Object.entries(filter).every(
    ([name, value]) => value === undefined || ["collection", "collections", ...criteria].includes(name),
  );
}

function sum(buckets: readonly Bucket[]): number {
  return buckets.reduce((total, { count }) => total + count, 0);
}
