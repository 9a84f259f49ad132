import { expect, it, vi } from "vitest";
import { openExtractor } from "../../src/extraction/openExtractor.js";
import { modelCheck, readiness } from "../../src/observability/readiness.js";

it("names what fails or hangs, and does not pile up checks", async () => {
  const hangs = vi.fn(() => new Promise(() => {}));
  const ready = readiness({ works: async () => {}, fails: () => Promise.reject(new Error()), hangs });
  const expected = { works: true, fails: false, hangs: false };
  expect(await Promise.all([ready(), ready()])).toEqual([expected, expected]);
  await ready();
  expect(hangs).toHaveBeenCalledOnce();
});

it("sees a model whose thread has ended", async () => {
  const extractor = await openExtractor({ device: "cpu" });
  expect(await readiness({ model: modelCheck(extractor) })()).toEqual({ model: true });
  await extractor.close();
  expect(await readiness({ model: modelCheck(extractor) })()).toEqual({ model: false });
});
