import { describe, expect, it } from "vitest";
import { neo4jSettings } from "../../src/store/neo4j/neo4jSettings.js";
import { openStore } from "../../src/store/openStore.js";
import { freePort } from "./freePort.js";
import { temporaryFolder } from "./temporaryFolder.js";

describe("choosing a store", () => {
  it("takes SQLite when NEO4J_URI is empty", async () => {
    const store = await openStore(temporaryFolder(), { NEO4J_URI: "" });
    expect(store.description).toMatch(/^SQLite at .*throughline\.sqlite$/);
    await store.close();
  });

  it("reads Neo4j's settings under their usual names", () => {
    const uri = "neo4j+s://graph.example";
    const environment = { NEO4J_URI: uri, NEO4J_USER: "ana", NEO4J_PASSWORD: "secret", NEO4J_DATABASE: "news" };
    expect(neo4jSettings(environment)).toEqual({ uri, username: "ana", password: "secret", database: "news" });
    expect(neo4jSettings({ ...environment, NEO4J_USERNAME: "bo" })?.username).toBe("bo");
    expect(neo4jSettings({ NEO4J_URI: uri })?.username).toBe("neo4j");
  });

  it("refuses a malformed NEO4J_URI without repeating it", () => {
    expect(() => neo4jSettings({ NEO4J_URI: "localhost:7687" })).toThrow("must look like bolt://");
    expect(() => neo4jSettings({ NEO4J_URI: "bolt://neo4j:secret@localhost" })).toThrow(
      /^(?!.*secret).*no credentials/,
    );
  });

  it.each(["bolt", "neo4j"])("says when nothing answers at a %s address", async (scheme) => {
    const uri = `${scheme}://127.0.0.1:${await freePort()}`;
    await expect(openStore(temporaryFolder(), { NEO4J_URI: uri, NEO4J_PASSWORD: "secret" })).rejects.toMatchObject({
      code: "STORE_UNAVAILABLE",
      message: `Cannot use Neo4j at ${uri}. It cannot be reached. Check that it is running and that NEO4J_URI is right.`,
    });
  });
});
