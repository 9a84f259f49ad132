import { defineConfig } from "vitest/config";

export default defineConfig({
  // Vite would give src/ graphql's ES modules while its dependencies get the CommonJS ones: two GraphQLError classes.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    include: ["test/**/*.test.ts"],
    // The model already uses every core.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
