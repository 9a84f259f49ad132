import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "throughline-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function extract(flags: string[], input: string | Buffer = "") {
  return spawnSync(process.execPath, ["bin/throughline.js", "extract", ...flags], { input, encoding: "utf8" });
}

describe("throughline extract", () => {
  it("prints the account that the README shows", () => {
    const { stdout, stderr, status } = extract(["examples/shipyard.txt", "--device", "cpu"]);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^Model \w+ on cpu\n$/);
    const shown = readFileSync("README.md", "utf8").match(/```text\n(.*?)```/s)[1];
    const withoutConfidence = (text) => text.replace(/\d\.\d\d/g, "");
    for (const relation of shown.split("\n\n"))
      expect(withoutConfidence(stdout)).toContain(withoutConfidence(relation));
  });

  it("reads standard input and writes JSON", () => {
    const { stdout } = extract(
      ["-", "--format", "json", "--date", "2020-03-04"],
      "Ana Reis married Bo Lind last year.",
    );
    expect(JSON.parse(stdout).relations).toMatchObject([{ type: "marriage", date: { iso: "2019" } }]);
  });

  it("lets no control character of a document reach the terminal", () => {
    const { stdout } = extract(["-"], "Ana Reis married Bo Lind \u001b[2J in Porto.");
    expect(stdout).toContain("marriage");
    expect(stdout).not.toContain("\u001b");
  });

  it("labels a corpus line by line, and goes on past a document that it cannot read", () => {
    const file = join(folder, "in.jsonl.gz");
    writeFileSync(file, gzipSync('\ufeff{"id": "a", "text": "🎉 Ana Reis quit Elco."}\r\n\r\n{"id": 2, "text": ""}'));
    const { stdout, stderr, status } = extract(["--format", "corpus", file]);
    const [first, second] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(first.mentions[0]).toMatchObject({ start: 2, end: 10, type: "PERSON", form: "name" });
    expect(first.triggers).toMatchObject([{ type: "Personnel.End-Position", flags: [] }]);
    expect(first.triggers[0].arguments).toContainEqual(
      expect.objectContaining({ role: "Person", entity: first.mentions[0].entity }),
    );
    expect(second).toMatchObject({ id: 2, mentions: [], error: expect.any(String) });
    expect([status, stderr]).toEqual([1, expect.stringContaining("line 3: ")]);
  });

  it.each<[string[], string | Buffer, RegExp]>([
    [["nowhere.txt"], "", /nowhere.txt: there is no such file/],
    [["examples"], "", /it is a folder/],
    [["-"], "", /empty/i],
    [["-"], Buffer.from("Zoë", "latin1"), /not UTF-8/],
    [["-"], "a ".repeat(1_100_000), /limit of 1,000,000 characters/],
    [["-", "--date", "3/4/2020"], "Text.", /3\/4\/2020/],
    [["-", "--model", "nowhere"], "Text.", /model in nowhere: there is no such folder/],
    [["-", "--model", "examples"], "Text.", /lacks tokenizer.json/],
    [["-", "--format", "corpus"], '{"id": "a", "text": "Text."}\n{"id": "b"', /line 2: not JSON/],
    [["-", "--format", "corpus"], '{"id": "a"}', /line 1: "text"/],
  ])("gives one clear message for %j (%#)", (flags, input, message) => {
    const { stdout, stderr, status } = extract(flags, input);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(message);
    expect(stderr.trim().split("\n")).toHaveLength(1);
  });

  it("refuses a model whose labels do not fit its graphs", () => {
    const model = join(folder, "model");
    cpSync("models/en", model, { recursive: true });
    const labels = JSON.parse(readFileSync(join(model, "labels.json"), "utf8"));
    labels.core.roles.pop();
    writeFileSync(join(model, "labels.json"), JSON.stringify(labels));
    expect(extract(["-", "--model", model], "Text.").stderr).toMatch(/labels.json does not name the classes/);
  });

  it.skipIf(existsSync("/dev/nvidiactl"))("names the remedy for a device that is absent", () => {
    const { stderr, status } = extract(["-", "--device", "cuda"], "Text.");
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^throughline: Cannot run the model on cuda .*--device cpu\.\n$/),
    ]);
  });
});
