import { batches } from "./batches.js";
import type { FilterOf } from "./filter.js";
import type { Kind, Records } from "./records.js";
import type { StoreReader } from "./store.js";

/** The records that exist, in the order of `ids`, however many they are. */
export async function loadAll<K extends Kind>(
  reader: StoreReader,
  kind: K,
  ids: readonly string[],
): Promise<Records[K][]> {
  const found = await loadById(reader, kind, ids);
  return ids.map((id) => found.get(id)).filter((record) => record !== undefined);
}

export async function loadById<K extends Kind>(
  reader: StoreReader,
  kind: K,
  ids: Iterable<string>,
): Promise<Map<string, Records[K]>> {
  const found = new Map<string, Records[K]>();
  for (const [batch] of batches([...new Set(ids)])) {
    for (const record of await reader.load(kind, batch)) found.set(record.id, record);
  }
  return found;
}

/** All that a filter finds, a page at a time, in the order that writes do not disturb. */
export async function* pagesOf<K extends Kind>(
  reader: StoreReader,
  kind: K,
  filter: FilterOf<K>,
  size = 500,
): AsyncGenerator<Records[K][]> {
  for (let after: string | undefined; ;) {
    const found = await reader.find(kind, filter, { after, limit: size });
    if (found.length > 0)
      yield await loadAll(
        reader,
        kind,
        found.map(({ id }) => id),
      );
    if (found.length < size) return;
    after = found.at(-1)!.sortKey;
  }
}
