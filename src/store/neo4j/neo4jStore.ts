import type { Driver, Session } from "neo4j-driver";
import type { Bucket, Dimension } from "../dimensions.js";
import type { FeedEntry, FeedRange } from "../feed.js";
import type { Filter, Owner } from "../filter.js";
import { digest } from "../ids.js";
import type { Kind } from "../records.js";
import type { PooledKind } from "../sharedRecords.js";
import type { Edge, Found, Plan, Range, Store } from "../store.js";
import { Turns } from "../turns.js";
import { applyWrites, feedLength } from "./applyWrites.js";
import { explainNeo4jError } from "./explainNeo4jError.js";
import { nodePattern } from "./graphModel.js";
import { Neo4jReader } from "./neo4jReader.js";
import { lock, runIn } from "./run.js";
import { pageCypher, selectionCypher } from "./selectionCypher.js";

type InSession = <T>(work: (session: Session) => Promise<T>) => Promise<T>;

export class Neo4jStore extends Neo4jReader implements Store {
  private readonly inSession: InSession;
  /** Writers that waited in Neo4j would each hold a connection of the pool. */
  private readonly turns = new Turns();

  constructor(
    private readonly driver: Driver,
    database: string | undefined,
    readonly description: string,
  ) {
    const inSession: InSession = async (work) => {
      // Shared bookmarks let a read on a cluster see the writes before it.
      const session = driver.session({ database, bookmarkManager: driver.executeQueryBookmarkManager, fetchSize: -1 });
      try {
        return await work(session);
      } catch (error) {
        throw explainNeo4jError(error, description);
      } finally {
        await session.close();
      }
    };
    super((cypher, parameters) => inSession((session) => session.executeRead((tx) => runIn(tx)(cypher, parameters))));
    this.inSession = inSession;
  }

  async findEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter, range: Range): Promise<Found[][]> {
    const [selection, parameters] = selectionCypher(kind, filter, range, owner);
    const cypher = `UNWIND $ids AS owner RETURN COLLECT { ${selection} ${pageCypher(range)} } AS row`;
    return this.read(cypher, { ...parameters, ids, limit: BigInt(range.limit ?? 0) });
  }

  async countEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter): Promise<number[]> {
    const [selection, parameters] = selectionCypher(kind, filter, {}, owner);
    return this.read(`UNWIND $ids AS owner RETURN COUNT { ${selection} RETURN n } AS row`, { ...parameters, ids });
  }

  async countBy(kind: PooledKind, filter: Filter, dimensions: readonly Dimension[], limit: number): Promise<Bucket[]> {
    const entities: readonly Dimension[] = dimensions.filter((name) => name === "participant" || name === "place");
    const having = [...dimensions.filter((name) => !entities.includes(name)), filter.type ? "sortKey" : "collection"];
    const [selection, parameters] = selectionCypher(kind, filter, { having });
    const matches = entities.map((name) => `MATCH (n)-[:ARGUMENT {place: ${name === "place"}}]->(${name})`);
    const groups = dimensions.map((name) => (entities.includes(name) ? name : `n.${name} AS ${name}`));
    const values = dimensions.map((name) => (entities.includes(name) ? `${name}.id` : name));
    const cypher = `${selection} ${matches.join(" ")}
      WITH ${groups.join()}, count(${entities.length > 0 ? "DISTINCT n" : "*"}) AS count ORDER BY count DESC, ${values.join()} LIMIT $limit
      RETURN {values: [${values.join()}], count: count} AS row`;
    return this.read(cypher, { ...parameters, limit: BigInt(limit) });
  }

  async edges(entityIds: readonly string[], filter: Filter, limit: number): Promise<Edge[]> {
    const [selection, parameters] = selectionCypher("fact", filter, {}, "entityId");
    const cypher = `UNWIND $ids AS owner CALL (owner) { ${selection} RETURN n }
      MATCH (n)-[:ARGUMENT]->(far:Throughline) WHERE far.id <> owner
      RETURN DISTINCT [owner, n.id, far.id] AS row LIMIT $limit`;
    return this.read(cypher, { ...parameters, ids: entityIds, limit: BigInt(limit) });
  }

  /** It leaps through the index from each name to the next, where DISTINCT would read an entry for every document. */
  async collections(): Promise<string[]> {
    const cypher = `MATCH ${nodePattern("n", "document")} WHERE n.collection > $after AND n.sortKey IS NOT NULL
      RETURN n.collection AS row ORDER BY n.collection LIMIT 1`;
    const names: string[] = [];
    for (;;) {
      const [next] = await this.read<string>(cypher, { after: names.at(-1) ?? "" });
      if (next === undefined) return names;
      names.push(next);
    }
  }

  async readFeed({ after, limit, collection }: FeedRange): Promise<FeedEntry[]> {
    const within = collection === undefined ? "" : "AND n.collection = $collection";
    const rows = await this.read<string>(
      `MATCH (n:ThroughlineFeed) WHERE n.number > $after ${within} RETURN n.record AS row ORDER BY n.number LIMIT $limit`,
      { after: BigInt(after), limit: BigInt(limit), collection: collection ?? null },
    );
    return rows.map((row) => JSON.parse(row) as FeedEntry);
  }

  async feedLength(collection?: string): Promise<number> {
    if (collection === undefined) return feedLength(this.read);
    const [last = 0] = await this.read<number>(
      `MATCH (n:ThroughlineFeed) WHERE n.collection = $collection AND n.number > 0
       RETURN n.number AS row ORDER BY n.collection DESC, n.number DESC LIMIT 1`,
      { collection },
    );
    return last;
  }

  write<T>(collection: string, plan: Plan<T>): Promise<T> {
    const transaction = (session: Session): Promise<T> =>
      session.executeWrite(async (tx) => {
        const run = runIn(tx);
        await lock(run, digest(collection));
        const [writes, result] = await plan(new Neo4jReader(run));
        if (writes) await applyWrites(run, collection, writes);
        return result;
      });
    return this.turns.take(collection, () => this.inSession(transaction));
  }

  async close(): Promise<void> {
    await this.turns.drain();
    await this.driver.close();
  }
}
