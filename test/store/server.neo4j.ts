import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { Archive } from "../../src/knowledge/archive.js";
import { readMigrations } from "../../src/store/migrations.js";
import { openNeo4jStore } from "../../src/store/neo4j/openNeo4jStore.js";
import { freePort } from "./freePort.js";
import { newDocument, story } from "./graphs.js";
import { cypher, disposable, neo4j, testStore } from "./testStore.js";

if (!neo4j) throw new Error("These tests need Neo4j: run `npm run test:neo4j`.");
const settings = neo4j;
const { text, graph } = story();

it("refuses a store that is newer than the program", async () => {
  await testStore();
  await expect(openNeo4jStore(settings, [])).rejects.toThrow(/has schema version \d+.*Upgrade Throughline/);
});

it("says when the database does not exist", async () => {
  await expect(openNeo4jStore({ ...settings, database: "no-such-database" })).rejects.toThrow("Check NEO4J_DATABASE");
});

// These drop indexes, fail to sign in and make foreign nodes, none of which is done to a user's server.
describe.runIf(disposable)("a Neo4j of the tests' own", () => {
  it("is migrated by several programs that start at once", async () => {
    await cypher("DROP CONSTRAINT throughline_id IF EXISTS");
    const indexes = "SHOW INDEXES YIELD name, state WHERE name STARTS WITH 'throughline_' RETURN name, state";
    for (const { name } of await cypher(indexes)) await cypher(`DROP INDEX ${String(name)}`);
    await cypher("MATCH (m:ThroughlineMigration) DELETE m");

    const stores = await Promise.all([1, 2, 3, 4].map(() => openNeo4jStore(settings)));
    await Promise.all(stores.map((store) => store.close()));
    expect(await cypher("MATCH (m:ThroughlineMigration) RETURN m.version AS version ORDER BY version")).toEqual(
      readMigrations("neo4j").map(({ version }) => ({ version })),
    );
    expect((await cypher(indexes)).map(({ state }) => state)).toEqual(
      Array(readMigrations("neo4j").flatMap(({ source }) => source.match(/^CREATE/gm) ?? []).length).fill("ONLINE"),
    );
  });

  it("keeps other people's nodes, even with the same labels and ids", async () => {
    const { store, collection } = await testStore();
    const document = newDocument(collection, "a");
    const { id } = document;
    await new Archive(store).put(document, text, graph);
    onTestFinished(async () => void (await cypher("MATCH (n {theirs: true}) DETACH DELETE n")));
    await cypher(
      `MATCH (sentence:Sentence {documentId: $id, index: 0})
       CREATE (:Document {id: $id, collection: $collection, theirs: true}),
         (:Relation {id: $id + ':relation:x', documentId: $id, theirs: true})-[:EVIDENCE]->(sentence)`,
      { id, collection },
    );

    expect(await store.count("document", { collection })).toBe(1);
    expect(await store.count("relation", { text: "shipyard" })).toBe(1);
    expect(await store.load("sentence", [`${id}:sentence:0-30`])).toMatchObject([
      { relationIds: [`${id}:relation:marriage`] },
    ]);
    await new Archive(store).put(document, text, graph);
    await new Archive(store).delete(id);
    expect(await cypher("MATCH (n {theirs: true}) RETURN count(n) AS kept")).toEqual([{ kept: 2 }]);
  });

  it("says when the password is wrong, without repeating it", async () => {
    await expect(openNeo4jStore({ ...settings, password: "not-the-one" })).rejects.toMatchObject({
      message: `Cannot use Neo4j at ${settings.uri}. It refused the sign-in. Check NEO4J_USERNAME and NEO4J_PASSWORD.`,
    });
  });

  it("says when it goes away, and is used again when it returns", async () => {
    const sockets: Socket[] = [];
    const relay = createServer((client) => {
      const server = connect(Number(new URL(settings.uri).port), "127.0.0.1");
      client.pipe(server).pipe(client);
      sockets.push(...[client, server].map((socket) => socket.on("error", () => socket.destroy())));
    });
    const port = await freePort();
    await once(relay.listen(port, "127.0.0.1"), "listening");
    onTestFinished(() => void relay.close());
    const store = await openNeo4jStore({ ...settings, uri: `bolt://127.0.0.1:${port}` });
    onTestFinished(() => store.close());

    relay.close();
    for (const socket of sockets) socket.destroy();
    const unreachable = { code: "STORE_UNAVAILABLE", message: expect.stringContaining("cannot be reached") };
    await Promise.all([
      expect(store.count("document", {})).rejects.toMatchObject(unreachable),
      expect(new Archive(store).put(newDocument("news", "a"), text, graph)).rejects.toMatchObject(unreachable),
    ]);

    await once(relay.listen(port, "127.0.0.1"), "listening");
    expect(await store.count("document", {})).toBe(0);
  });
});
