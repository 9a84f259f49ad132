import { describe, expect, it } from "vitest";
import { cleanText } from "../../src/text/cleanText.js";
import { fixture, only, refusal, STORY } from "./read.js";
import { line, writePdf } from "./writePdf.js";

const cleaned = (text: string): string => cleanText(text, (word) => word === "harbour").text;
const textOf = async (...pages: string[]): Promise<string> => cleaned((await only("a.pdf", writePdf(pages))).text);
const opening = line("Ada Berg sold the yard and", 700) + line("moved with her family to", 712);

describe("PDF", () => {
  // One has two pages, with running heads and a footnote. The other has two columns.
  it.each([
    ["libreoffice.pdf", "\n\n1 The seller is based in Riga."],
    ["chromium.pdf", "\n\n12/31/26, 10:34 AM The Nordkai sale\n\n1/1"],
  ])("%s gives the paragraphs that were typed, and then its notes and lone heads", async (name, notes) => {
    const { text, ...fields } = await only(name, fixture(name));
    expect(cleaned(text)).toBe(STORY + notes);
    expect(fields).toStrictEqual({ title: "The Nordkai sale" });
  });

  it("joins a word that is broken over a page number", async () => {
    const first = line("Ada Berg sold the yard and", 700) + line("moved to the har-", 712) + line("- 1 -", 760);
    expect(await textOf(first, line("bour at Bergen.", 80) + line("- 2 -", 760))).toBe(
      "Ada Berg sold the yard and moved to the harbour at Bergen.",
    );
  });

  it("drops heads that alternate and count pages", async () => {
    const words = ["She went to", "Oslo and then to", "Riga and then to", "Bergen."];
    const pages = words.map(
      (text, k) => line(k % 2 ? `${k + 40} Harbour Review` : `Ada Berg ${k + 40}`, 40) + line(text, 300),
    );
    expect(await textOf(...pages)).toBe(words.join(" "));
  });

  it("keeps like lines whose numbers do not count pages", async () => {
    expect(await textOf(line("Ada paid 70 euros.", 80), line("Ada paid 15 euros.", 80))).toMatch(
      /70 euros.\sAda paid 15/,
    );
  });

  it("moves a head that is printed once, and a slanted stamp, out of the sentence", async () => {
    const stamp = "BT /F 20 Tf 0 1 -1 0 30 300 Tm (Draft) Tj ET\n";
    expect(await textOf(opening + stamp, line("Letter to Mr Okafor", 50) + line("the coast.", 90))).toBe(
      "Ada Berg sold the yard and moved with her family to the coast.\n\nDraft\n\nLetter to Mr Okafor",
    );
  });

  it("reads a page that lies on its side", async () => {
    expect(await textOf(`0 1 -1 0 800 0 cm\n${line("Ada sold the yard and", 400) + line("left.", 412)}`)).toBe(
      "Ada sold the yard and left.",
    );
  });

  it("lists the pages that have no text", async () => {
    expect((await only("a.pdf", writePdf([opening, ""]))).metadata).toEqual({ pagesWithoutText: [2] });
  });

  it("says when it is a scan, even with a scanner's stamp", async () => {
    expect(await refusal("a.pdf", fixture("scan.pdf"))).toMatch(/^EMPTY_TEXT The PDF has no text.*OCR/);
    expect(await refusal("a.pdf", writePdf([line("Scanned", 780), line("Scanned", 780)]))).toMatch(/has no text/);
  });

  it("says when it is encrypted or damaged", async () => {
    expect(await refusal("a.pdf", fixture("encrypted.pdf"))).toMatch(/^ENCRYPTED_FILE The PDF is encrypted/);
    expect(await refusal("a.pdf", fixture("libreoffice.pdf").subarray(0, 5000))).toMatch(
      /^INVALID_FILE The file is damaged/,
    );
  });
});
