import { afterAll, beforeAll } from "vitest";
import type { ExtractionRequest, Extractor } from "../../src/extraction/extractor.js";
import { openExtractor } from "../../src/extraction/openExtractor.js";

/** Opens the bundled model for the tests of one file. */
export function realExtractor() {
  let extractor: Extractor;
  beforeAll(async () => {
    extractor = await openExtractor({ device: "cpu" });
  });
  afterAll(() => extractor.close());
  return (text: string, options: Omit<ExtractionRequest, "text"> = {}) => extractor.extract({ text, ...options });
}
