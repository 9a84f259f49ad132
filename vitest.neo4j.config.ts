import { defineConfig } from "vitest/config";
import base from "./vitest.config.js";

// Runs the tests that use a store again, on Neo4j, along with those of Neo4j alone.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [
      "test/{store,knowledge,graphql}/**/*.test.ts",
      "test/exports/dump/roundTrip.test.ts",
      "test/access/scope.test.ts",
      "test/exports/rdf/rdf.test.ts",
      "test/jobs/jobs.test.ts",
      "test/packs/stored.test.ts",
      "test/exports/tables/{tables,files,odata}.test.ts",
      "test/**/*.neo4j.ts",
    ],
    globalSetup: ["test/store/provideNeo4j.ts"],
  },
});
