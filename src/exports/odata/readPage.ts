import { batches } from "../../store/batches.js";
import type { Cell, Column } from "../../store/flat/table.js";
import { digest } from "../../store/ids.js";
import { isShared } from "../../store/sharedRecords.js";
import { UserError } from "../../text/userError.js";
import { readCells } from "../tables/readCells.js";
import { BATCH_SIZE, type Row, rowsOf } from "../tables/scanRows.js";
import type { KeptWindows } from "./keptWindows.js";
import { passing, rowsFrom, type Search } from "./matchingRows.js";
import { nextWindow, type Rank, type Window, WINDOW_ROWS } from "./orderedRows.js";
import type { Ordering, Query } from "./queryOptions.js";
import type { Bookmark } from "./skipToken.js";

export const MAX_PAGE_ROWS = 5000;
/** A page of long cells ends early. */
const MAX_PAGE_CHARACTERS = 8_000_000;
/** Power Query follows no address of more than 2,048 characters. */
const MAX_BOOKMARK_BYTES = 400;

export interface PageRequest {
  readonly search: Search;
  readonly query: Query;
  readonly columns: readonly Column[];
  readonly size: number;
  readonly after: Bookmark | undefined;
}

export interface Page {
  readonly rows: Cell[][];
  /** Given where more may follow. */
  readonly next?: Bookmark;
}

export async function readPage(request: PageRequest, windows: KeptWindows): Promise<Page> {
  if (request.query.top === 0) return { rows: [] };
  return isOwnOrder(request) ? pageInOwnOrder(request) : orderedPage(request, windows);
}

/** Clients that page by `$skip` order by the key, which is the order in which most tables are stored. */
function isOwnOrder({ search: { table }, query: { orderBy } }: PageRequest): boolean {
  const [first] = orderBy;
  const storedByKey = !table.lists && (table.kind === "document" || isShared(table.kind));
  return !first || (storedByKey && first.column === table.columns[0] && !first.descending);
}

async function pageInOwnOrder(request: PageRequest): Promise<Page> {
  const { search, query, after } = request;
  const page = new PageFiller(request);
  let last: Row | undefined;
  for await (const rows of rowsFrom(search, after?.position, query.skip)) {
    const taken = rows.slice(0, page.room);
    await page.add(taken);
    last = taken.at(-1) ?? last;
    if (page.complete) break;
    if (taken.length < rows.length) return { rows: page.rows, next: { position: last!.position } };
  }
  return { rows: page.rows };
}

async function orderedPage(request: PageRequest, windows: KeptWindows): Promise<Page> {
  const { search, query, after } = request;
  const { orderBy } = query;
  const page = new PageFiller(request);
  let window: Window = windows.take(search.store, after?.ordered?.window) ?? { ranks: [], last: false };
  let last = after && window.ranks.length === 0 ? await rankAt(search, orderBy, after) : undefined;
  let { skip } = query;

  while (page.room > 0 && (window.ranks.length > 0 || !window.last)) {
    if (window.ranks.length === 0) {
      window = await nextWindow(search, orderBy, last, Math.min(skip + query.top - page.rows.length, WINDOW_ROWS));
    }
    let used = Math.min(skip, window.ranks.length);
    skip -= used;
    for (const [some] of batches(window.ranks.slice(used, used + page.room), BATCH_SIZE)) {
      if (page.room === 0) break;
      await page.add(await passing(search, await rowsAt(search, some)));
      used += some.length;
    }
    last = window.ranks[used - 1] ?? last;
    window = { ...window, ranks: window.ranks.slice(used) };
  }

  if (page.complete || !last || (window.last && window.ranks.length === 0)) return { rows: page.rows };
  const { position, recordId, values } = last;
  const short = Buffer.byteLength(JSON.stringify(values)) <= MAX_BOOKMARK_BYTES;
  const ordered = { recordId, values: short ? values : digest(values), window: windows.keep(search.store, window) };
  return { rows: page.rows, next: { position, ordered } };
}

async function rankAt(search: Search, orderBy: readonly Ordering[], { position, ordered }: Bookmark): Promise<Rank> {
  const { recordId = "", values: known = "" } = ordered ?? {};
  if (typeof known !== "string") return { recordId, position, values: known };
  const columns = orderBy.map(({ column }) => column);
  const [values] = await readCells(search.store, columns, await rowsAt(search, [{ recordId, position }]));
  if (values && digest(values) === known) return { recordId, position, values };
  throw new UserError("PAGE_GONE", "The row at which the last page ended has changed. Read again from the first page.");
}

/** Those of the rows that still exist. */
async function rowsAt(search: Search, ranks: readonly Omit<Rank, "values">[]): Promise<Row[]> {
  const found = new Map(ranks.map(({ recordId: id, position: [sortKey] }) => [id, { id, sortKey }]));
  const rows = await rowsOf(search, [...found.values()]);
  const byPlace = new Map(rows.map((row) => [`${row.position[1]} ${row.record.id}`, row]));
  return ranks.flatMap(({ recordId, position }) => byPlace.get(`${position[1]} ${recordId}`) ?? []);
}

class PageFiller {
  readonly rows: Cell[][] = [];
  private characters = 0;

  constructor(private readonly request: PageRequest) {}

  get room(): number {
    const { size, query } = this.request;
    return this.characters < MAX_PAGE_CHARACTERS ? Math.min(size, query.top) - this.rows.length : 0;
  }

  /** Whether it has all that `$top` asks for. */
  get complete(): boolean {
    return this.rows.length >= this.request.query.top;
  }

  async add(rows: readonly Row[]): Promise<void> {
    for (const cells of await readCells(this.request.search.store, this.request.columns, rows)) {
      this.rows.push(cells);
      for (const cell of cells) this.characters += typeof cell === "string" ? cell.length : 0;
    }
  }
}
