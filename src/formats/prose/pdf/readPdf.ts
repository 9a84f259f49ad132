import { getDocumentProxy } from "unpdf";
import { UserError } from "../../../text/userError.js";
import type { ReadDocument } from "../../readItem.js";
import type { ParseRequest } from "../workerMessages.js";
import { joinPages } from "./joinPages.js";
import { type Page, pageLines, type TextRun } from "./pageLines.js";

/** What is used of PDF.js. The types that unpdf ships do not resolve in an ES module. */
interface Pdf {
  readonly numPages: number;
  readonly loadingTask: { destroy(): Promise<void> };
  getMetadata(): Promise<{ info: { Title?: unknown } }>;
  getPage(
    number: number,
  ): Promise<{ view: number[]; getTextContent(): Promise<{ items: TextRun[] }>; cleanup(): void }>;
}

export async function readPdf({ bytes, mostCharacters }: ParseRequest): Promise<ReadDocument> {
  // Without stopAtErrors, a damaged page would come out short and nothing would say so.
  const opening = getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true }) as Promise<Pdf>;
  const pdf = await opening.catch((error: Error) => {
    if (error.name !== "PasswordException") throw error;
    throw new UserError("ENCRYPTED_FILE", "The PDF is encrypted. Save a copy without the password.");
  });
  try {
    const pages: Page[] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const runs = (await page.getTextContent()).items;
      pages.push(pageLines(runs, page.view));
      page.cleanup();
      length += runs.reduce((sum, { str }) => sum + str.length, 0);
      // Running heads have yet to go, so only a text far past the limit is sure to be refused.
      if (length > 2 * mostCharacters) {
        const message = `The PDF has more than ${mostCharacters.toLocaleString("en-US")} characters. Split it into parts.`;
        throw new UserError("TEXT_TOO_LONG", message);
      }
    }
    const text = joinPages(pages);
    if (!/\p{L}/u.test(text))
      throw new UserError("EMPTY_TEXT", "The PDF has no text: it may be a scan. Run it through OCR first.");
    const pagesWithoutText = pages.flatMap(({ lines }, k) => (lines.length === 0 ? [k + 1] : []));
    const { Title } = (await pdf.getMetadata()).info;
    return {
      text,
      title: typeof Title === "string" ? printedTitle(Title, text) : undefined,
      metadata: pagesWithoutText.length > 0 ? { pagesWithoutText } : undefined,
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** The title among a file's properties is often a file name or a template's, so it counts only if it is printed. */
function printedTitle(title: string, text: string): string | undefined {
  const spaced = (words: string): string => words.replace(/\s+/g, " ").trim();
  return spaced(text.slice(0, 2000)).toLowerCase().includes(spaced(title).toLowerCase()) ? spaced(title) : undefined;
}
