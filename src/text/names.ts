const FILLER = new Set(
  "the of and for s jr sr mr mrs ms dr inc corp corporation co company ltd limited llc lp plc ag sa nv gmbh".split(" "),
);

/** The words that make a name what it is: without case, accents, titles or legal suffixes. */
export function nameWords(name: string): string[] {
  const plain = /^[\w ]*$/.test(name) ? name : name.normalize("NFKD").replace(/\p{M}|(?<=\b\p{L})\./gu, "");
  const words = plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !FILLER.has(word));
  return telling.length > 0 ? telling : words;
}

/** Whether two names may be one thing's: a short form, an acronym, or a country and its adjective. */
export function namesAgree(a: string, b: string, type: string): boolean {
  return nameWordsAgree(nameWords(a), nameWords(b), type);
}

/** `namesAgree`, for names whose `nameWords` are at hand. */
export function nameWordsAgree(a: readonly string[], b: readonly string[], type: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length === 1 && isAcronym(short[0]!, long)) return true;
  const inLong = short.map((word) => long.some((other) => wordsAgree(word, other)));
  if (type !== "PERSON")
    return inLong.every(Boolean) || inLong.filter(Boolean).length > 1 || short.join("") === long.join("");
  // A first name may stay while the surname changes, but a shared surname alone marks a namesake.
  return (
    inLong[0]! ||
    long.slice(0, -1).some((word) => word.startsWith(short[0]![0]!) && (word.length === 1 || short[0]!.length === 1))
  );
}

/** Whether two words share a stem, as a country and its adjective do. */
export function wordsAgree(a: string, b: string): boolean {
  const stem = Math.max(4, Math.min(a.length, b.length) - 1);
  return (
    a === b ||
    a.slice(0, stem) === b.slice(0, stem) ||
    (Math.min(a.length, b.length) === 3 && a.slice(0, 3) === b.slice(0, 3))
  );
}

export function isAcronym(word: string, words: readonly string[]): boolean {
  const initials = words.map((other) => other[0]).join("");
  return (
    words.length > 1 &&
    word.length > 1 &&
    (initials.includes(word) || word.replace("o", "") === initials || word.startsWith(initials))
  );
}
