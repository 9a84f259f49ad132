import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import JSZip from "jszip";
import { describe, expect, it } from "vitest";
import { fixture, only, refusal, STORY } from "./read.js";

const title = "The Nordkai sale";

describe("Markdown", () => {
  it("gives the prose, with the front matter's title and date", async () => {
    expect(await only("a.md", fixture("story.md"))).toStrictEqual({ text: STORY, title, date: "2021-03-02" });
  });

  it("keeps items and rows apart, and drops their marks", async () => {
    const source =
      "# A &amp; B\n\n- one[^1]\n- two\n  lines\n\n> Said <b>so</b>.<!-- x -->\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n[^1]: Note.";
    expect(await only("a.md", source)).toEqual({
      title: "A & B",
      text: "A & B\n\none\n\ntwo lines\n\nSaid so.\n\na | b\n\n1 | 2\n\nNote.",
    });
  });

  it.each([
    "+++\ntitle = '1984'\ndate = 2021-03-02T23:30:00-08:00\n+++\nHello",
    "---\r\nTitle: 1984\r\nDate: March 2, 2021\r\n...\r\nHello",
  ])("reads the front matter of %j", async (source) => {
    expect(await only("a.md", source)).toEqual({ text: "Hello", title: "1984", date: "2021-03-02" });
  });

  it("does not take text between two rules for front matter", async () => {
    expect((await only("a.md", "---\nOne went.\n\n---\nTwo came.")).text).toBe("One went.\n\nTwo came.");
  });

  it("refuses front matter that is broken or ambiguous", async () => {
    expect(await refusal("a.md", "---\ntitle: [a\n---\nHello")).toMatch(/front matter is not YAML/);
    expect(await refusal("a.md", "---\ndate: 01/02/2024\n---\nHello")).toMatch(/^INVALID_DATE/);
  });
});

describe("HTML", () => {
  it("gives the article without the menus", async () => {
    expect(await only("a.html", fixture("story.html"))).toStrictEqual({
      text: STORY.slice(title.length).trim(),
      title,
      url: "https://example.com/nordkai",
      date: "2021-03-02",
    });
  });

  it.each([
    "Ada left.",
    "<title></title><p>Ada <b>left</b>.",
    "<header><a href=/>Home</a></header><nav>Ships</nav><div>Ada left.</div><footer>Terms</footer>",
    "<form><p>Ada left.</p><p hidden>No.</p><button>Go</button></form>",
    "<footer>Ada left.</footer>",
  ])("finds the one sentence in %j", async (page) => {
    expect(await only("a.html", page)).toStrictEqual({ text: "Ada left." });
  });

  it("follows the declared charset, and the option before it", async () => {
    const page = '<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1"><p>';
    expect((await only("a.html", Buffer.from(`${page}\x93Caf\xe9\x94`, "latin1"))).text).toBe("“Café”");
    expect((await only("a.html", `${page}“Café”`, { encoding: "utf-8" })).text).toBe("“Café”");
  });

  it.each([
    [
      '<script type="application/ld+json">{"@context":"https://schema.org","@type":"NewsArticle","datePublished":"2021-03-02"}</script>',
      "2021-03-02",
    ],
    ['<meta name="DC.date" content="2 March 2021">', "2021-03-02"],
    ['<time itemprop="datePublished" datetime="2021-03-02">Tuesday</time>', "2021-03-02"],
    ['<time datetime="1999-01-01">then</time><meta property="article:modified_time" content="2022-01-01">', undefined],
    ['<meta name="date" content="01/02/2024">', undefined],
  ])("dates %s as %s", async (markup, date) => {
    expect((await only("a.html", `${markup}<p>Ada left.`)).date).toBe(date);
  });

  it.each([
    ['<base href="https://example.com/a/"><link rel=canonical href="b">', "https://example.com/a/b"],
    ['<link rel=canonical href="/b">', undefined],
    ['<link rel=canonical href="javascript:go()">', undefined],
  ])("takes the URL of %s as %s", async (markup, url) => {
    expect((await only("a.html", `${markup}<p>Ada left.`)).url).toBe(url);
  });

  it("fetches and runs nothing", async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests))).listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const page = `<link rel=stylesheet href=${url}><script src=${url}></script><p>Ada left.<img src=${url}><iframe src=${url}></iframe>
      <script>document.write("Ran."); fetch("${url}")</script>`;
    expect((await only("a.html", page)).text).toBe("Ada left.");
    await once(server.close(), "close");
    expect(requests).toBe(0);
  });

  it("refuses a page with no text, or past a limit", async () => {
    expect(await refusal("a.html", "<div id=app></div><script>start()</script>")).toMatch(/^EMPTY_TEXT/);
    expect(await refusal("a.html", `${"<div>".repeat(100_000)}Ada left.`)).toMatch(/more than 512 deep/);
    expect(await refusal("a.html", "<br>".repeat(200_001))).toMatch(/more than 200,000 elements/);
  });
});

describe("DOCX", () => {
  const withPart = async (name: string, size: number): Promise<Buffer> =>
    (await JSZip.loadAsync(fixture("story.docx")))
      .file(name, Buffer.alloc(size, " "))
      .generateAsync({ type: "nodebuffer", compression: "DEFLATE", compressionOptions: { level: 1 } });

  it("gives paragraphs, rows and notes, but neither running heads nor the day it was saved", async () => {
    const text = `${STORY}\n\nYard | Manager\n\nNordkai | Astrid Lindqvist\n\nThe seller is based in Riga.`;
    expect(await only("a.docx", fixture("story.docx"))).toStrictEqual({ text, title });
  });

  it("says when it is encrypted or is something else", async () => {
    expect(await refusal("a.docx", fixture("encrypted.docx"))).toMatch(/^ENCRYPTED_FILE/);
    expect(await refusal("a.docx", STORY)).toMatch(/is not DOCX/);
    expect(
      await refusal("a.docx", await new JSZip().file("a.txt", "Hello").generateAsync({ type: "nodebuffer" })),
    ).toMatch(/is not DOCX/);
  });

  it("limits what its zip unpacks to", async () => {
    expect(await refusal("a.docx", await withPart("word/document.xml", 32_000_001))).toMatch(
      /XML is over the limit of 32 MB/,
    );
    expect(await refusal("a.docx", await withPart("word/media/a.png", 2_000_000), { maxBytes: 1_000_000 })).toMatch(
      /limit of 1 MB/,
    );
  });
});
