import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkedPacks } from "../../src/cli/packOptions.js";
import { versionWith } from "../../src/extraction/decoders.js";
import { packsIn } from "../../src/ontology/packs/packStamp.js";
import { parsePack } from "../../src/ontology/packs/parsePack.js";
import { BUYOUTS, packFolder, recalls } from "./recalls.js";

const versionOf = async (...folders: string[]) => versionWith("model", { packs: await checkedPacks(folders) });

describe("a pack's definition", () => {
  it.each<[string, (pack) => unknown]>([
    ['event "Product.Recall": Unknown key "role". Did you mean "roles"?', (p) => (p.events[0].role = [])],
    ['"name": It is missing.', (p) => delete p.name],
    ['"format": This release reads format 1.', (p) => (p.format = 2)],
    ["event 1: Invalid input: expected object", (p) => (p.events = [null])],
    [
      'role "Cost": "types": Unknown entity type "Money". Did you mean "MONEY"?',
      (p) => (p.events[0].roles[2].types = ["Money"]),
    ],
    ["A relation or its role is a lower-case letter", (p) => (p.relations[0].name = 'recall"s')],
    ["That name is reserved", (p) => p.events.push({ name: "constructor" })],
    ['there is a built-in event "Life.Marry"', (p) => p.events.push({ name: "life.marry" })],
    ['there is a built-in relation "P26"', (p) => p.relations.push({ ...p.relations[0], name: "p26" })],
    ['there is a built-in binary relation "employer"', (p) => p.events.push({ name: "employer" })],
    ['pack "recalls" has the event "Product.Recall"', (p) => p.events.push({ name: "PRODUCT.RECALL" })],
    ['pack "recalls" has the event "recall"', (p) => p.events.push({ name: "recall" })],
    ['there is a built-in table "facts"', (p) => p.relations.push({ ...p.relations[0], name: "facts" })],
    ['start with "stored_"', (p) => p.relations.push({ ...p.relations[0], name: "stored_goods" })],
    ['two columns called "status"', (p) => p.relations[0].roles.push({ name: "status" })],
    ['two columns called "company_id"', (p) => p.relations[0].roles.push({ name: "company_id" })],
    ['"time" and "Time" differ only in letter case', (p) => p.events[0].roles.push({ name: "time" })],
    ['Unknown role "Products". Did you mean "Product"?', (p) => (p.events[0].identity.subject = "Products")],
    ['"required": Unknown role "firm"', (p) => (p.relations[0].required = ["firm"])],
    ['The role "cost" needs "types": ["TIME"]', (p) => (p.relations[0].period = ["date", "cost"])],
    ['rule 1: Unknown relation "recalls". Did you mean "recall"?', (p) => (p.rules[0].relation = "recalls")],
    ['nothing fills "company"', (p) => delete p.rules[0].roles.company],
    ['"Company" can fill only one role', (p) => (p.rules[0].roles.product = "Company")],
    ['"Cost" holds MONEY, but "date" takes only TIME', (p) => (p.rules[0].roles.date = "Cost")],
  ])("is refused with: %s", async (message, edit) => {
    const folder = packFolder(recalls(edit));
    const error = await checkedPacks([folder]).catch((error) => error);
    expect(error.message).toContain(message);
    expect(error.message).toContain(join(folder, "pack.json"));
  });

  it("may not take the name of another pack, or of its types", async () => {
    const first = packFolder(recalls());
    await expect(checkedPacks([first, packFolder(recalls())])).rejects.toThrow('both hold the pack "recalls"');
    const other = packFolder({ format: 1, name: "other", events: [{ name: "product.recall" }] });
    await expect(checkedPacks([first, other])).rejects.toThrow('pack "recalls" has the event "Product.Recall"');
    expect(await checkedPacks([first, `${first}/`])).toHaveLength(1);
  });

  it("is the same when it is checked again", () => {
    const once = parsePack(recalls(), "pack.json");
    expect(parsePack(JSON.parse(JSON.stringify(once)), "pack.json")).toEqual(once);
  });

  it("names the line on which it is not JSON", async () => {
    await expect(checkedPacks([packFolder('{\n"format": 1,\n}')])).rejects.toThrow("pack.json, line 3: It is not JSON");
  });
});

describe("the model version", () => {
  it("names the packs, whatever their order", async () => {
    const [a, b] = [packFolder(recalls()), packFolder(BUYOUTS)];
    expect(await versionOf()).toBe("model");
    expect(await versionOf(a, b)).toBe(await versionOf(b, a));
    expect([...packsIn(await versionOf(a, b)).keys()]).toEqual(["buyouts", "recalls"]);
  });

  it("changes with what a pack finds, and not with its descriptions or layout", async () => {
    const folder = packFolder(recalls());
    const version = await versionOf(folder);
    const reworded = recalls((p) => Object.assign(p.events[0], { description: "Other words." }));
    reworded.rules[0].roles = Object.fromEntries(Object.entries(reworded.rules[0].roles).reverse()) as never;
    const saved = `\uFEFF${JSON.stringify(reworded, null, 4).replaceAll("\n", "\r\n")}`;
    expect(await versionOf(packFolder(saved))).toBe(version);
    expect(await versionOf(packFolder(recalls((p) => delete p.rules[0].roles.cost)))).not.toBe(version);
    writeFileSync(join(folder, "roles.onnx"), "weights");
    await expect(checkedPacks([folder])).resolves.toMatchObject([
      { version: expect.not.stringMatching(version.slice(-8)) },
    ]);
  });
});

describe("throughline pack check", () => {
  const check = (path: string) =>
    spawnSync(process.execPath, ["bin/throughline.js", "pack", "check", path], { encoding: "utf8" });

  it("sums up a folder, and faults a file", () => {
    const sound = check(packFolder(recalls()));
    expect(sound.status).toBe(0);
    expect(sound.stdout).toContain("Product.Recall(Company, Product, Cost, Regulator, Time, Place)");
    const file = join(packFolder(recalls((p) => (p.rules[0].event = "Product.Recal"))), "pack.json");
    expect(check(file)).toMatchObject({
      status: 1,
      stderr: `throughline: ${file}: rule 1: Unknown event "Product.Recal". Did you mean "Product.Recall"?\n`,
    });
  });
});
