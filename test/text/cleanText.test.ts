import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cleanText } from "../../src/text/cleanText.js";
import { splitSentences } from "../../src/text/sentences.js";

const WORDS = new Set(
  "state run based wife company executive nord kai married shipyard ship yard th century of".split(" "),
);
const clean = (text: string) => cleanText(text, (word) => WORDS.has(word));
const sentences = (text: string) =>
  splitSentences(clean(text).text).map(({ start, end }) => clean(text).text.slice(start, end));

describe("cleanText", () => {
  it.each([
    ["mar-\nried", "married"],
    ["ship-\r\n  yard", "shipyard"],
    ["Nord-\nkai", "Nordkai"],
    ["HAL-\nVORSEN", "HALVORSEN"],
    ["ex-\necutive", "executive"],
    ["mar\u00ad\nried", "married"],
    ["state-\nrun", "state-run"],
    ["Leeds-\nbased", "Leeds-based"],
    ["his ex-\nwife", "his ex-wife"],
    ["Jean-\nPierre", "Jean-Pierre"],
    ["a 30-\nyear lease", "a 30-year lease"],
    ["the ﬁrm's oﬃce", "the firm's office"],
    ["a\u200bb\u0000c \ud800d", "abc d"],
    ["wed💍Bo 🎉.", "wed Bo."],
    ["See https://example.org/a.b?c=d, or (www.example.org).", "See, or."],
    ["Amazon.com rose", "Amazon.com rose"],
    ["the 19th-\ncentury state-\nof-the-art", "the 19th-century state-of-the-art"],
    ["> She married Tomas on a day in\n> > June.", "She married Tomas on a day in June."],
    ["A deal\n======\nElco won.", "A deal\n\nElco won."],
  ])("reads %j as %j", (text, expected) => {
    expect(clean(text).text).toBe(expected);
  });

  it("maps every span back to whole characters of the original", () => {
    const piece = fc.constantFrom(
      "a",
      "B",
      " ",
      "\n",
      "\r\n",
      "-",
      "\u00ad",
      "é",
      "e\u0301",
      "q\u0323",
      "ﬁ",
      "😀",
      "𠮷",
      "\ud800",
      ".",
    );
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const characters = [...pieces.join("")];
      const copy = clean(pieces.join(""));
      let previous = 0;
      for (const { index, 0: letter } of copy.text.matchAll(/\S/gu)) {
        const { start, end } = copy.original({ start: index, end: index + letter.length });
        expect(start).toBeGreaterThanOrEqual(previous);
        expect(characters.slice(start, end).join("").normalize("NFKC")).toContain(letter);
        expect(characters[start] + (characters[end] ?? "")).not.toMatch(/\p{M}/u);
        previous = start;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("sentences", () => {
  it("ends a heading as a sentence", () => {
    expect(
      sentences("Elco buys Brisk\nAna Reis, who heads Elco, said on Monday that the firm had bought its rival."),
    ).toHaveLength(2);
    expect(sentences("# A deal\nin short")).toHaveLength(2);
  });

  it("reads on through wrapped lines, even between two names", () => {
    const text =
      "A DEAL\n\nThe shipyard in Bergen is run by Ingrid\nHalvorsen, who bought it from Mr.\nOkafor in 2019 and has doubled its\nsales since then.";
    expect(sentences(text)).toEqual([
      "A DEAL",
      "The shipyard in Bergen is run by Ingrid Halvorsen, who bought it from Mr. Okafor in 2019 and has doubled its sales since then.",
    ]);
  });

  it("keeps the lines of a list apart", () => {
    expect(
      sentences("Those present were:\nAna Reis\nLudwig van Dam\nBo Lindqvist\n- the mayor\n- her deputy"),
    ).toHaveLength(6);
  });
});
