import type { CorpusDocument } from "../evaluation/corpusDocument.js";
import { checkText } from "../text/checkText.js";
import { fileName } from "../text/readFile.js";
import { UserError } from "../text/userError.js";

/** Refuses a corpus with a text that extraction would refuse. */
export function checkTexts(file: string, documents: readonly CorpusDocument[]): void {
  for (const { id, text } of documents) {
    try {
      checkText(text);
    } catch (error) {
      throw new UserError(
        "INVALID_FILE",
        `${fileName(file)}, document ${JSON.stringify(id)}: ${(error as Error).message}`,
      );
    }
  }
}
