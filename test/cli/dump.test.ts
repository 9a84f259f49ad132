import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, it, onTestFinished, vi } from "vitest";
import { writeOutput } from "../../src/cli/writeOutput.js";
import { contentsOf, sqliteStore, VERSION_1, version1Lines } from "../exports/dump/dumps.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

const env = { ...process.env, NEO4J_URI: undefined };

function throughline(words: string[], input?: string | Buffer) {
  return spawnSync(process.execPath, ["bin/throughline.js", ...words], { encoding: "utf8", env, input });
}

it("restores a file, dumps it packed and private, and restores that from standard input", async () => {
  const [first, second, file] = [temporaryFolder(), temporaryFolder(), join(temporaryFolder(), "backup.jsonl.gz")];
  expect(throughline(["restore", VERSION_1, "--data", first]).stdout).toMatch(
    /^Restored 3 documents and 3 corrections/,
  );
  expect(throughline(["dump", file, "--data", first])).toMatchObject({ status: 0, stdout: "" });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(gunzipSync(readFileSync(file)).toString().trimEnd().split("\n")).toHaveLength(version1Lines().length);

  expect(throughline(["restore", "-", "--data", second], readFileSync(file)).status).toBe(0);
  expect(await contentsOf(await sqliteStore(second))).toEqual(await contentsOf(await sqliteStore(first)));

  const { stdout } = throughline(["dump", "-", "--collection", "inbox", "--data", second]);
  const unused = join(first, "unused");
  expect(throughline(["restore", "-", "--check", "--data", unused], stdout).stdout).toBe(
    "The dump is sound: 1 document and 0 corrections\n",
  );
  expect(existsSync(unused)).toBe(false);
});

it("fails with a plain message on a cut file", () => {
  expect(throughline(["restore", "-", "--check"], gzipSync(version1Lines().slice(0, 5).join("\n")))).toMatchObject({
    status: 1,
    stderr: "throughline: standard input, line 5: the dump is cut short: no trailer follows this line.\n",
  });
});

it("keeps an earlier file unless a whole new one is to replace it", async () => {
  const folder = temporaryFolder();
  const file = join(folder, "backup.jsonl");
  writeFileSync(file, "earlier");
  async function* pieces(fails = false): AsyncGenerator<string> {
    yield "later";
    if (fails) throw new Error("The store is down.");
  }

  await expect(writeOutput(file, pieces())).rejects.toThrow("give --overwrite");
  await expect(writeOutput(file, pieces(true), true)).rejects.toThrow("The store is down.");
  await expect(writeOutput(folder, pieces(), true)).rejects.toThrow("is not a file");
  await expect(writeOutput(join(folder, "a", "b"), pieces())).rejects.toThrow("there is no such folder");
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["backup.jsonl"], "earlier"]);
  await writeOutput(file, pieces(), true);
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["backup.jsonl"], "later"]);
});

it("leaves no file when it is interrupted", async () => {
  const folder = temporaryFolder();
  const script = `import { writeOutput } from "./dist/cli/writeOutput.js";
    await writeOutput(process.argv[1], process.stdin);`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script, join(folder, "backup.jsonl")]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(1), 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(folder)).toEqual([]);
});
