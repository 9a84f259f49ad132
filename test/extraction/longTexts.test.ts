import { describe, expect, it } from "vitest";
import { filler, FIRST_NAMES, SURNAMES, TOWNS } from "./filler.js";
import { facts } from "./labelled.js";
import { realExtractor } from "./realExtractor.js";

const extract = realExtractor();

describe("long texts", () => {
  it("holds a chain and an event across thousands of words", async () => {
    const graph = await extract(
      `Ingrid Halvorsen married Tomas Okonkwo in June 2019.\n\n${filler(80)}\n\nThe wedding of Halvorsen and Okonkwo took place in Lisbon.`,
    );
    expect(
      graph.entityChains.filter(({ name }) => name.includes("Halvorsen")).map(({ mentions }) => mentions.length),
    ).toEqual([2]);
    expect(facts(graph, "marriage")).toEqual([
      "marriage(spouse: Ingrid Halvorsen, spouse: Tomas Okonkwo, date: June 2019, place: Lisbon)",
    ]);
  });

  it("fuses no two people, wherever the seams fall", async () => {
    const people = FIRST_NAMES.flatMap((first, k) =>
      [0, 7].map((shift) => `${first} ${SURNAMES[(k + shift) % 20]}`),
    ).filter((_, k) => k % 2 === 0);
    const text = people
      .map(
        (name) =>
          `He sold his shop. When he retired, ${name} moved to his farm, where he lives with his wife and his dogs.`,
      )
      .join(" ");
    const graph = await extract(text);
    const named = graph.mentions.filter((mention) => people.includes(mention.text));
    expect(named.length).toBeGreaterThan(12);
    expect(new Set(named.map(({ chain }) => chain)).size).toBe(named.length);
  });

  it("relates none of the names in a list", async () => {
    const names = SURNAMES.flatMap((surname) => FIRST_NAMES.map((first) => `${first} ${surname}`));
    const graph = await extract(names.join("\n"));
    expect(graph.sentences).toHaveLength(300);
    expect(graph.relations).toEqual([]);
    expect(graph.entityChains.filter(({ mentions }) => mentions.length > 1)).toEqual([]);
  });

  it("reads a run of words with no sentence end", async () => {
    const graph = await extract(Array.from({ length: 900 }, (_, k) => `${1900 + k} ${TOWNS[k % 8]}`).join(" "));
    expect(graph.mentions.at(-1).end).toBeGreaterThan(9000);
    expect(Math.max(...graph.sentences.map(({ text }) => text.length))).toBeLessThan(3100);
  });
});
