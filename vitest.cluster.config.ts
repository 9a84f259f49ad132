import { defineConfig } from "vitest/config";
import base from "./vitest.config.js";

// These start their own Redis, Neo4j and workers.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ["test/**/*.cluster.ts"], testTimeout: 600_000 },
});
