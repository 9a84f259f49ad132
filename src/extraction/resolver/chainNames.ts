import { bestOf } from "../../text/bestOf.js";
import { isAcronym, nameWords, nameWordsAgree, wordsAgree } from "../../text/names.js";
import type { Item } from "../reading/item.js";
import type { ResolvedMention } from "./resolver.js";

const NAMES_KEPT = 8;
const RENAMING =
  /(?:\b(?:formerly|originally|now|later|then|renamed|rebranded|called|named|known as|trading as|business as|name (?:\w+ ){0,2}to|became|officially|or)|\()(?: as| to| the)*\s*["“]?$/i;

/** Numbers the chains of a text and keeps their names, with the rules that hold whatever the scores say. */
export class ChainNames {
  private readonly names: Item[][] = [];
  private readonly chainByName = new Map<string, number>();
  /** Null where two people share the surname. */
  private readonly chainBySurname = new Map<string, number | null>();
  /** Chains from this one on began in the current chunk. */
  private firstNew = 0;

  startChain(): number {
    return this.names.push([]) - 1;
  }

  /** The first few distinct names. */
  private of(chain: number): readonly Item[] {
    return this.names[chain]!;
  }

  longest(chain: number): Item | undefined {
    const names = this.of(chain);
    return names.length > 0 ? bestOf(names, ({ text }) => [text.length]) : undefined;
  }

  add(chain: number, name: Item): void {
    const names = this.names[chain]!;
    if (names.length < NAMES_KEPT && !names.some(({ text }) => text === name.text)) names.push(name);
  }

  /** A list gives no context to go by, so an entry joins only a chain whose name it repeats. */
  admitsEntry(chain: number, entry: Item): boolean {
    return this.of(chain).some((name) => wordsOf(entry).every((word) => wordsOf(name).includes(word)));
  }

  /** `isAlias` vouches for a name that is like none of an earlier chain's; `renames` is what the text itself says. */
  admitsName(chain: number, name: Item, renames: boolean, isAlias: () => boolean): boolean {
    const names = this.of(chain);
    if (names.length === 0) return true;
    if (names.some((other) => areTwoPeople(other, name))) return false;
    const repeats = names.some((other) => other.text === name.text || (isFormOf(name, other) && isLong(other)));
    if (!renames && !repeats && names.some((other) => areTwoBodies(other, name))) return false;
    if (chain >= this.firstNew || names.some((other) => nameWordsAgree(wordsOf(other), wordsOf(name), name.type)))
      return true;
    // A pronoun at the seam may have joined the wrong earlier chain, and an unlike name must not follow it there.
    return name.type !== "PERSON" && isAlias();
  }

  /** For each new chain, the earlier one with its exact name, or with a surname that nobody else has. */
  joinsByName(): Map<number, number> {
    const joins = new Map<number, number>();
    for (let chain = this.firstNew; chain < this.names.length; chain++) {
      const name = this.longest(chain);
      const earlier = name && (this.chainBySurname.get(nameKey(name)) ?? this.chainByName.get(nameKey(name)));
      if (earlier !== undefined) joins.set(chain, earlier);
    }
    return joins;
  }

  /** Moves new chains into the earlier ones that they join. */
  endChunk(mentions: readonly ResolvedMention[], joins: ReadonlyMap<number, number>): ResolvedMention[] {
    for (const [chain, earlier] of joins) for (const name of this.of(chain)) this.add(earlier, name);
    this.firstNew = this.names.length;
    return mentions.map((mention) => {
      const chain = joins.get(mention.chain) ?? mention.chain;
      if (mention.form === "NAME") this.index(mention, chain);
      return chain === mention.chain ? mention : { ...mention, chain };
    });
  }

  private index(name: Item, chain: number): void {
    this.chainByName.set(nameKey(name), chain);
    const words = wordsOf(name);
    if (name.type !== "PERSON" || words.length < 2) return;
    const surname = `PERSON ${words.at(-1)}`;
    const bearer = this.chainBySurname.get(surname);
    this.chainBySurname.set(surname, bearer === undefined || bearer === chain ? chain : null);
  }
}

/** Each name is compared with many chains. */
const knownWords = new WeakMap<Item, string[]>();

function wordsOf(name: Item): string[] {
  if (!knownWords.has(name)) knownWords.set(name, nameWords(name.text));
  return knownWords.get(name)!;
}

function nameKey(name: Item): string {
  return `${name.type} ${wordsOf(name).join(" ")}`;
}

/** Whether the words ahead of a name give it as another name of something: "formerly", "renamed", a bracket. */
export function renames(text: string, { start }: Item): boolean {
  return RENAMING.test(text.slice(Math.max(0, start - 40), start));
}

function isLong({ text }: Item): boolean {
  return text.includes(" ");
}

function isFormOf(a: Item, b: Item): boolean {
  const isWithin = (short: Item, long: Item): boolean =>
    wordsOf(short).every(
      (word) => isAcronym(word, wordsOf(long)) || wordsOf(long).some((other) => wordsAgree(word, other)),
    );
  return isWithin(a, b) || isWithin(b, a);
}

/** General Motors and General Electric, North Korea and South Korea: each has a word that the other lacks. */
function areTwoBodies(a: Item, b: Item): boolean {
  const isBody = (name: Item): boolean => (name.type === "ORGANIZATION" || name.type === "GPE") && isLong(name);
  return isBody(a) && isBody(b) && !isFormOf(a, b);
}

function areTwoPeople(a: Item, b: Item): boolean {
  const isFullName = (name: Item): boolean => name.type === "PERSON" && wordsOf(name).length > 1;
  return isFullName(a) && isFullName(b) && !nameWordsAgree(wordsOf(a), wordsOf(b), "PERSON");
}
