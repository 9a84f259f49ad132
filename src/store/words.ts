import { createHash } from "node:crypto";
import anyAscii from "any-ascii";
import type { EntityRecord } from "./sharedRecords.js";

const LONGEST_WORD = 64;
const BROKEN_WORD = /(?<!\p{L})(\p{L}+)-[ \t]*\r?\n\s*(\p{L}+)/gu;

/**
 * The distinct words of a text without case, accents or punctuation. Stores index and look up only these, so they
 * agree whatever their own analysers would do, and no user's text is ever read as search syntax.
 */
export function searchWords(text: string): string[] {
  // Upper-casing first folds ß to ss.
  const folded = text
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "");
  const words = new Set(folded.match(/[\p{L}\p{N}]+/gu));
  // Full-text indexes cut long words, each at its own length.
  return [...words].map((word) =>
    word.length > LONGEST_WORD ? createHash("sha256").update(word).digest("hex") : word,
  );
}

/** The words by which a text is found. A word hyphenated across lines counts both whole and in halves. */
export function indexedWords(text: string): string[] {
  return searchWords(text.replace(BROKEN_WORD, "$1 $2 $1$2"));
}

/** The words by which an entity is found: as they are written, and in plain letters (Bjorn for Bjørn). */
export function entityWords({ name, aliases }: Pick<EntityRecord, "name" | "aliases">): string[] {
  const names = [name, ...aliases].join(" ");
  return searchWords(`${names} ${anyAscii(names)} ${names.replace(/[.'’]/g, "")}`);
}
