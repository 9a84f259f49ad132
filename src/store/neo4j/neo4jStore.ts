import type { Driver, ManagedTransaction, Session } from "neo4j-driver";
import type { DocumentGraph } from "../../extraction/documentGraph.js";
import type { FilterOf } from "../filter.js";
import type { DocumentDetails, Kind, Records } from "../records.js";
import { sortKey } from "../sortKey.js";
import type { DocumentVersion, Found, NewDocument, Range, Store } from "../store.js";
import { toParts } from "../toParts.js";
import { indexedWords } from "../words.js";
import { explainNeo4jError } from "./explainNeo4jError.js";
import { FIELDS } from "./graphModel.js";
import { loadCypher } from "./loadCypher.js";
import { toProperties } from "./properties.js";
import { replaceParts } from "./replaceParts.js";
import { selectionCypher } from "./selectionCypher.js";

export class Neo4jStore implements Store {
  constructor(
    private readonly driver: Driver,
    private readonly database: string | undefined,
    readonly description: string,
  ) {}

  async load<K extends Kind>(kind: K, ids: readonly string[]): Promise<Records[K][]> {
    return this.read(loadCypher(kind), { ids });
  }

  async loadTexts(ids: readonly string[]): ReturnType<Store["loadTexts"]> {
    return this.read(
      `MATCH (d:Throughline) USING INDEX SEEK d:Throughline(id) WHERE d.id IN $ids AND d:Document
       RETURN d {.id, .contentHash, .text} AS row`,
      { ids },
    );
  }

  async find<K extends Kind>(kind: K, filter: FilterOf<K>, { after, limit }: Range = {}): Promise<Found[]> {
    const [selection, parameters] = selectionCypher(kind, filter, after);
    const page = limit === undefined ? "" : "LIMIT $limit";
    const cypher = `${selection} RETURN n {.id, .sortKey} AS row ORDER BY n.sortKey ${page}`;
    return this.read(cypher, { ...parameters, limit: BigInt(limit ?? 0) });
  }

  async count<K extends Kind>(kind: K, filter: FilterOf<K>): Promise<number> {
    const [selection, parameters] = selectionCypher(kind, filter);
    const [count = 0] = await this.read<number>(`${selection} RETURN count(n) AS row`, parameters);
    return count;
  }

  async put(document: NewDocument, text: string, graph: DocumentGraph | null): Promise<void> {
    const { id } = document;
    const parts = graph && toParts(document, graph);
    const record = { ...document, text, modelVersion: graph?.modelVersion ?? null };
    const properties = {
      ...toProperties(record, ["id", "collection", "text", ...FIELDS.document]),
      sortKey: sortKey("document", id),
      documentWords: indexedWords(text).join(" "),
    };
    await this.write(id, async (tx) => {
      await tx.run("MERGE (d:Throughline {id: $id}) SET d:Document, d = $properties", { id, properties });
      await replaceParts(tx, id, parts);
    });
  }

  putGraph(version: DocumentVersion, graph: DocumentGraph): Promise<boolean> {
    return this.write(version.id, async (tx) => {
      const collection = await update(tx, version, { modelVersion: graph.modelVersion });
      if (collection === undefined) return false;
      await replaceParts(tx, version.id, toParts({ id: version.id, collection }, graph));
      return true;
    });
  }

  putDetails(version: DocumentVersion, { title, url, metadata }: DocumentDetails): Promise<boolean> {
    return this.write(version.id, async (tx) => (await update(tx, version, { title, url, metadata })) !== undefined);
  }

  delete(id: string): Promise<boolean> {
    return this.write(id, async (tx) => {
      const cypher = "MATCH (d:Throughline {id: $id}) WHERE d:Document DETACH DELETE d RETURN true";
      const { records } = await tx.run(cypher, { id });
      if (records.length > 0) await replaceParts(tx, id, null);
      return records.length > 0;
    });
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private async read<Row>(cypher: string, parameters: object): Promise<Row[]> {
    const { records } = await this.inSession((session) =>
      session.executeRead((tx) => tx.run<{ row: Row }>(cypher, parameters)),
    );
    return records.map((record) => record.get("row"));
  }

  /**
   * Writers of one document take turns. Its node cannot be their lock, as it may be absent or being deleted. So each
   * first creates and deletes a node with an agreed id: the uniqueness constraint locks that id until the commit.
   */
  private write<T>(documentId: string, work: (tx: ManagedTransaction) => Promise<T>): Promise<T> {
    return this.inSession((session) =>
      session.executeWrite(async (tx) => {
        await tx.run("CREATE (lock:Throughline {id: $id}) DELETE lock", { id: `lock-${documentId.slice(0, 100)}` });
        return work(tx);
      }),
    );
  }

  private async inSession<T>(work: (session: Session) => Promise<T>): Promise<T> {
    // Shared bookmarks let a read on a cluster see the writes before it.
    const bookmarkManager = this.driver.executeQueryBookmarkManager;
    const session = this.driver.session({ database: this.database, bookmarkManager });
    try {
      return await work(session);
    } catch (error) {
      throw explainNeo4jError(error, this.description);
    } finally {
      await session.close();
    }
  }
}

/** Gives the document's collection, or undefined where this version of it is gone. */
async function update(
  tx: ManagedTransaction,
  { id, contentHash }: DocumentVersion,
  changes: object,
): Promise<string | undefined> {
  const { records } = await tx.run<{ collection: string }>(
    "MATCH (d:Throughline {id: $id, contentHash: $contentHash}) SET d += $changes RETURN d.collection AS collection",
    { id, contentHash, changes },
  );
  return records[0]?.get("collection");
}
