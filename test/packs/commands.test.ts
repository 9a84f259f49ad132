import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sqliteStore } from "../exports/dump/dumps.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { packProcess } from "./packProcess.js";
import { packFolder, recalls } from "./recalls.js";

const env = { ...process.env, NEO4J_URI: undefined, REDIS_URL: undefined, THROUGHLINE_PACKS: undefined };
const run = (flags: string[], more = {}) =>
  spawnSync(process.execPath, ["bin/throughline.js", ...flags], { encoding: "utf8", env: { ...env, ...more } });

async function storeWithRecalls() {
  const data = temporaryFolder();
  const store = await sqliteStore(data);
  await (await packProcess(store, "news", recalls())).ingest("first");
  return { data, events: () => store.count("event", { type: "Product.Recall" }) };
}

it("refuses to read into a store without its pack, until that is dropped", async () => {
  const { data, events } = await storeWithRecalls();
  for (const command of [["reextract"], ["worker"], ["ingest", "examples/shipyard.txt"]]) {
    const stderr = expect.stringContaining("`throughline pack drop recalls`");
    expect(run([...command, "--data", data]), command[0]).toMatchObject({ status: 1, stderr });
  }
  expect(await events()).toBe(1);
  expect(run(["pack", "drop", "recalls", "--data", data]).status).toBe(0);
  expect(run(["reextract", "--data", data]).stdout).toBe("Read again: 1 of 1\n");
  expect(await events()).toBe(0);
});

it("makes no store where it is told to drop a pack from one that is not there", () => {
  const data = temporaryFolder();
  const stderr = expect.stringContaining("There is no store at");
  expect(run(["pack", "drop", "recalls", "--data", data])).toMatchObject({ status: 1, stderr });
  expect(readdirSync(data)).toEqual([]);
});

it("serves a store without its pack, and takes no job that would wait for ever", async () => {
  const { data } = await storeWithRecalls();
  const server = spawn(process.execPath, ["bin/throughline.js", "serve", "--port", "0", "--data", data], { env });
  onTestFinished(async () => void (server.kill() && (await once(server, "exit"))));
  const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  expect(await (await fetch(new URL("/tables/recall.csv", url))).text()).toContain("Brio");
  expect(run(["ingest", "examples/shipyard.txt", "--url", new URL(url).origin])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the pack "recalls", which this process lacks'),
  });
});

it("scores a pack's relations, by the packs in the environment or in the flags", () => {
  const mention = (start, end, entity, type) => ({ start, end, entity, type, form: "name" });
  const roles = [
    { role: "Company", entity: "a" },
    { role: "Product", entity: "b" },
  ];
  const file = join(temporaryFolder(), "gold.jsonl");
  const document = {
    id: 1,
    text: "Elco recalled Brio.",
    mentions: [mention(0, 4, "a", "ORGANIZATION"), mention(14, 18, "b", "OTHER")],
    triggers: [{ start: 5, end: 13, type: "Product.Recall", event: "e", flags: [], arguments: roles }],
    relations: [],
  };
  writeFileSync(file, JSON.stringify(document));
  const evaluate = ["evaluate", file, "--predicted", file, "--format", "json"];
  const [without, listed] = [run(evaluate), run(evaluate, { THROUGHLINE_PACKS: packFolder(recalls()) })];
  expect(without.stderr).toContain('lacks these gold labels, so they make no n-ary relations: "Product.Recall"');
  expect(listed.stderr).toBe("");
  expect(JSON.parse(listed.stdout).scores["nary.complete"]).toMatchObject({ f1: 1 });
  const flagged = run([...evaluate, "--pack", packFolder(recalls())], { THROUGHLINE_PACKS: "nowhere" });
  expect(flagged.stdout).toBe(listed.stdout);
});
