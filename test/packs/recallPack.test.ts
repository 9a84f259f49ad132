import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openDecoders } from "../../src/extraction/decoders.js";
import { extractDocument } from "../../src/extraction/extractDocument.js";
import { Model } from "../../src/model/model.js";
import { DEFAULT_MODEL } from "../../src/model/modelFolder.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

const PACK = "examples/recalls/pack";
const NOTICE = readFileSync("examples/recalls/notice.txt", "utf8");
const FILLER = "The harbour was quiet that week, and the ferries ran on time. ";

const model = await Model.open(DEFAULT_MODEL, "cpu");
const decoders = await openDecoders(model.folder, { pack: [PACK] });

const read = (text: string, given = decoders) => extractDocument(model, { text }, given);
const recallsIn = (graph) =>
  graph.relations
    .filter(({ type }) => type === "recall")
    .map((one) => ({ status: one.status, ...Object.fromEntries(one.arguments.map(({ role, name }) => [role, name])) }));

function changedPack(file: string, change: (content) => unknown) {
  const folder = temporaryFolder();
  cpSync(PACK, folder, { recursive: true });
  const content = JSON.parse(readFileSync(join(folder, file), "utf8"));
  change(content);
  writeFileSync(join(folder, file), JSON.stringify(content));
  return folder;
}
const open = (folder: string) => openDecoders(model.folder, { pack: [folder] });

describe("the recall pack", () => {
  it("gathers a relation through an entity chain and an event chain", async () => {
    const recall = (await read(NOTICE)).relations.find(({ type }) => type === "recall");
    expect(recall).toMatchObject({ status: "ASSERTED", crossSentence: true, evidence: [0, 1, 3] });
    expect(recall.arguments.map(({ role, name, via }) => [role, name, via])).toEqual([
      ["company", "Wexford Kitchenware", "ENTITY_COREFERENCE"],
      ["product", "64,000 blenders", "LOCAL"],
      ["cost", "$8 million", "EVENT_COREFERENCE"],
      ["date", "Tuesday", "LOCAL"],
      ["place", "Canada", "EVENT_COREFERENCE"],
    ]);
  });

  it("finds a trigger of two words, at its code points", async () => {
    const text = "🚗🚗 Orlen Motors called back 9,000 vans on Friday.";
    const { start, end } = (await read(text)).eventMentions.find(({ type }) => type === "Product.Recall");
    expect([...text].slice(start, end).join("")).toBe("called back");
  });

  it("keeps two companies' recalls apart, and tells a denial and a plan", async () => {
    const text = "Orlen Motors will recall 9,000 vans. Tessel Foods said that it would not recall its soups.";
    expect(recallsIn(await read(text))).toMatchObject([
      { company: "Orlen Motors", status: "PLANNED" },
      { company: "Tessel Foods", status: "DENIED" },
    ]);
  });

  it("takes another sense of the word for no event", async () => {
    const graph = await read('"It was a cold winter," she recalled. Peru recalled its ambassador on Monday.');
    expect(graph.eventMentions.filter(({ type }) => type === "Product.Recall")).toEqual([]);
  });

  it("leaves the built-in events and relations as they were", async () => {
    const text = `${readFileSync("examples/takeover.txt", "utf8")}\n${NOTICE}`;
    const [plain, packed] = [await read(text, await openDecoders(model.folder)), await read(text)];
    expect(recallsIn(packed)).toHaveLength(1);
    expect(packed.events.filter(({ type }) => type !== "Product.Recall")).toEqual(plain.events);
    expect(packed.relations.filter(({ type }) => type !== "recall")).toEqual(plain.relations);
  });

  it("reads a recall wherever the encoder's windows cut it, and another many windows on", async () => {
    const story = "Orlen Motors recalled 9,000 vans on Friday. The recall will cost $4 million. ";
    for (const before of [26, 27, 28, 56]) {
      const text = `${FILLER.repeat(before)}${story}${FILLER.repeat(90)}Tessel Foods recalled 3,000 pies.`;
      expect(recallsIn(await read(text))).toMatchObject([
        { company: "Orlen Motors", product: "9,000 vans", cost: "$4 million", date: "Friday" },
        { company: "Tessel Foods", product: "3,000 pies" },
      ]);
    }
  });

  it("reads a trigger with no mention near it, and a sentence of nothing but triggers", async () => {
    for (const text of ["The recall was widened.", "The recall, ".repeat(200)]) {
      expect((await read(text)).eventMentions.map(({ type }) => type)).toContain("Product.Recall");
    }
  });

  it("lets only a date be the Time, as the trainer does", () => {
    const takes = (type) => decoders.ontology.takesRole("Product.Recall", "Time", type);
    expect([takes("TIME"), takes("OTHER")]).toEqual([true, false]);
  });

  it("drops a role that the definition has dropped", async () => {
    const folder = changedPack("pack.json", (pack) => {
      pack.events[0].roles = pack.events[0].roles.filter(({ name }) => name !== "Cost");
      delete pack.rules[0].roles.cost;
    });
    const [recall] = recallsIn(await read(NOTICE, await open(folder)));
    expect(Object.keys(recall)).toEqual(["status", "company", "product", "date", "place"]);
  });
});

describe("a pack that cannot run", () => {
  it.each([
    ["tagger.json", (file) => (file.graphs = "0123456789ab"), /taught on other graphs \(0123456789ab\)/],
    ["tagger.json", (file) => (file.transitions = [[0]]), /tagger.json is damaged.*transitions do not fit/],
    ["pack.json", (pack) => pack.events.push({ name: "Product.Ban" }), /has not learnt the event Product.Ban/],
    [
      "pack.json",
      (pack) => pack.events[0].roles.push({ name: "Defect" }),
      /not learnt the role Defect of Product.Recall/,
    ],
  ])("is refused with the cause and the remedy: %s, %#", async (file, change, cause) => {
    const opening = open(changedPack(file, change));
    await expect(opening).rejects.toThrow(cause);
    await expect(opening).rejects.toThrow("training/run teach");
  });

  it("refuses a network that another run wrote, though it has the same shape", async () => {
    const folder = changedPack("pack.json", () => {});
    const other = readFileSync(join(PACK, "roles.onnx"));
    other[other.length >> 1] ^= 1;
    writeFileSync(join(folder, "roles.onnx"), other);
    await expect(open(folder)).rejects.toThrow(/roles.onnx is damaged.*may be another pack's/);
  });

  it("names a file that is cut short or missing", async () => {
    const folder = changedPack("pack.json", () => {});
    writeFileSync(join(folder, "tagger.onnx"), readFileSync(join(PACK, "tagger.onnx")).subarray(0, 1000));
    await expect(open(folder)).rejects.toThrow("tagger.onnx is damaged");
    rmSync(join(folder, "roles.onnx"));
    await expect(open(folder)).rejects.toThrow("it lacks roles.onnx");
  });
});
