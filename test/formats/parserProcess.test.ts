import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { ParserProcess } from "../../src/formats/prose/parserProcess.js";
import type { ParseRequest } from "../../src/formats/prose/workerMessages.js";
import { line, writePdf } from "./writePdf.js";

const request = (
  format: ParseRequest["format"],
  content: string | Buffer,
  mostCharacters = 1_000_000,
): ParseRequest => ({
  format,
  bytes: Buffer.from(content),
  mostCharacters,
});
const denseFile = request("markdown", "Ada *left*.\n\n".repeat(600_000));

describe("ParserProcess", () => {
  it("answers each of several callers with its own file", async () => {
    const parser = new ParserProcess();
    const replies = await Promise.allSettled(
      [request("markdown", "One"), request("pdf", "Two"), request("markdown", "Three")].map((one) => parser.parse(one)),
    );
    expect(replies).toMatchObject([
      { value: { text: "One" } },
      { reason: { code: "INVALID_FILE" } },
      { value: { text: "Three" } },
    ]);
  });

  it("gives up on a file at the time limit, which the main thread is free to see", async () => {
    await expect(new ParserProcess({ seconds: 0.5, megabytes: 1024 }).parse(denseFile)).rejects.toThrow(
      /more than 0.5 seconds/,
    );
  });

  it.each([
    ["heap", () => denseFile],
    ["buffers", () => request("pdf", writePdf([Buffer.alloc(150_000_000, " ")]))],
  ])("survives a file that outgrows its %s, and reads the one that was waiting", async (_, large) => {
    const parser = new ParserProcess({ seconds: 100, megabytes: 200 });
    expect(await Promise.allSettled([parser.parse(large()), parser.parse(request("markdown", "Next"))])).toMatchObject([
      { reason: { code: "FILE_TOO_COMPLEX", message: expect.stringContaining("200 MB of memory") } },
      { value: { text: "Next" } },
    ]);
  });

  it("stops reading a PDF whose text is far too long", async () => {
    await expect(
      new ParserProcess().parse(request("pdf", writePdf([line("Ada left the yard.", 300)]), 5)),
    ).rejects.toMatchObject({ code: "TEXT_TOO_LONG" });
  });

  it("keeps a process alive while it parses, and no longer", async () => {
    const script = `import { ParserProcess } from "./dist/formats/prose/parserProcess.js";
      new ParserProcess().parse({ format: "markdown", bytes: Buffer.from("*Hello*") }).then(({ text }) => console.log(text));`;
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], {
      timeout: 25_000,
    });
    expect(stdout).toBe("Hello\n");
  });
});
