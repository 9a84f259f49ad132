import { defineConfig } from "vitest/config";
import base from "./vitest.config.js";

// These drive the workbench in Chromium.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ["test/**/*.web.ts"], testTimeout: 300_000, expect: { poll: { timeout: 60_000 } } },
});
