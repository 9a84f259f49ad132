import type { Bucket, Dimension } from "../store/dimensions.js";
import type { FeedEntry, FeedRange } from "../store/feed.js";
import type { Filter, FilterOf, Owner } from "../store/filter.js";
import type { Kind, Records } from "../store/records.js";
import type { PooledKind } from "../store/sharedRecords.js";
import type { Edge, Found, Plan, Range, Store, StoreReader } from "../store/store.js";
import { PACKS_ID } from "../store/storedPacks.js";
import { type Grant, mustReach, mustWrite, reaches } from "./grant.js";

class ScopedReader<Whole extends StoreReader> implements StoreReader {
  constructor(
    protected readonly whole: Whole,
    protected readonly grant: Grant,
  ) {}

  async load<K extends Kind>(kind: K, ids: readonly string[]): Promise<Records[K][]> {
    // The ontology is the same for every key.
    return (await this.whole.load(kind, ids)).filter(
      ({ id, collection }) => id === PACKS_ID || reaches(this.grant, collection),
    );
  }

  async loadTexts(documentIds: readonly string[]): ReturnType<StoreReader["loadTexts"]> {
    return this.whole.loadTexts((await this.load("document", documentIds)).map(({ id }) => id));
  }

  async find<K extends Kind>(kind: K, filter: FilterOf<K>, range?: Range): Promise<Found[]> {
    return this.whole.find(kind, this.narrow(filter), range);
  }

  async count<K extends Kind>(kind: K, filter: FilterOf<K>): Promise<number> {
    return this.whole.count(kind, this.narrow(filter));
  }

  protected narrow(filter: Filter): Filter {
    if (!this.grant.collections) return filter;
    for (const named of filter.collections ?? []) mustReach(this.grant, named);
    if (filter.collection !== undefined) mustReach(this.grant, filter.collection);
    return filter.collection !== undefined || filter.collections
      ? filter
      : { ...filter, collections: this.grant.collections };
  }
}

/** A store as one key sees it: other collections are not there. Every route reads and writes through this. */
export class ScopedStore extends ScopedReader<Store> implements Store {
  get description(): string {
    return this.whole.description;
  }

  async findEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter, range: Range): Promise<Found[][]> {
    return this.whole.findEach(kind, owner, ids, this.narrow(filter), range);
  }

  async countEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter): Promise<number[]> {
    return this.whole.countEach(kind, owner, ids, this.narrow(filter));
  }

  async countBy(kind: PooledKind, filter: Filter, dimensions: readonly Dimension[], limit: number): Promise<Bucket[]> {
    return this.whole.countBy(kind, this.narrow(filter), dimensions, limit);
  }

  async edges(entityIds: readonly string[], filter: FilterOf<"fact">, limit: number): Promise<Edge[]> {
    return this.whole.edges(entityIds, this.narrow(filter), limit);
  }

  async collections(): Promise<string[]> {
    return (await this.whole.collections()).filter((name) => reaches(this.grant, name));
  }

  async readFeed(range: FeedRange): Promise<FeedEntry[]> {
    const { collections } = this.narrow({ collection: range.collection });
    if (!collections) return this.whole.readFeed(range);
    // An entry that is committed between two of the reads must not be passed by a later one.
    const end = await this.whole.feedLength();
    const feeds = await Promise.all(collections.map((collection) => this.whole.readFeed({ ...range, collection })));
    const entries = feeds.flat().filter(({ number }) => number <= end);
    return entries.sort((a, b) => a.number - b.number).slice(0, range.limit);
  }

  async feedLength(collection?: string): Promise<number> {
    const { collections = [collection] } = this.narrow({ collection });
    return Math.max(...(await Promise.all(collections.map((one) => this.whole.feedLength(one)))));
  }

  async write<T>(collection: string, plan: Plan<T>): Promise<T> {
    mustWrite(this.grant);
    mustReach(this.grant, collection);
    return this.whole.write(collection, (reader) => plan(new ScopedReader(reader, this.grant)));
  }

  /** The whole store is its opener's to close. */
  async close(): Promise<void> {}
}
