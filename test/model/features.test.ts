import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { stringMatches } from "../../src/model/stringMatches.js";
import { Tokenizer } from "../../src/model/tokenizer.js";
import { planWindows } from "../../src/model/windows.js";

const tokenizer = await Tokenizer.from(readFileSync("models/en/tokenizer.json", "utf8"));

it("gives tokens their case, the space before them, and UTF-16 offsets", async () => {
  const text = "𠮷 NATO met\nAna, 3";
  const { starts, ends, shapes } = await tokenizer.tokenize(text);
  expect(starts.map((start, k) => text.slice(start, ends[k]))).toEqual(["𠮷", "NATO", "met", "Ana", ",", "3"]);
  expect(shapes).toEqual([12, 7, 5, 10, 4, 8]);
});

it("neither truncates a long text nor takes its words for special tokens", async () => {
  const { ids } = await tokenizer.tokenize("[SEP] " + "word ".repeat(9000));
  expect(ids).toHaveLength(9003);
  expect(ids).not.toContain(tokenizer.special[1]);
});

it("keeps each token from exactly one window that the encoder can hold", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 30_000 }),
    fc.integer({ min: 1, max: 700 }),
    (length, sentence) => {
      const windows = planWindows(
        length,
        Array.from({ length: Math.ceil(length / sentence) }, (_, k) => k * sentence),
      );
      expect(windows.map(({ keepFrom }) => keepFrom).concat(length)).toEqual([
        0,
        ...windows.map(({ keepTo }) => keepTo),
      ]);
      const sound = ({ start, end, keepFrom, keepTo }) =>
        end - start <= 510 && start <= keepFrom && keepFrom < keepTo && keepTo <= end && end <= length;
      expect(windows.filter((window) => !sound(window))).toEqual([]);
    },
  );
  fc.assert(property, {
    seed: 1,
    numRuns: 300,
    examples: [
      [510, 20],
      [511, 20],
      [972, 20],
      [973, 600],
    ],
  });
});

it("grades how alike two spans are", () => {
  const texts = ["the Elco board", "Elco", "The Elco Board", "a board", "Elco staff", "the rest"];
  const spans = texts.map((text, k) => ({ text, start: k === 1 ? 4 : k * 20, end: k * 20 + 8 }));
  expect([...stringMatches(spans).slice(0, texts.length)]).toEqual([4, 4, 3, 2, 1, 0]);
});
