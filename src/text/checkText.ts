import { countCodePoints } from "./codePoints.js";
import { foreignLanguage } from "./language/foreignLanguage.js";
import { UserError } from "./userError.js";

/** The longest text that is read, in code points. */
export const MAX_CHARACTERS = 1_000_000;

const VISIBLE = /[^\p{White_Space}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

/** Throws a `UserError` unless the text is one that the model can read. */
export function checkText(text: string): void {
  checkLength(text);
  if (!VISIBLE.test(text)) {
    throw new UserError(
      "EMPTY_TEXT",
      "The text is empty, or holds only white space and invisible characters. Give at least one sentence.",
      "text",
    );
  }
  const language = foreignLanguage(text);
  if (language) {
    const finding = language.name ? `The text appears to be in ${language.name}` : "The text is not in English";
    throw new UserError("NOT_ENGLISH", `${finding}, and the model reads only English. Translate it first.`, "text");
  }
}

export function checkLength(text: string): void {
  // A code point takes at least one UTF-16 unit, so most texts need no count.
  const size = text.length > MAX_CHARACTERS ? countCodePoints(text) : text.length;
  if (size > MAX_CHARACTERS) {
    throw new UserError(
      "TEXT_TOO_LONG",
      `The text has ${size.toLocaleString("en-US")} characters, and the limit is ` +
        `${MAX_CHARACTERS.toLocaleString("en-US")}. Split it into several documents, by chapter or section.`,
      "text",
    );
  }
}
