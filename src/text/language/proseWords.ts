const CLAUSE_BREAK = /[\n\r\t,;:|•·、，；،]|[.!?](?= )/u;
const WORD = /\p{L}[\p{L}\p{M}\d]*(?:['’-]\p{L}[\p{L}\p{M}]*)*/gu;
const SENTENCE_END = /[\p{L}\p{M}\d]{2}[.!?।؟۔։።](?:["“”»]|\s|$)|[。！？]/u;
const CHINESE_OR_JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}]/gu;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
/** Lower-case words that belong to names. */
const PARTICLES = new Set(
  `af al ap av ben bin bint binti da dal das de degli dei del della den der des di do dos du e el i ibn la las le los op
  te ten ter und van vom von y zu zur`.split(/\s+/),
);

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text);
}

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** How many words a run of letters is worth, as some scripts put no spaces between them. */
export function weightOf(words: readonly string[]): number {
  const count = (word: string, letters: RegExp): number => word.match(letters)?.length ?? 0;
  return words.reduce(
    (sum, word) => sum + Math.max(1, count(word, CHINESE_OR_JAPANESE) / 2, count(word, UNSPACED) / 6),
    0,
  );
}

/** The words that show a passage's language: those of running prose, and not of names, lists or tables. */
export function proseWords(passage: string): string[] {
  const hasSentence = endsSentence(passage);
  return passage.split(CLAUSE_BREAK).flatMap((clause) => {
    const words = wordsOf(clause);
    const lower = words.filter((word) => /^\p{Ll}/u.test(word) && !/\p{Lu}/u.test(word));
    if (words.length >= 4 && lower.filter((word) => !PARTICLES.has(word)).length >= 2) return lower;
    // Where case cannot tell a name from a word, length must: a name is shorter than a clause.
    const uncased = words.filter((word) => !/\p{Ll}/u.test(word));
    if (hasSentence && weightOf(uncased) >= 5 && uncased.length * 2 >= words.length) return uncased;
    return uncased.filter((word) => weightOf([word]) > 3);
  });
}
