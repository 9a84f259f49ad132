import type { Bucket, Dimension } from "../../store/dimensions.js";
import type { Filter } from "../../store/filter.js";
import { loadAll } from "../../store/loadAll.js";
import type { Kind } from "../../store/records.js";
import { isPooled, type PooledKind } from "../../store/sharedRecords.js";
import type { Store, StoreReader } from "../../store/store.js";
import { compareText } from "../../text/compareText.js";
import { groupBy } from "../../text/groupBy.js";
import { CENSUS_FIELDS } from "../linking/census.js";
import { entriesOf } from "../linking/tally.js";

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
  if (dimensions.length === 1 && (first === "participant" || first === "place") && hasOnly(filter, [])) {
    const field = ENTITY_COUNTS[kind][first];
    const found = await store.find("entity", filter, { order: `${field}Key`, limit });
    return (
      await loadAll(
        store,
        "entity",
        found.map(({ id }) => id),
      )
    ).map((entity) => ({ values: [entity.id], count: entity[field] }));
  }
  const places = dimensions.map((name) => (CENSUS_FIELDS as readonly string[]).indexOf(name));
  if (places.includes(-1) || !hasOnly(filter, CENSUS_FIELDS)) return store.countBy(kind, filter, dimensions, limit);
  return [...groupBy(await census(store, kind, filter), ({ values }) => places.map((at) => values[at]).join("\t"))]
    .map(([key, buckets]) => ({ key, values: key.split("\t"), count: sum(buckets) }))
    .sort((a, b) => b.count - a.count || compareText(a.key, b.key))
    .slice(0, limit)
    .map(({ values, count }) => ({ values, count }));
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
