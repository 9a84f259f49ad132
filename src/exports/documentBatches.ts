import type { FilterOf } from "../store/filter.js";
import { pagesOf } from "../store/loadAll.js";
import type { DocumentRecord } from "../store/records.js";
import type { StoreReader } from "../store/store.js";
import { sizedBatches } from "./sizedBatches.js";

const PAGE = 32;
/** A graph takes some forty times the room of its text. */
const BATCH_CHARACTERS = 100_000;

/** Documents in the order of their ids, as many at a time as can be held in memory with their graphs. */
export async function* documentBatches(
  reader: StoreReader,
  filter: FilterOf<"document">,
): AsyncGenerator<DocumentRecord[]> {
  for await (const page of pagesOf(reader, "document", filter, PAGE)) {
    const lengths = new Map(
      (await reader.loadTexts(page.map(({ id }) => id))).map(({ id, text }) => [id, text.length]),
    );
    yield* sizedBatches(page, ({ id }) => lengths.get(id) ?? 0, BATCH_CHARACTERS);
  }
}
