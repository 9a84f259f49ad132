import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readCorpus } from "../../src/evaluation/corpus/readCorpus.js";
import { scoreCorpus } from "../../src/evaluation/scoreCorpus.js";
import { codePointSlicer } from "../../src/text/codePoints.js";
import { corpusFile } from "./corpusFile.js";
import { labelled, WEDDING } from "./labelled.js";

const wedding = labelled(WEDDING);

describe("JSON Lines", () => {
  it("reads a gzipped file with a byte-order mark and Windows line ends", async () => {
    const file = corpusFile(gzipSync(`\ufeff${JSON.stringify(wedding)}\r\n\r\n`), "corpus.jsonl.gz");
    expect(await readCorpus(file)).toEqual([{ ...wedding, unlabelled: [] }]);
  });

  it("leaves unlabelled layers out of the report", async () => {
    const triggers = wedding.triggers.map(({ start, end, type }) => ({ start, end, type }));
    const gold = await readCorpus(corpusFile([{ id: "a", text: wedding.text, triggers, mentions: null }]));
    const { scores } = scoreCorpus(gold, [wedding]);
    expect(Object.keys(scores)).toEqual(["triggers", "triggers.type.Life.Marry", "triggers.macro"]);
    expect(scores.triggers!.f1).toBe(1);
  });

  it("takes an empty list as labelled", async () => {
    const gold = await readCorpus(corpusFile([{ ...wedding, triggers: [] }]));
    expect(scoreCorpus(gold, [wedding]).scores.triggers).toMatchObject({ precision: 0, predicted: 2, gold: 0 });
  });

  const ana = { start: 0, end: 3, entity: "P1", type: "PERSON", form: "name" };
  const trigger = { start: 4, end: 7, type: "Life.Marry", event: "e1" };
  it.each([
    [{ mentions: [{ ...ana, end: 11 }] }, '"mentions.0" ends at 11, but the text has 10 characters'],
    [{ mentions: [{ ...ana, start: 3 }] }, '"mentions.0" ends at 3, which is not after its start'],
    [{ mentions: [{ ...ana, start: 0.5 }] }, '"mentions.0.start"'],
    [{ mentions: [{ ...ana, type: undefined }] }, '"mentions.0.type" is missing'],
    [{ mentions: [{ ...ana, score: 7 }] }, '"mentions.0.score": expected a probability'],
    [{ triggers: [{ ...trigger, flags: ["past"] }] }, '"triggers.0.flags.0"'],
    [
      { triggers: [{ ...trigger, arguments: [{ role: "Person", entity: "P9" }] }] },
      '"triggers.0.arguments.0" names the entity "P9"',
    ],
    [{ relations: [{ type: "spouse", head: "P1", tail: "P9" }] }, '"relations.0.tail" names the entity "P9"'],
    [
      { relations: [{ type: "spouse", head: "P1", tail: "P1", headIndex: 4 }] },
      '"relations.0.head" points at "mentions.4"',
    ],
    [{ id: "a" }, 'the id "a" is already used'],
    [{ text: undefined }, '"text" is missing'],
    [{ date: "1/2/2024" }, 'The date "1/2/2024" is not an ISO 8601 date'],
  ])("names the file and line of %j", async (change, cause) => {
    const file = corpusFile([wedding, { id: "b", text: "Ana wed 🎉.", mentions: [ana], ...change }]);
    await expect(readCorpus(file)).rejects.toThrow(`${file}, line 2: ${cause}`);
  });

  it("lends predictions the gold text, and refuses another", async () => {
    const read = await readCorpus(corpusFile([{ id: "a", mentions: [ana] }, { id: "extra" }]), [wedding]);
    expect(read).toMatchObject([{ text: wedding.text }]);
    await expect(readCorpus(corpusFile([{ id: "a", text: "Other." }]), [wedding])).rejects.toThrow(
      "is not the gold file's",
    );
  });
});

describe("CoNLL-2012 columns", () => {
  const conll = (words: string, end = "#end document\n"): string => {
    const rows = words.split(" ").map((word, k) => (word ? `doc 0 ${k}  ${word.replace("/", "\tNN * ")}` : ""));
    return `#begin document (news/doc); part 001\n${rows.join("\n")}\n\n${end}`;
  };

  it("rebuilds the text, with nested mentions", async () => {
    const file = corpusFile(conll("🎉/- Ana/(1|(0) 's/- firm/1) grew/- ./-  It/(1) did/- n't/- last/- ./-"), "key.txt");
    const [{ id, text, mentions, unlabelled }] = (await readCorpus(file)) as [
      Awaited<ReturnType<typeof readCorpus>>[0],
    ];
    expect([id, text]).toEqual(["news/doc/1", "🎉 Ana's firm grew.\nIt didn't last."]);
    expect(mentions.map((one) => `${codePointSlicer(text)(one)} ${one.entity}`)).toEqual([
      "Ana's firm 1",
      "Ana 0",
      "It 1",
    ]);
    expect(unlabelled).toEqual(["triggers", "relations", "mentions.type", "mentions.form"]);
  });

  it.each([
    [conll("Ana/(0 left/-"), 'line 2: "(0" opens a mention that is never closed'],
    [conll("Ana/- left/0)"), 'line 3: "0)" closes a mention that was not opened'],
    [conll("Ana/B-PER"), 'line 2: the last column is "B-PER"'],
    [conll("Ana"), "line 2: expected at least 5 columns"],
    [conll("Ana/-", ""), 'line 1: this document has no "#end document"'],
    ["doc 0 0 Ana -", 'line 1: expected "#begin document"'],
  ])("names the line of fault %#", async (content, cause) => {
    await expect(readCorpus(corpusFile(content, "a.v4_gold_conll"))).rejects.toThrow(cause);
  });
});
