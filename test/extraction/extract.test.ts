import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { facts } from "./labelled.js";
import { realExtractor } from "./realExtractor.js";

const extract = realExtractor();
const SHIPYARD = readFileSync("examples/shipyard.txt", "utf8");
const wrapped = (text: string, width: number) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n").replaceAll("\n\n", "\n");

describe("extraction with the bundled model", () => {
  it("brings back whole the relations that are spread over sentences", async () => {
    const graph = await extract(SHIPYARD);
    const ways = (type) =>
      graph.relations
        .find((one) => one.type === type)
        .arguments.map((one) => [one.role, one.date?.iso ?? one.money ?? one.name, one.via]);
    expect(ways("marriage")).toEqual([
      ["spouse", "Ingrid Halvorsen", "ENTITY_COREFERENCE"],
      ["spouse", "Tomas Okafor", "LOCAL"],
      ["date", "2019-06", "LOCAL"],
      ["place", "Lisbon", "EVENT_COREFERENCE"],
    ]);
    expect(ways("acquisition")).toEqual([
      ["buyer", "Halvorsen Marine", "LOCAL"],
      ["acquired", "Nordkai", "LOCAL"],
      ["seller", "Baltic Holdings", "LOCAL"],
      ["price", { amount: 40_000_000, currency: "USD" }, "EVENT_COREFERENCE"],
    ]);
  });

  it("gives the same graph whatever else is running", async () => {
    const alone = await extract(SHIPYARD);
    const [, together] = await Promise.all([extract("Rebels attacked Gao. ".repeat(200)), extract(SHIPYARD)]);
    expect(together).toEqual(alone);
  });

  it.each<[string, (text: string) => string]>([
    ["a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["hard wraps", (text) => wrapped(text, 38)],
    [
      "hyphenation",
      (text) => text.replace("married", "mar-\nried").replace("Nordkai", "Nord-\nkai").replace("Okafor", "Oka-\r\nfor"),
    ],
    ["soft hyphens", (text) => text.replace(/(\p{L}{3})(\p{L}{3})/gu, "$1\u00ad$2")],
    [
      "zero-width and control characters",
      (text) => text.replaceAll("or", "o\u200br").replaceAll(". ", ".\u0000\u0007 "),
    ],
    ["lone surrogates", (text) => text.replaceAll(" in ", " \ud83d in \udc00")],
    ["emoji", (text) => `🚢 ${text.replace(" married ", " married 💍👩‍❤️‍👨 ").replace("Lisbon", "Lisbon🇵🇹")}`],
    ["links", (text) => text.replace("Lisbon", "Lisbon (https://example.org/Ana.Reis/married?to=Bo)")],
    ["odd spaces", (text) => text.replaceAll(" ", "\u00a0 \t")],
  ])("finds the same facts, at right offsets, through %s", async (_, restyle) => {
    const text = restyle(SHIPYARD);
    const graph = await extract(text);
    expect(facts(graph)).toEqual(facts(await extract(SHIPYARD)));
    expect(graph.sentences).toHaveLength(5);
    const characters = [...text];
    for (const { start, end, text: words } of [...graph.sentences, ...graph.mentions, ...graph.eventMentions]) {
      expect(characters.slice(start, end).join("")).toBe(words);
    }
  });

  it("keeps combining marks with their letters, and gives composed names", async () => {
    const text = "Zoë Brontë married André Dubé in Bogotá.";
    const graph = await extract(text.normalize("NFD"));
    expect(graph.mentions.map((mention) => mention.text)).toEqual(
      ["Zoë Brontë", "André Dubé", "Bogotá"].map((name) => name.normalize("NFD")),
    );
    expect(facts(graph)).toEqual(["marriage(spouse: Zoë Brontë, spouse: André Dubé, place: Bogotá)"]);
  });

  it("resolves a relative date against the document's, and never against today", async () => {
    const dateOf = async (date) =>
      (await extract("Ana Reis married Bo Lindqvist yesterday.", { date })).relations[0].date;
    expect(await dateOf("2020-03-01")).toMatchObject({ iso: "2020-02-29", precision: "DAY" });
    expect(await dateOf(null)).toBeNull();
  });

  it("reads Wikidata properties only on request, on the same chains", async () => {
    const text = "Ana Reis (born 3 May 1961) is a Portuguese novelist. She was born in Porto, Portugal.";
    const isProperty = (fact) => /^P\d/.test(fact);
    const [plain, full] = [facts(await extract(text)), facts(await extract(text, { wikidata: true }))];
    expect(full).toContain("P19(subject: Ana Reis, object: Porto)");
    expect(full.filter((fact) => !isProperty(fact))).toEqual(plain);
  });

  it("does not pool rival bidders", async () => {
    const graph = await extract(
      "Elco bid $3 billion for Brightwell Foods. Marlow Industries then bid $4 billion for Brightwell Foods.",
    );
    expect(facts(graph, "acquisition")).toEqual([
      "UNCERTAIN acquisition(buyer: Elco, acquired: Brightwell Foods, price: $3 billion)",
      "UNCERTAIN acquisition(buyer: Marlow Industries, acquired: Brightwell Foods, price: $4 billion)",
    ]);
  });

  it.each([
    [
      "General Motors was convicted of fraud. General Electric was convicted of bribery.",
      ["General Motors", "General Electric"],
    ],
    [
      "One man was convicted of fraud in 2018. A second man was convicted of bribery in 2019.",
      ["One man", "A second man"],
    ],
  ])("keeps two defendants apart: %s", async (text, [first, second]) => {
    const convictions = (await extract(text)).relations.filter(({ type }) => type === "conviction");
    expect(convictions.map((one) => one.arguments.slice(0, 2).map(({ name }) => name))).toEqual([
      [first, "fraud"],
      [second, "bribery"],
    ]);
  });

  it("lets a company keep its chain through a change of name", async () => {
    const { entityChains } = await extract("Corvane Group, formerly Tidewell Logistics, is a freight company.");
    expect(entityChains.filter(({ named }) => named)).toHaveLength(1);
  });

  it("gives an empty graph for a text without words", async () => {
    expect(await extract("🚢 https://example.org")).toMatchObject({ sentences: [], mentions: [], relations: [] });
  });

  it.each([
    [" \n", "EMPTY_TEXT"],
    ["a ".repeat(500_001), "TEXT_TOO_LONG"],
    ["Die Firma hat im letzten Jahr eine kleine Werft gekauft und will nun weiter wachsen.", "NOT_ENGLISH"],
  ])("refuses text that it cannot read (%#)", async (text, code) => {
    await expect(extract(text)).rejects.toMatchObject({ code });
  });
});
