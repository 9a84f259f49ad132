import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openDecoders } from "../../src/extraction/decoders.js";
import { extractDocument } from "../../src/extraction/extractDocument.js";
import { RESOLVERS } from "../../src/extraction/resolver/resolver.js";
import { Model } from "../../src/model/model.js";
import { DEFAULT_MODEL } from "../../src/model/modelFolder.js";

const model = await Model.open(DEFAULT_MODEL, "cpu");

async function chainsOf(text: string, resolver?: (typeof RESOLVERS)[number]) {
  const graph = await extractDocument(model, { text }, await openDecoders(model.folder, { resolver }));
  const chainOf = (words: string) => graph.mentions.findLast((mention) => mention.text === words).chain;
  return { chainOf, version: graph.modelVersion };
}

describe("the bundled resolvers", () => {
  it.each(RESOLVERS)("%s links a pronoun and a surname, and keeps a namesake apart", async (resolver) => {
    const { chainOf } = await chainsOf(
      "Ana Reis runs a bakery. She opened it in 2004. Reis now has ten shops. Hugo Reis, a rival, has two.",
      resolver,
    );
    expect([chainOf("She"), chainOf("Reis")]).toEqual([chainOf("Ana Reis"), chainOf("Ana Reis")]);
    expect(chainOf("Hugo Reis")).not.toBe(chainOf("Ana Reis"));
  });

  it("keep a woman apart from her brother, however the linker scores them", async () => {
    const { chainOf } = await chainsOf(readFileSync("examples/takeover.txt", "utf8"));
    expect(chainOf("She")).toBe(chainOf("Marta Verhoeven"));
    expect(chainOf("her brother")).toBe(chainOf("Pieter"));
  });

  it("default to the combined one, and any other shows in the version", async () => {
    const versions = [];
    for (const resolver of [undefined, ...RESOLVERS]) versions.push((await chainsOf("Ana left.", resolver)).version);
    expect(versions).toEqual(["", "", "+features", "+neural"].map((suffix) => model.version + suffix));
  });
});
