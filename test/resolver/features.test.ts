import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ChainSummary } from "../../src/extraction/resolver/chainSummary.js";
import { hashWord } from "../../src/extraction/resolver/featureHash.js";
import { rangesConflict } from "../../src/extraction/resolver/valueRange.js";
import { MATCH, wordMatch } from "../../src/extraction/resolver/wordMatch.js";
import { example, folder, profiles } from "./marked.js";

describe("a mention's profile", () => {
  it.each([
    ["[the old mayor of Ghent|p1] left.", "mayor", "left"],
    ["[Nordkai Marine, Inc.|O1] has not paid.", "marine", "paid"],
    ["The court fined [the firm|o1] last year.", "firm", "fined"],
    ["A letter came from [the bank|o1].", "bank", "came"],
    ["They sold [her|p1] boat.", "her", "boat"],
    ["They sold [Reis|P1]’s boat.", "reis", "boat"],
  ])("of %s has the head %s and the governor %s", async (text, head, governor) => {
    const [profile] = await profiles(text);
    expect(profile.head).toBe(hashWord(head));
    expect(profile.governorTokens).toEqual((await folder.tokenizer.tokenize(governor)).ids);
  });

  it("has a gender by title, noun or pronoun, and a number", async () => {
    const [titled, wife, she, he, bare, sailors, they] = await profiles(
      "Mrs. [Reis|P1], [his wife|p1], said [she|p1] and [he|p2] saw [Lind|P3] and [the sailors|p4] as [they|p4] left.",
    );
    expect([titled.gender, wife.gender]).toEqual([she.gender, she.gender]);
    expect(new Set([she.gender, he.gender, bare.gender]).size).toBe(3);
    expect(sailors.number).toBe(they.number);
    expect(sailors.number).not.toBe(wife.number);
  });

  it("knows who is quoted", async () => {
    const [, i, lind, reis, we] = await profiles(
      'Nobody told [Voss|P3].\n"[I|p1] quit," said [Lind|P1].\n[Reis|P2] replied: “[We|p4] stay.”',
    );
    expect([i.quotation.speaker.text, we.quotation.speaker.text]).toEqual(["Lind", "Reis"]);
    expect([lind.quotation, reis.quotation]).toEqual([undefined, undefined]);
  });
});

describe("a chain", () => {
  it.each([
    ["[Lind|P1], [her brother|p1], said [she|p2] left.", true],
    ["[A widow|p1] said that [his|p2] boat sank.", true],
    ["[The father|p1] met [the mother|p2].", true],
    ["[She|p1] met [her late husband|p2].", true],
    ["Mrs. [Reis|P1] met [a man|p2].", true],
    ["[A man|p1] said [he|p1] left.", false],
    ["[A man|p1] said [it|o2] sank.", false],
    ["[A pilot|p1] said [she|p1] left.", false],
    ["[Reis|P1] took [his|p2] boat, and [she|p1] left.", false],
    ["After the death of his wife [Lind|P1] said [he|p1] would go.", false],
    ["[A woman|p1] met the chairman [Reis|P1].", false],
    ["Ms. [Reis|P1], [the chairman|p1], said [she|p1] would go.", false],
  ])("of all but the last mention in %s has the opposite gender: %s", async (text, opposite) => {
    const mentions = await profiles(text);
    const chain = new ChainSummary();
    for (const mention of mentions.slice(0, -1)) chain.add(mention);
    expect(chain.hasOppositeGender(mentions.at(-1))).toBe(opposite);
  });
});

describe("pairs", () => {
  it.each([
    ["[Nordkai Ltd|O1]", "[Nordkai|O1]", "exact"],
    ["[Ana Reis|P1]", "[Reis|P1]", "shorter"],
    ["[Reis|P1]", "[Ana Reis|P1]", "longer"],
    ["[Baltic Shipping Council|O1]", "[BSC|O1]", "acronym"],
    ["[Ana R. Lind|P1]", "[Ana Reis Lind|P1]", "alias"],
    ["[Estonia|G1]", "[Estonian|G1]", "alias"],
    ["[Ana Reis|P1]", "[Hugo Reis|P2]", "head"],
    ["[Ana Reis|P1]", "[Ana Lind|P2]", "partial"],
    ["[Nordkai|O1]", "[Elco|O2]", "none"],
  ])("%s and %s match as %s", async (first, second, match) => {
    const [antecedent, anaphor] = await profiles(`${first} met ${second}.`);
    expect(wordMatch(anaphor, antecedent)).toBe(MATCH[match]);
  });

  it.each([
    ["[June 2019|T1]", "[14 June 2019|T1]", false],
    ["[June 2019|T1]", "[2020|T2]", true],
    ["[June 2019|T1]", "[Monday|T1]", false],
    ["[$40 million|M1]", "[$39.5 million|M1]", false],
    ["[$40 million|M1]", "[€35 million|M1]", false],
    ["[$40 million|M1]", "[$4 million|M2]", true],
  ])("%s and %s conflict: %s", async (first, second, conflict) => {
    const [a, b] = await profiles(`It says ${first} or ${second}.`);
    expect(rangesConflict(a.range, b.range)).toBe(conflict);
  });

  it("reach a full name and an acronym's source from any distance", async () => {
    const filler = "[Lind|P3] met [a clerk|p4]. ".repeat(100);
    const { chunks } = await example(
      `[Ana Reis|P1] led [Baltic Shipping Council|O2]. ${filler}¶[Reis|P1] left [BSC|O2].`,
    );
    const places = chunks[1].map(({ candidates }) => candidates.map(({ other }) => other.profile.place));
    expect(places[0]).toContain(0);
    expect(places[1]).toContain(1);
  });

  it("are few, and look only back, however long the text", async () => {
    const word = fc.constantFrom("Ana", "Reis", "Lind", "Marine", "Baltic", "Voss");
    const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => `[${words.join(" ")}|P1] left.`);
    const property = fc.asyncProperty(fc.array(name, { minLength: 150, maxLength: 200 }), async (sentences) => {
      for (const { own, candidates } of (await example(sentences.join(" "))).chunks[0]) {
        expect(candidates.length).toBeLessThanOrEqual(50);
        expect(candidates.filter(({ other }) => other.profile.place >= own.profile.place)).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });
});
