import { readFileSync } from "node:fs";

export const ARTICLE = readFileSync(new URL("../examples/takeover.txt", import.meta.url), "utf8");
export const NAMES = /Corvane|Tidewell|Aldermoor|Verhoeven|Achebe|Northgate|Sorrel/g;
const SYLLABLES = "bar cor del fen gar hal kel lor mar nor pel ros sel tor val wen".split(" ");
const FIRST_NAMES = "Ana Boris Carla David Elena Frank Greta Hugo Irene Jonas Karen Louis Maria Nils Olga".split(" ");

export function inventedName(seed: number, syllables = 3): string {
  const name = Array.from({ length: syllables }, (_, k) => seed >> (4 * k))
    .map((digit) => SYLLABLES[digit % SYLLABLES.length])
    .join("");
  return name[0].toUpperCase() + name.slice(1);
}

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** The example article, told again of other people and firms until the copies have about `words` words. */
export function articles(words: number): string[] {
  const names = [...new Set(ARTICLE.match(NAMES))];
  return Array.from({ length: Math.round(words / wordCount(ARTICLE)) }, (_, copy) =>
    ARTICLE.replace(NAMES, (name) => inventedName(37 * (copy * names.length + names.indexOf(name)))),
  );
}

export function nameList(count: number): string {
  return Array.from({ length: count }, (_, k) => `${FIRST_NAMES[k % FIRST_NAMES.length]} ${inventedName(37 * k)}`).join(
    "\n",
  );
}

export function numberTable(rows: number): string {
  return Array.from(
    { length: rows },
    (_, k) => `${1900 + k}\t$${(k * 7919) % 1000}\t$${(k * 104729) % 100} million\t${k % 97}`,
  ).join("\n");
}
