import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { temporaryFolder } from "../store/temporaryFolder.js";

function serve(...flags: string[]) {
  const child = spawn(process.execPath, ["bin/throughline.js", "serve", "--device", "cpu", "--port", "0", ...flags], {
    env: { ...process.env, NEO4J_URI: "" },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  const started = async (): Promise<{ line: string; url: string }> => {
    const line = String(await Promise.race([once(child.stdout, "data"), ended.then(({ stderr }) => stderr)]));
    return { line, url: /http:\S+/.exec(line)?.[0] ?? line };
  };
  return { child, ended, started };
}

async function post(url: string, query: string): Promise<unknown> {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify({ query }) })).json();
}

describe("throughline serve", () => {
  it("says what it runs on, stops cleanly on a signal, and keeps its documents", async () => {
    const data = temporaryFolder();
    const first = serve("--data", data);
    const { line, url } = await first.started();
    expect(line).toMatch(/^Throughline is at http:\/\/127\.0\.0\.1:\d+\/graphql \(SQLite at .+; model \S+ on cpu\)\n$/);
    await post(url, 'mutation { ingestDocument(input: { text: "Mara Lind was born in Turku." }) { outcome } }');
    first.child.kill("SIGTERM");
    expect(await first.ended).toEqual({ code: 0, stderr: "" });

    const second = serve("--data", data);
    expect(await post((await second.started()).url, "{ documents { totalCount } }")).toEqual({
      data: { documents: { totalCount: 1 } },
    });
    second.child.kill("SIGINT");
    expect(await second.ended).toEqual({ code: 0, stderr: "" });
  });

  it("gives one line for a taken port, an unwritable folder or a bad port", async () => {
    const data = temporaryFolder();
    writeFileSync(join(data, "file"), "");
    const { port } = new URL((await serve("--data", data).started()).url);
    for (const [flags, message] of [
      [["--data", data, "--port", port], `Port ${port} is in use`],
      [["--data", join(data, "file", "data")], "Choose a folder that you can write to with --data"],
      [["--data", data, "--port", "http"], "A port is a whole number"],
    ] as const) {
      const { code, stderr } = await serve(...flags).ended;
      expect([code, ...stderr.trim().split("\n")]).toEqual([1, expect.stringContaining(message)]);
    }
  });
});
