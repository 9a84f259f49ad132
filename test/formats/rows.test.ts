import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDocuments } from "../../src/formats/readDocuments.js";
import { documents, endless, fixture, only, outline, read, refusal } from "./read.js";

describe.each([
  ["stories.csv", [2, 3, 5]],
  ["stories.jsonl", [1, 2, 3]],
])("%s", (name, lines) => {
  it("gives each row's fields, number and first line", async () => {
    const items = await read(name, fixture(name));
    expect(items.map(({ place }) => place)).toEqual(lines.map((line) => `${name}, line ${line}`));
    expect(items[1]).toStrictEqual({
      place: expect.any(String),
      row: 2,
      document: {
        text: 'Halvorsen Marine bought Nordkai for €40 million.\n"We have waited," she said.',
        externalId: "a2",
        title: "The sale",
        date: "2021-02-28",
        metadata: { desk: "business" },
      },
    });
  });

  it("takes the columns that are chosen, in any case", async () => {
    const [first] = await documents(name, fixture(name), { columns: { text: "TITLE", id: "desk", date: "" } });
    expect(first).toStrictEqual({
      text: "The wedding",
      externalId: "society",
      metadata: { id: "a1", date: "2019-06-14", text: expect.stringContaining("Lisbon") },
    });
  });

  it("reports a chosen column that is not there", async () => {
    expect((await outline(name, fixture(name), { columns: { date: "dya" } })).at(-1)).toMatch(
      /No column is named "dya" among "id", "title"/,
    );
  });

  it("gives rows before the file has ended", async () => {
    const stream = name.endsWith("csv") ? endless("id,text\n", "1,Hello\n") : endless("", '{"text":"Hello"}\n');
    let count = 0;
    for await (const item of readDocuments({ name, stream }, {})) if ("error" in item || ++count === 30_000) break;
    expect(count).toBe(30_000);
  });
});

describe("a table", () => {
  it.each([
    ["semicolons", "ID;Body\n1;Hello, you\n"],
    ["tabs under a .csv name", "id\ttext\n1\tHello, you"],
    ["Excel's hint", "sep=|\nid|text\n1|Hello, you"],
    ["a title and empty rows", 'Stories, by desk;\n;\n\nid;text\n;\n1;"Hello, you"\n\n'],
    ["a title that is a column's name", "Content\nid;text\n1;Hello, you"],
    ["spaces and spare delimiters", ' Doc ID , Full_Text,,\n1, "Hello, you",,'],
    ["old Mac line ends", 'id,text\r1,"Hello, you"\r'],
    ["its header twice", 'id,text\n1,"Hello, you"\nid,text\n'],
    ["stand-ins for no value", 'id,text,date,url\n1,"Hello, you",NULL,N/A'],
  ])("reads the same with %s", async (_, content) => {
    expect(await only("a.csv", content)).toStrictEqual({ externalId: "1", text: "Hello, you" });
  });

  it("gives back whatever a CSV writer was given", async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'a é,;"\t\n|😀'), maxLength: 12 })
      .map((value) => value.trim())
      .filter(Boolean);
    const roundTrip = fc.asyncProperty(
      fc.array(text, { minLength: 1 }),
      fc.constantFrom(",", ";", "\t"),
      async (texts, delimiter) => {
        const content = stringify([["id", "text"], ...texts.map((value, k) => [k, value])], { delimiter });
        expect(await outline("a.csv", content)).toEqual(texts);
      },
    );
    await fc.assert(roundTrip, { seed: 7, numRuns: 100 });
  });

  it("with one column keeps its commas", async () => {
    expect(await outline("a.csv", 'text\nHello, you\n"One; two"')).toEqual(["Hello, you", "One; two"]);
  });

  it("keeps quotes that are part of the text", async () => {
    expect(await outline("a.tsv", 'id\ttext\n1\t"Go," she said.\n2\tA 5" nail')).toEqual([
      '"Go," she said.',
      'A 5" nail',
    ]);
  });

  it("keeps every other column, named or not, and takes no date from a record's timestamp", async () => {
    const { date, metadata } = await only(
      "a.csv",
      ",text,body,tag,tag,created_at,__proto__\n0,Hello,Long,a,b,2020-01-01,c",
    );
    expect(date).toBeUndefined();
    expect(JSON.stringify(metadata)).toBe(
      '{"column 1":"0","body":"Long","tag":"a","tag 5":"b","created_at":"2020-01-01","__proto__":"c"}',
    );
  });

  it("does not guess its text column", async () => {
    expect(await refusal("a.csv", "body,content\na,b")).toMatch(/could be in any of "body", "content"/);
    expect(await refusal("a.csv", "name;kind\nletter;text\nmemo;text")).toMatch(
      /No column is named text.* among "name", "kind"/,
    );
    expect(await refusal("a.csv", "id,text\n")).toMatch(/no rows/);
  });

  it("goes on after a bad row", async () => {
    const rows = [
      "id,date,text",
      "1,,Hello, you",
      "2,,",
      "3,01/02/2024,Hi",
      "1.2E+17,,Hi",
      '5,,"Open',
      '6,,"Shut"',
      "7,,Last",
    ];
    expect(await outline("a.csv", rows.join("\n"))).toEqual([
      expect.stringMatching(/^a.csv, line 2: The row has 4 cells, and the header has 3/),
      'a.csv, line 3: The text in "text" is empty.',
      expect.stringMatching(/^a.csv, line 4: The date "01\/02\/2024" may be/),
      expect.stringMatching(/^a.csv, line 5: .*a spreadsheet has rounded/),
      expect.stringMatching(/^a.csv, line 6: A stray quote joins lines 6 to 7/),
      "Last",
    ]);
  });

  it("takes the date order", async () => {
    expect((await only("a.csv", "Published At,text\n01/02/2024,Hi", { dateOrder: "dmy" })).date).toBe("2024-02-01");
  });

  it("keeps the rows before a quote that is never closed", async () => {
    expect(await outline("a.csv", 'id,text\n1,Hello\n2,"Open\n3,Lost')).toEqual([
      "Hello",
      expect.stringMatching(/line 3 has a quote that is never closed/),
    ]);
  });

  it.each([
    ['1,"', "a"],
    ["1", ","],
  ])("stops at a row that starts %s and goes on with %s", async (start, repeated) => {
    expect(await refusal("a.csv", endless(`id,text\n${start}`, repeated))).toMatch(/line 2 is longer than 8,000,000/);
  });
});

describe("JSON Lines", () => {
  it("keeps the types of metadata, and finds the keys of each row", async () => {
    const rows =
      '{"id":0,"Body":"One","metadata":{"a":[1]},"b":false,"title":null}\n\n{"text":"Two","date":1560504600000}';
    expect(await documents("a.jsonl", rows)).toStrictEqual([
      { text: "One", externalId: "0", metadata: { a: [1], b: false } },
      { text: "Two", date: "2019-06-14" },
    ]);
  });

  it("goes on after a bad row", async () => {
    const bad = [
      ['{"text":', "not JSON"],
      ['"Hello"', "not an object"],
      ['{"words":"Hello"}', 'among "words"'],
      ['{"text":["Hello"]}', "must be a string"],
      ['{"text":"Hello","id":12345678901234567890}', "too large a number"],
      [`{"text":"Hello","a":${"[".repeat(100)}${"]".repeat(100)}}`, "more than 64 deep"],
      [`{"text":"${"a".repeat(8_000_000)}"}`, "longer than 8,000,000"],
    ];
    expect(await outline("a.jsonl", [...bad.map(([row]) => row), '{"text":"Last"}'].join("\n"))).toEqual([
      ...bad.map(([, cause], k) => expect.stringMatching(`^a.jsonl, line ${k + 1}: .*${cause}`)),
      "Last",
    ]);
  });

  it.each(['[{"text":"Hello"}]', '{\n  "text": "Hello"\n}'])("says once that %j is ordinary JSON", async (content) => {
    expect(await refusal("a.jsonl", content)).toMatch(/JSON, not JSON Lines/);
  });
});
