import anyAscii from "any-ascii";

/** A name's words in order, in lower-case ASCII. Dots and apostrophes join: `U.S.` is `us`, and `O'Neil` is `oneil`. */
export function foldName(name: string): string[] {
  const plain = anyAscii(name.replace(/[®™©]/g, ""))
    .toLowerCase()
    .replace(/(?<=\b[a-z])\.|'/g, "");
  // The signs are all that tell C from C++ and C#.
  return plain.match(/[a-z0-9]+(?:[+#]+(?![a-z0-9]))?/g) ?? [];
}

const CONNECTIVES = new Set(["the", "of", "and", "for"]);

export function withoutConnectives(words: readonly string[]): string[] {
  return words.filter((word) => !CONNECTIVES.has(word));
}
