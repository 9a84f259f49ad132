import type { States } from "../../model/scores.js";
import { majorWordsOf } from "../../model/stringMatches.js";
import { inTextOrder } from "../../text/span.js";
import type { Chunk } from "./chunks.js";
import type { Item } from "./item.js";
import type { ReadMention, ReadTrigger } from "./reading.js";
import type { TokenStates } from "./tokenStates.js";

export type ReadItem = Item & (ReadMention | ReadTrigger);

/** An item of an earlier chunk, with the states of its tokens. */
export interface Recollection {
  readonly item: ReadItem;
  readonly states: States;
}

interface Remembered {
  best: Recollection;
  latest: Recollection;
  size: number;
}

const RECALLED_ITEMS = 20;
const FREQUENT_CHAINS = 40;
const CHAINS_PER_CUE = 2;
/** What counts towards a chain's being recalled. */
const WEIGHTS = { recency: 3, frequency: 0.6, name: 2, description: 1, event: 1.5, secondMention: 0.6 };
/** The distances, in tokens, at which recency and frequency count half. */
const FADE = { recency: 80, frequency: 1500 };

/** Keeps two mentions of each chain, and picks for a chunk those of the chains most likely to return in it. */
export class ChainMemory {
  private readonly chains = new Map<string, Remembered>();
  /** The latest chains that each word, or type of event, brings to mind. */
  private readonly byCue = new Map<string, Remembered[]>();
  /** Recent and frequent chains, which may return with no word in common. */
  private salient: Remembered[] = [];

  /** `participantsOf` gives the names in a trigger's roles. */
  remember(items: readonly ReadItem[], states: TokenStates, participantsOf: (trigger: ReadTrigger) => string[]): void {
    const touched = new Set<Remembered>();
    for (const item of items) {
      const recollection = { item, states: states.copy(item.firstToken, item.lastToken + 1) };
      const key = `${item.kind}${item.chain}`;
      const chain = this.chains.get(key) ?? { best: recollection, latest: recollection, size: 0 };
      chain.size++;
      chain.latest = recollection;
      if (nameRank(item) > nameRank(chain.best.item)) chain.best = recollection;
      this.chains.set(key, chain);
      touched.add(chain);
      for (const cue of item.kind === "trigger"
        ? eventCues(item.type, distinctWords(participantsOf(item)))
        : mentionCues(item)) {
        const others = (this.byCue.get(cue) ?? []).filter((other) => other !== chain);
        this.byCue.set(cue, [chain, ...others].slice(0, CHAINS_PER_CUE));
      }
    }
    const now = items.at(-1)?.firstToken ?? 0;
    const older = this.salient.filter((chain) => !touched.has(chain));
    older.sort((a, b) => salience(b, now) - salience(a, now));
    this.salient = [...touched, ...older.slice(0, FREQUENT_CHAINS)];
  }

  recall(chunk: Chunk): Recollection[] {
    if (this.chains.size === 0) return [];
    const eventTypes = new Set(chunk.items.filter(({ kind }) => kind === "trigger").map(({ type }) => type));
    const words = distinctWords(chunk.items.filter(({ kind }) => kind === "mention").map(({ text }) => text));
    const cues = words.concat(...[...eventTypes].map((type) => eventCues(type, words)));
    const cueCounts = new Map<Remembered, number>();
    for (const chain of this.salient) if (chain.best.item.kind === "mention") cueCounts.set(chain, 0);
    for (const cue of cues) {
      for (const chain of this.byCue.get(cue) ?? []) cueCounts.set(chain, (cueCounts.get(chain) ?? 0) + 1);
    }

    const ranked = [...cueCounts].flatMap(([chain, count]) => {
      const { best, latest } = chain;
      const cueWeight =
        best.item.kind === "trigger" ? WEIGHTS.event : nameRank(best.item) > 2 ? WEIGHTS.name : WEIGHTS.description;
      const score = salience(chain, chunk.from) + cueWeight * Math.sqrt(Math.min(count, 2));
      if (best === latest) return [{ recollection: best, score }];
      // A word in common calls for the name; a pronoun to come calls for the latest mention.
      const [first, second] = count > 0 ? [best, latest] : [latest, best];
      return [
        { recollection: first, score },
        { recollection: second, score: score * WEIGHTS.secondMention },
      ];
    });
    return ranked
      .sort((a, b) => b.score - a.score)
      .slice(0, RECALLED_ITEMS)
      .map(({ recollection }) => recollection)
      .sort((a, b) => inTextOrder(a.item, b.item));
  }
}

function salience({ latest, size }: Remembered, now: number): number {
  const distance = Math.max(0, now - latest.item.lastToken);
  const value = latest.item.kind === "mention" && latest.item.form === "VALUE";
  return (
    ((value ? 0.5 : 1) * WEIGHTS.recency) / (1 + distance / FADE.recency) +
    (WEIGHTS.frequency * Math.log2(size)) / (1 + distance / FADE.frequency)
  );
}

function nameRank(item: ReadItem): number {
  if (item.kind === "trigger" || item.form === "PRONOUN") return 0;
  return item.form === "NAME" ? 2 + majorWordsOf(item.text).length : 1;
}

function mentionCues({ form, text }: ReadMention): string[] {
  const words = majorWordsOf(text);
  return form === "PRONOUN" ? [] : form === "NAME" ? words : words.slice(-1);
}

function distinctWords(names: readonly string[]): string[] {
  return [...new Set(majorWordsOf(names.join(" ")))];
}

function eventCues(type: string, words: readonly string[]): string[] {
  return [type, ...words.map((word) => `${type} ${word}`)];
}
