import { setImmediate } from "node:timers/promises";
import { loadAll, loadById } from "../../store/loadAll.js";
import { type EventRecord, LINK_FIELDS, type RelationRecord } from "../../store/records.js";
import { type PooledRecord, SOURCES } from "../../store/sharedRecords.js";
import type { Found, Store } from "../../store/store.js";
import { groupBy } from "../../text/groupBy.js";

type Source = RelationRecord | EventRecord;

interface Candidate {
  readonly source: Source;
  readonly date: string;
}

/** Most facts have a source or two, which are read together. One with more is then read alone, in long runs. */
const FIRST_RUN = 8;
const LATER_RUN = 1000;

/** The best source of each of some facts, or of some event groups, by their ids. `Subject` says which is best. */
export async function bestSources(store: Store, records: readonly PooledRecord[]): Promise<Map<string, Source>> {
  const best = new Map<string, Candidate>();
  for (const [status, some] of groupBy(records, ({ status }) => status)) {
    const kind = SOURCES[some[0]!.kind];
    const owner = LINK_FIELDS[kind];
    const consider = async (found: readonly Found[]): Promise<void> => {
      const sources = await loadAll(
        store,
        kind,
        found.map(({ id }) => id),
      );
      const documents = await loadById(
        store,
        "document",
        sources.map(({ documentId }) => documentId),
      );
      for (const source of sources) {
        const id = Reflect.get(source, owner) as string;
        const candidate = { source, date: documents.get(source.documentId)?.date ?? "" };
        if (!best.has(id) || beats(candidate, best.get(id)!)) best.set(id, candidate);
      }
    };

    const ids = some.map(({ id }) => id);
    const runs = await store.findEach(kind, owner, ids, { status }, { limit: FIRST_RUN });
    await consider(runs.flat());
    for (const [at, first] of runs.entries()) {
      for (let [run, limit] = [first, FIRST_RUN]; run.length === limit;) {
        await setImmediate();
        limit = LATER_RUN;
        run = await store.find(kind, { status, [owner]: ids[at] }, { after: run.at(-1)!.sortKey, limit });
        await consider(run);
      }
    }
  }
  return new Map([...best].map(([id, { source }]) => [id, source]));
}

function beats(one: Candidate, other: Candidate): boolean {
  if (one.date !== other.date) return one.date > other.date;
  if (one.source.confidence !== other.source.confidence) return one.source.confidence > other.source.confidence;
  return one.source.id < other.source.id;
}
