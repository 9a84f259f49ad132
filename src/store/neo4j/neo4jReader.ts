import type { FilterOf } from "../filter.js";
import type { Kind, Records } from "../records.js";
import { isShared } from "../sharedRecords.js";
import type { Found, Range, StoreReader } from "../store.js";
import { loadCypher } from "./loadCypher.js";
import type { Run } from "./run.js";
import { pageCypher, selectionCypher } from "./selectionCypher.js";

export class Neo4jReader implements StoreReader {
  constructor(protected readonly read: Run) {}

  async load<K extends Kind>(kind: K, ids: readonly string[]): Promise<Records[K][]> {
    if (!isShared(kind)) return this.read(loadCypher(kind), { ids });
    return (await this.read<string>(loadCypher(kind), { ids })).map((row) => JSON.parse(row) as Records[K]);
  }

  async loadTexts(ids: readonly string[]): ReturnType<StoreReader["loadTexts"]> {
    return this.read(
      `MATCH (d:Throughline) USING INDEX SEEK d:Throughline(id) WHERE d.id IN $ids AND d:Document
       RETURN d {.id, .contentHash, .text} AS row`,
      { ids },
    );
  }

  async find<K extends Kind>(kind: K, filter: FilterOf<K>, range: Range = {}): Promise<Found[]> {
    const [selection, parameters] = selectionCypher(kind, filter, range);
    return this.read(`${selection} ${pageCypher(range)}`, { ...parameters, limit: BigInt(range.limit ?? 0) });
  }

  async count<K extends Kind>(kind: K, filter: FilterOf<K>): Promise<number> {
    const [selection, parameters] = selectionCypher(kind, filter);
    const [count = 0] = await this.read<number>(`${selection} RETURN count(n) AS row`, parameters);
    return count;
  }
}
