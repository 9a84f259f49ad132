import type { Correction } from "../../knowledge/corrections/edit.js";
import { storedGraphs } from "../../knowledge/storedGraphs.js";
import { packStamp } from "../../ontology/packs/packStamp.js";
import { loadAll, pagesOf } from "../../store/loadAll.js";
import type { Store, StoreReader } from "../../store/store.js";
import { storedPacks } from "../../store/storedPacks.js";
import { without } from "../../store/without.js";
import { groupBy } from "../../text/groupBy.js";
import { UserError } from "../../text/userError.js";
import { documentBatches } from "../documentBatches.js";
import { type Counts, type DocumentLine, FORMAT, type Line, VERSION } from "./format.js";

export interface DumpOptions {
  readonly collection?: string | undefined;
  readonly onProgress?: (done: Readonly<Counts>, total: Readonly<Counts>) => void;
}

/** The lines of a dump, each with its line feed. */
export async function* dumpLines(store: Store, { collection, onProgress }: DumpOptions = {}): AsyncGenerator<string> {
  const total = {
    corrections: await store.count("correction", { collection }),
    documents: await store.count("document", { collection }),
  };
  if (total.corrections + total.documents === 0) {
    // A mistyped name must not give an empty backup.
    const where = collection === undefined ? "" : `the collection ${JSON.stringify(collection)} of `;
    throw new UserError("NOT_FOUND", `There is nothing to dump in ${where}${store.description}.`);
  }
  yield `${JSON.stringify({ format: FORMAT, version: VERSION, createdAt: new Date().toISOString() })}\n`;

  const packsAtStart = await storedPacks(store);

  // One that is renewed meanwhile moves to the end of the list, and would come twice.
  const corrected = new Set<string>();
  for await (const page of pagesOf(store, "correction", { collection })) {
    for (const { id, collection, madeAt, note, edit } of page as Correction[]) {
      if (!corrected.has(id)) yield toText({ kind: "correction", id, collection, madeAt, note, edit });
      corrected.add(id);
    }
  }

  const done = { corrections: corrected.size, documents: 0 };
  onProgress?.(done, total);
  for await (const batch of documentBatches(store, { collection })) {
    const lines: DocumentLine[] = [];
    for (const [name, own] of groupBy(batch, ({ collection }) => collection)) {
      const ids = own.map(({ id }) => id);
      // Taking a writer's turn keeps every writer out between the reads of a text, its graph and its ledger.
      lines.push(...(await store.write(name, async (reader) => [null, await documentLines(reader, ids)])));
    }
    for (const line of lines.sort((a, b) => (a.id < b.id ? -1 : 1))) yield toText(line);
    done.documents += lines.length;
    onProgress?.(done, total);
  }
  const packs = [...(await storedPacks(store))];
  const forgotten = packsAtStart.filter((pack) => !packs.map(packStamp).includes(packStamp(pack)));
  packs.push(...forgotten.map((pack) => ({ ...pack, inForce: false })));
  yield toText({ kind: "trailer", ...done, ...(packs.length > 0 && { packs }) });
}

async function documentLines(reader: StoreReader, ids: readonly string[]): Promise<DocumentLine[]> {
  const documents = await loadAll(reader, "document", ids);
  const texts = new Map((await reader.loadTexts(ids)).map(({ id, text }) => [id, text]));
  const graphs = new Map(
    (await storedGraphs(reader, documents)).map(({ document, graph }) => [
      document.id,
      without(graph, "binaryRelations"),
    ]),
  );
  return documents.map(({ id, collection, externalId, title, url, date, metadata, wikidata, contentHash }) => ({
    ...{ kind: "document", id, collection, externalId, title, url, date, wikidata, contentHash },
    metadata: metadata === null ? null : (JSON.parse(metadata) as object),
    text: texts.get(id)!,
    graph: graphs.get(id) ?? null,
  }));
}

function toText(line: Line): string {
  return `${JSON.stringify(line)}\n`;
}
