import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { eventually, post, subscriber } from "../access/keyedApi.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

const TEXT = "Mara Lind was born in Turku.";

function throughline(...parameters: string[]) {
  const unset = { THROUGHLINE_KEYS: undefined, THROUGHLINE_KEYS_FILE: undefined };
  const child = spawn(process.execPath, ["bin/throughline.js", ...parameters], {
    env: { ...process.env, ...unset, NEO4J_URI: "", REDIS_URL: "" },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  const started = async (): Promise<{ line: string; url: string }> => {
    const line = String(await Promise.race([once(child.stdout, "data"), ended.then(({ stderr }) => stderr)]));
    return { line, url: /http:[^\s)]+/.exec(line)?.[0] ?? line };
  };
  const stop = async (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    const { code, stderr } = await ended;
    return { code, stderr, logs: stderr.split("\n").flatMap((line) => (line ? JSON.parse(line) : [])) };
  };
  return { ended, started, stop };
}

const serve = (...flags: string[]) => throughline("serve", "--device", "cpu", "--port", "0", ...flags);
const keys = (...parameters: string[]) => throughline("keys", ...parameters);
const get = (url: string, path: string, key = "") =>
  fetch(new URL(path, url), { headers: { authorization: `Bearer ${key}` } });

describe("throughline serve", () => {
  it("says what it runs on, stops cleanly on a signal, and keeps its documents", async () => {
    const data = temporaryFolder();
    const first = serve("--data", data, "--log-level", "warn");
    const { line, url } = await first.started();
    expect(line).toMatch(
      /^Throughline is at (http:\/\/127\.0\.0\.1:\d+\/)graphql \(SQLite at .+; model \S+ on cpu\)\. The workbench is at \1\n$/,
    );
    await post(url, undefined, `mutation { ingestDocument(input: { text: "${TEXT}" }) { outcome } }`);
    expect(await first.stop()).toMatchObject({ code: 0, stderr: "" });

    const second = serve("--data", data);
    const { data: answer } = await post((await second.started()).url, undefined, "{ documents { totalCount } }");
    expect(answer).toEqual({ documents: { totalCount: 1 } });
    const request = { msg: "request", route: "/graphql", status: 200, operation: "query", fields: ["documents"] };
    expect(await second.stop("SIGINT")).toMatchObject({
      code: 0,
      logs: [request, { msg: "draining" }, { msg: "stopped" }],
    });
  });

  it("goes on serving, and stops, although nobody reads its log", async () => {
    const data = temporaryFolder();
    const child = spawn(
      process.execPath,
      ["bin/throughline.js", "serve", "--device", "cpu", "--port", "0", "--data", data],
      {
        env: {
          ...process.env,
          THROUGHLINE_KEYS: undefined,
          THROUGHLINE_KEYS_FILE: undefined,
          NEO4J_URI: "",
          REDIS_URL: "",
        },
      },
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    const [url] = /http:\S+/.exec(String(await once(child.stdout, "data")))!;
    // Far more than a pipe holds.
    for (let k = 0; k < 2000; k++) await (await get(url, "/absent")).text();
    expect((await post(url, undefined, "{ __typename }")).status).toBe(200);
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("gives one line for what it cannot start with", async () => {
    const data = temporaryFolder();
    writeFileSync(join(data, "file"), "");
    const { port } = new URL((await serve("--data", data).started()).url);
    for (const [flags, message] of [
      [["--data", data, "--port", port], `Port ${port} is in use`],
      [["--data", join(data, "file", "data")], "Choose a folder that you can write to with --data"],
      [["--data", data, "--port", "http"], "A port is a whole number"],
      [["--data", data, "--host", "0.0.0.0"], "`throughline keys add`, or pass --allow-anonymous"],
      [["--data", data, "--keys", join(data, "absent")], "There is no key file"],
    ] as const) {
      const { code, stderr } = await serve(...flags).ended;
      expect([code, ...stderr.trim().split("\n")]).toEqual([1, expect.stringContaining(message)]);
    }
  });

  it("follows `throughline keys` while it runs", async () => {
    const data = temporaryFolder();
    const { url } = await serve("--data", data).started();
    const status = async (key?: string) => (await post(url, key, "{ __typename }")).status;
    const key = (await keys("add", "bi", "--collection", "news", "--data", data).started()).line.trim();
    await eventually(async () => expect([await status(), await status(key)]).toEqual([401, 200]));
    expect((await keys("list", "--data", data).started()).line).toMatch(/^bi {2}[\d-]{10} {2}read-only; "news"\n$/);
    expect((await keys("add", "bi", "--data", data).ended).stderr).toContain("There is a key named bi");
    expect((await keys("revoke", "ib", "--data", data).ended).stderr).toContain("no key named ib");
    expect((await keys("revoke", "bi", "--data", data).ended).code).toBe(0);
    await eventually(async () => expect([await status(), await status(key)]).toEqual([401, 401]));
  });

  it("and a worker report their work, with no text, filter or key in a log or a label", async () => {
    const data = temporaryFolder();
    const key = (await keys("add", "admin", "--write", "--data", data).started()).line.trim();
    const server = serve("--data", data, "--no-worker", "--log-level", "debug");
    const { url } = await server.started();
    const metricsOf = async (origin: string) => (await get(origin, "/metrics", key)).text();
    await post(
      url,
      key,
      `mutation Mara { ingestDocuments(inputs: { text: "${TEXT}", collection: "Mara" }) { job { id } } }`,
    );
    expect(await metricsOf(url)).toMatch(/^throughline_queued_jobs 1$.*^throughline_queued_documents 1$/ms);

    const worker = throughline("worker", "--device", "cpu", "--port", "0", "--data", data);
    const { url: probes } = await worker.started();
    for (const origin of [url, probes]) {
      const checks = { store: true, model: true, queue: true, keys: true };
      expect(await (await get(origin, "/ready")).json()).toEqual({ ready: true, checks });
    }
    await eventually(async () => expect(await metricsOf(probes)).toContain('job_documents_total{outcome="created"} 1'));
    expect(await metricsOf(probes)).toMatch(/documents_total 1$.*words_total 6$.*queued_documents 0$/ms);
    expect([(await get(probes, "/metrics")).status, (await get(probes, "/graphql", key)).status]).toEqual([401, 404]);

    await post(url, key, '{ Mara: relations(filter: { type: "Mara" }) { totalCount } }');
    await post(url, key, "{ Mara");
    await post(url, "Mara", "{ __typename }");
    await get(url, "/Mara?text=Mara", key);
    await get(url, "/tables/Mara%.csv?text=Mara", key);
    // A real fault whose message quotes the store: JSON.parse names what it could not read.
    const database = new Database(join(data, "throughline.sqlite"));
    database.exec("UPDATE stored_feed SET record = 'Mara'").close();
    expect((await post(url, key, "{ changes { cursor } }")).code).toBe("INTERNAL_SERVER_ERROR");
    const { value } = await subscriber(url, { authorization: `Bearer ${key}` })(
      "subscription { changes { cursor } }",
    ).next();

    const metrics = await metricsOf(url);
    expect(metrics).toContain('throughline_errors_total{code="INVALID_FILTER"} 1');
    const [served, worked] = [await server.stop(), await worker.stop()];
    expect([served.code, worked.code]).toEqual([0, 0]);
    expect(served.logs).toContainEqual(
      expect.objectContaining({ err: expect.objectContaining({ type: "SyntaxError" }) }),
    );
    expect(served.logs).toContainEqual(expect.objectContaining({ key: "admin", fields: ["ingestDocuments"] }));
    expect(worked.logs).toContainEqual(expect.objectContaining({ msg: "task finished", created: 1 }));
    expect(served.stderr + worked.stderr + metrics + JSON.stringify(value)).not.toMatch(/Mara|Turku|tl_/);
  });
});
