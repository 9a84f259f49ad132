import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { IngestProgress } from "../../src/cli/ingestProgress.js";
import { openStore } from "../../src/store/openStore.js";
import { testApi } from "../graphql/testApi.js";
import { everything } from "../knowledge/testCollection.js";
import { LIND } from "../knowledge/testKnowledge.js";
import { freePort } from "../store/freePort.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { working } from "./working.js";

async function ingest(args: string[], input = "") {
  const child = spawn(process.execPath, ["bin/throughline.js", "ingest", ...args], {
    env: { ...process.env, NEO4J_URI: "", REDIS_URL: "" },
  });
  child.stdin.end(input);
  const [[code], stdout, stderr] = await Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
  return { code, stdout, stderr };
}

function archive(): string {
  const folder = temporaryFolder();
  const files = {
    "lind.txt": LIND,
    "2020/deal.md.gz": gzipSync("---\ntitle: A deal\ndate: 2020-03-02\n---\n**Elco** bought Nordkai last year.\n"),
    "2020/rows.csv": "Id;Body;Desk\n7;Ana Reis left Elco.;work\n8;;work\n7;Bo Lind left Elco.;work\n",
    "broken.pdf": "This is no PDF.",
    "photo.png": "",
    ".hidden/secret.txt": "Not for reading.",
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  symlinkSync(folder, join(folder, "2020/again"));
  return folder;
}

describe("throughline ingest", () => {
  it("reads a folder, names what fails, and skips what is done when it is run again", async () => {
    const [folder, data] = [archive(), temporaryFolder()];
    const args = [folder, join(folder, "absent.txt"), "--data", data, "--device", "cpu"];
    const first = await ingest(args);
    expect(first).toMatchObject({ code: 1, stdout: "Documents: 3 created, 4 failed\n" });
    for (const line of [
      /broken\.pdf: /,
      /absent\.txt: .*no such file/,
      /rows\.csv, line 3: /,
      /rows\.csv, line 4: An earlier row has the id "7"/,
      /1 file of other formats/,
    ]) {
      expect(first.stderr).toMatch(line);
    }
    writeFileSync(join(folder, "lind.txt"), "Mara Lind was born in Oulu.");
    expect((await ingest(args)).stdout).toBe("Documents: 1 replaced, 2 unchanged, 4 failed\n");

    const store = await openStore(data, {});
    onTestFinished(() => store.close());
    expect(
      (await everything(store, "document", {}))
        .map(({ externalId, title, date, metadata }) => [externalId, title, date, metadata])
        .sort(),
    ).toEqual([
      [join(folder, "2020/deal.md.gz"), "A deal", "2020-03-02", null],
      [join(folder, "lind.txt"), "lind.txt", null, null],
      ["7", null, null, '{"Desk":"work"}'],
    ]);
    expect(await everything(store, "fact", { type: "acquisition" })).toMatchObject([{ date: { iso: "2019" } }]);
    expect(await store.count("job", {})).toBe(0);
  });

  it("sends standard input to a running server, and says when there is none", async () => {
    const api = working(await testApi());
    const lines = [
      { story: LIND },
      {
        story:
          "Der Bericht über die Übernahme der Werft wurde am Montag von der Regierung in Berlin veröffentlicht, und er ist sehr lang.",
      },
    ];
    const args = ["-", "--format", "jsonl", "--text-column", "story", "--collection", api.collection];
    const input = lines.map((line) => JSON.stringify(line)).join("\n");
    expect(await ingest([...args, "--url", api.url], input)).toMatchObject({
      code: 1,
      stdout: "Documents: 1 created, 1 failed\n",
      stderr: expect.stringMatching(/^standard input, line 2: .*German/),
    });
    expect(api.readings).toEqual([LIND]);
    expect(await ingest([...args, "--url", `http://127.0.0.1:${await freePort()}`], input)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Cannot reach"),
    });
  });

  it("shows a bar, the rate and the time left on a terminal", () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const written: string[] = [];
    const bar = new IngestProgress(1000, {
      isTTY: true,
      columns: 100,
      write: (line) => written.push(line),
      cursorTo() {},
      clearLine() {},
    } as never);
    vi.advanceTimersByTime(10_000);
    bar.update({ bytes: 250, created: 48, replaced: 0, updated: 0, unchanged: 0, superseded: 0, failed: 2 });
    expect(written).toEqual(["█████░░░░░░░░░░░░░░░ 25%, 50 documents, 5.0 a second, 30 s left, 2 failed"]);
  });
});
