// No date or sum is longer, and the bound keeps every pattern cheap on odd input.
const MAX_LENGTH = 160;

/** A mention with typography and line breaks evened out, or null if it is too long to be a value. */
export function plainWords(words: string): string | null {
  if (words.length > MAX_LENGTH) return null;
  return words
    .replace(/\u00ad\s*|\p{Cf}/gu, "")
    .replace(/(?<=\d)(?=[¼½¾])/g, " ")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]+/gu, "-")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}
