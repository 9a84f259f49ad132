import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatOf, readDocuments } from "../../src/formats/readDocuments.js";
import { documents, endless, fixture, only, outline, read, refusal, STORY } from "./read.js";

const SAMPLES = [
  "story.txt",
  "story.md",
  "story.html",
  "libreoffice.pdf",
  "story.docx",
  "stories.csv",
  "stories.jsonl",
];

describe("formatOf", () => {
  it.each([
    ["a/Notes.TXT", undefined, "text"],
    ["rows.ndjson.GZ", undefined, "jsonl"],
    ["rows.csv", "application/vnd.ms-excel", "csv"],
    ["page.md", "text/plain", "markdown"],
    ["upload", "Text/HTML; charset=utf-8", "html"],
    ["photo.png", undefined, undefined],
    ["files.tar.gz", "application/gzip", undefined],
  ])("takes %s sent as %s for %s", (name, mediaType, format) => {
    expect(formatOf(name, mediaType)).toBe(format);
  });
});

describe("any file", () => {
  it.each(SAMPLES)("%s reads the same gzipped, whatever its name says", async (name) => {
    const plain = await documents(name, fixture(name));
    expect(await documents(`${name}.gz`, gzipSync(fixture(name)))).toEqual(plain);
    expect(await documents(name, gzipSync(fixture(name)))).toEqual(plain);
    expect(await documents(`${name}.gz`, fixture(name))).toEqual(plain);
  });

  it.each(["story.txt", "stories.csv", "stories.jsonl"])(
    "%s reads the same a byte at a time, as Windows saves it",
    async (name) => {
      const bytes = Buffer.from(`\ufeff${fixture(name).toString().replaceAll("\n", "\r\n")}`);
      expect(await read(name, Readable.from([...bytes].map((byte) => Buffer.of(byte))))).toEqual(
        await read(name, fixture(name)),
      );
    },
  );

  it.each(SAMPLES)("%s gives items and never throws when it is cut or damaged", async (name) => {
    const whole = fixture(name);
    const damage = fc.asyncProperty(
      fc.nat(whole.length),
      fc.uint8Array({ maxLength: 8 }),
      fc.boolean(),
      async (at, noise, cut) => {
        const damaged = Buffer.concat([
          whole.subarray(0, at),
          noise,
          cut ? Buffer.of() : whole.subarray(at + noise.length),
        ]);
        expect((await read(name, damaged)).length).toBeGreaterThan(0);
      },
    );
    await fc.assert(damage, { seed: 7, numRuns: 15 });
  });

  it("takes its format from the option first, and asks where nothing tells it", async () => {
    expect(await only("a.txt", "*Hello*", { format: "markdown" })).toEqual({ text: "Hello" });
    expect(await refusal("standard input", "Hello")).toMatch(/^UNKNOWN_FORMAT .*text, markdown/);
  });

  it("names a file that is missing, even if reading starts late", async () => {
    const stream = createReadStream("no-such-file.txt");
    const items = readDocuments({ name: "a.txt", stream }, {});
    await new Promise<void>((resolve) => stream.on("close", resolve));
    expect((await items.next()).value.error.message).toBe("Cannot read the file: there is no such file.");
  });

  it("says when it is empty, binary or cut short", async () => {
    expect(await refusal("a.pdf", "")).toBe("EMPTY_TEXT The file is empty.");
    expect(await refusal("a.txt", " \n")).toBe("EMPTY_TEXT The file has no text.");
    for (const name of ["a.txt", "a.csv", "a.jsonl"])
      expect(await refusal(name, Buffer.from("text\nHello", "utf16le"))).toMatch(/UTF-16 with no byte-order mark/);
    expect(await refusal("a.txt.gz", gzipSync(STORY).subarray(0, 100))).toMatch(/gzip data is damaged or cut short/);
  });

  it("closes its stream when the caller stops early, and when it is refused", async () => {
    const [left, refused] = [endless("text\n", "Hello\n"), endless("", "Hello\n")];
    for await (const item of readDocuments({ name: "a.csv", stream: left }, {})) if (item) break;
    await refusal("a.bin", refused);
    expect([left.destroyed, refused.destroyed]).toEqual([true, true]);
  });
});

describe("encodings", () => {
  const windows = Buffer.from("\x93Caf\xe9\x94 for \x805", "latin1");

  it("are not guessed", async () => {
    expect(await refusal("a.txt", windows)).toMatch(/^INVALID_ENCODING The file is not UTF-8 text.*give its encoding/);
    expect(await refusal("a.txt", windows, { encoding: "klingon" })).toMatch(/"klingon" is not known/);
  });

  it("come from a byte-order mark, the option or the media type", async () => {
    const text = "“Café” for €5";
    expect(await only("a.txt", Buffer.from(`\ufeff${text}`, "utf16le"), { encoding: "latin1" })).toEqual({ text });
    expect(await only("a.txt", windows, { encoding: "windows-1252" }, "text/plain; charset=utf-8")).toEqual({ text });
    expect(await only("a", windows, {}, 'text/plain; charset="cp1252"')).toEqual({ text });
  });
});

describe("limits of size", () => {
  it("stop a single document, packed or not", async () => {
    expect(await refusal("a.txt", endless("", "Hello "))).toMatch(/^FILE_TOO_LARGE .* 8 MB unpacked/);
    expect(await refusal("a.html.gz", gzipSync(Buffer.alloc(16_000_001, "a")))).toMatch(/^FILE_TOO_LARGE .* 16 MB/);
  });

  it("let through exactly maxBytes", async () => {
    expect(await only("a.txt", "Hello", { maxBytes: 5 })).toEqual({ text: "Hello" });
    expect(await refusal("a.txt", "Hello", { maxBytes: 4 })).toMatch(/limit of 4 bytes/);
  });

  it("count unpacked rows, and say how far reading got", async () => {
    const items = await outline("a.jsonl.gz", gzipSync('{"text":"Hello"}\n'.repeat(20_000)), { maxBytes: 100_000 });
    expect(items.at(-1)).toMatch(
      `a.jsonl.gz, after line ${items.length - 1}: The file is over the limit of 100,000 bytes`,
    );
  });

  it("leave a server able to answer the upload that they refuse", async () => {
    const server = createServer((request, response) => {
      void refusal("a.txt", request, { maxBytes: 1000 }).then((message) => response.writeHead(413).end(message));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    try {
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      expect(await (await fetch(url, { method: "POST", body: "a".repeat(300_000) })).text()).toMatch(/^FILE_TOO_LARGE/);
    } finally {
      server.close().closeAllConnections();
    }
  });
});
