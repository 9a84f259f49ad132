import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { IngestProgress } from "../../src/cli/ingestProgress.js";
import { type ServerOptions, startServer } from "../../src/http/startServer.js";
import { openStore } from "../../src/store/openStore.js";
import { eventually } from "../access/keyedApi.js";
import { testApi } from "../graphql/testApi.js";
import { everything } from "../knowledge/testCollection.js";
import { LIND, testKnowledge } from "../knowledge/testKnowledge.js";
import { freePort } from "../store/freePort.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { working } from "./working.js";

function start(args: string[]) {
  const child = spawn(process.execPath, ["bin/throughline.js", "ingest", ...args], {
    env: { ...process.env, NEO4J_URI: "", REDIS_URL: "" },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
}

function ingest(args: string[], input = "") {
  const { child, ended } = start(args);
  child.stdin.end(input);
  return ended;
}

const rows = (count: number, from = 0) =>
  Array.from({ length: count }, (_, k) => `{"text": "Elco opened ${from + k} shops."}\n`).join("");

/** A server that reads its jobs, and the flags that send JSON Lines to it, to be stored unread. */
async function target(options: Partial<ServerOptions> = {}) {
  const { knowledge, store, collection } = working(await testKnowledge());
  const { url, close } = await startServer(knowledge, { host: "127.0.0.1", port: 0, ...options });
  onTestFinished(close);
  const args = ["-", "--format", "jsonl", "--lazy", "--collection", collection, "--url", url];
  const holds = (count: number) =>
    eventually(async () =>
      expect([await store.count("document", { collection }), await store.count("job", { collection })]).toEqual([
        count,
        0,
      ]),
    );
  return { args, holds, close, knowledge, port: Number(new URL(url).port) };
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
      /rows\.csv, line 4: An earlier row has the id "7".*\(--id-column\)\.$/m,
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

  it("sends what a slow pipe has given without waiting for more, and stops on a signal while it is silent", async () => {
    const { args, holds } = await target();
    const { child, ended } = start(args);
    child.stdin.write(rows(2));
    await holds(2);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, stdout: expect.stringContaining("2 created. Stopped") });
  });

  it("says that it waits for a server that restarts, and goes on", async () => {
    const { args, holds, close, knowledge, port } = await target();
    const { child, ended } = start(args);
    child.stdin.write(rows(1));
    await holds(1);
    await close();
    const told = once(child.stderr, "data");
    child.stdin.end(rows(1, 1));
    await told;
    onTestFinished((await startServer(knowledge, { host: "127.0.0.1", port })).close);
    expect(await ended).toMatchObject({
      code: 0,
      stdout: "Documents: 2 created\n",
      stderr: expect.stringContaining("The server is unavailable"),
    });
  });

  it("fits its jobs to a small queue, and fails only the row that is too large for a request", async () => {
    const { args } = await target({ jobs: { maxQueued: 2 } });
    const huge = JSON.stringify({ text: "Ana left.", title: "語".repeat(5_500_000) });
    expect(await ingest(args, `${rows(5)}${huge}\n`)).toMatchObject({
      stdout: "Documents: 5 created, 1 failed\n",
      stderr: expect.stringMatching(/line 6: .*refuses a request of this size/),
    });
  });

  it("names the flag that would mend a file", async () => {
    const folder = temporaryFolder();
    const files = {
      "a.csv": ["story,desk\nAna left.,work\n", "--text-column"],
      "b.csv": ["text,date\nAna left.,01/02/2024\n", "--date-order"],
      "c.txt": [Buffer.from("Café", "latin1"), "--encoding"],
      "d.log": ["Ana left.", "--format"],
    };
    for (const [name, [content]] of Object.entries(files)) writeFileSync(join(folder, name), content);
    // Nothing is fit to send, so no server is needed.
    const args = [
      ...Object.keys(files).map((name) => join(folder, name)),
      "--url",
      `http://127.0.0.1:${await freePort()}`,
    ];
    expect((await ingest(args)).stderr.match(/(?<=\()--[\w-]+(?=\)\.$)/gm)).toEqual(
      Object.values(files).map(([, flag]) => flag),
    );
    expect(await ingest([...args, "--encoding", "foo"])).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^throughline: The encoding "foo"[^\n]*\n$/),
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
