import { setTimeout } from "node:timers/promises";
import type { FeedEntry, Operation } from "../../store/feed.js";
import type { Store } from "../../store/store.js";
import { UserError } from "../../text/userError.js";

const POLL_MS = 200;
const ENTRIES_A_READ = 25;
/** The cursor of a feed that has no change yet. */
const START = "start";

export interface FeedItem {
  readonly operation: Operation;
  readonly id: string;
  readonly collection: string;
  readonly at: string;
  readonly cursor: string;
}

export interface FeedPage {
  readonly items: readonly FeedItem[];
  /** From where to go on, also when there are no items. */
  readonly cursor: string;
  readonly hasMore: boolean;
}

/** Reads a store's changes in the order of their commits, whichever process made them. */
export class ChangeFeed {
  private polling: Promise<number> | undefined;

  constructor(private readonly store: Store) {}

  /** The cursor after the last change so far. */
  async end(): Promise<string> {
    const [last] = await this.store.readFeed({ after: (await this.store.feedLength()) - 1, limit: 1 });
    return last ? cursorOf(last, last.changes.length - 1) : START;
  }

  async read(after: string | undefined, limit: number, collection?: string): Promise<FeedPage> {
    const [first, index] = await this.locate(after ?? START);
    const items = first && first.collection === (collection ?? first.collection) ? itemsOf(first).slice(index + 1) : [];
    for (let last = first?.number ?? 0; items.length <= limit;) {
      const entries = await this.store.readFeed({ after: last, limit: ENTRIES_A_READ, collection });
      items.push(...entries.flatMap(itemsOf));
      if (entries.length < ENTRIES_A_READ) break;
      last = entries.at(-1)!.number;
    }
    const page = items.slice(0, limit);
    return { items: page, cursor: page.at(-1)?.cursor ?? after ?? START, hasMore: items.length > limit };
  }

  /** Every change after the cursor, a page at a time, until the signal. */
  async *follow(
    after: string,
    limit: number,
    collection: string | undefined,
    signal: AbortSignal,
  ): AsyncGenerator<readonly FeedItem[]> {
    for (let cursor = after, seen = await this.store.feedLength(); !signal.aborted;) {
      const page = await this.read(cursor, limit, collection);
      if (page.items.length > 0) yield page.items;
      cursor = page.cursor;
      if (page.hasMore) continue;
      for (const known = seen; seen === known && !signal.aborted;) seen = await this.poll();
    }
  }

  /** All followers share one query for the feed's length. */
  private poll(): Promise<number> {
    return (this.polling ??= setTimeout(POLL_MS)
      .then(() => this.store.feedLength())
      .finally(() => (this.polling = undefined)));
  }

  /** A cursor holds its entry's time, so one of another store, or from before a restore, is refused and not misread. */
  private async locate(cursor: string): Promise<[entry: FeedEntry | undefined, index: number]> {
    if (cursor === START) return [undefined, 0];
    const [, number, index] = /^([1-9]\d{0,14})\.(\d{1,4})\./.exec(cursor) ?? [];
    const [entry] = number ? await this.store.readFeed({ after: Number(number) - 1, limit: 1 }) : [];
    if (entry?.changes[Number(index)] && cursorOf(entry, Number(index)) === cursor) return [entry, Number(index)];
    throw new UserError(
      "INVALID_CURSOR",
      "`after` is not a cursor of this store's changes. Leave it out to read them from the start.",
      "after",
    );
  }
}

function cursorOf({ number, at }: FeedEntry, index: number): string {
  return `${number}.${index}.${Date.parse(at).toString(36)}`;
}

function itemsOf(entry: FeedEntry): FeedItem[] {
  const { collection, at } = entry;
  return entry.changes.map(([operation, id], index) => ({
    operation,
    id,
    collection,
    at,
    cursor: cursorOf(entry, index),
  }));
}
