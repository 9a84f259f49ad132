import { groupBy } from "../../text/groupBy.js";
import { nameWords } from "../../text/names.js";
import { inTextOrder } from "../../text/span.js";
import type { ReadItem, Recollection } from "../reading/chainMemory.js";
import type { Chunk } from "../reading/chunks.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import type { TokenStates } from "../reading/tokenStates.js";

const MOST_RECALLED = 4;
const EVENTS_PER_CUE = 3;

/**
 * Brings back the events whose participants are named beside a trigger of their type. The memory of chains lets
 * recent names crowd those out, and an event that is not in the table cannot be an antecedent.
 */
export class EventMemory {
  private readonly latest = new Map<number, Recollection>();
  private readonly byCue = new Map<string, number[]>();

  constructor(private readonly source: TokenisedText) {}

  remember(items: readonly ReadItem[], states: TokenStates, namesIn: (event: number) => readonly string[]): void {
    for (const item of items) {
      const cues = item.kind === "trigger" ? cuesOf(item.type, namesIn(item.chain)) : [];
      if (cues.length === 0) continue;
      this.latest.set(item.chain, { item, states: states.copy(item.firstToken, item.lastToken + 1) });
      for (const cue of cues) {
        this.byCue.set(cue, [...new Set([item.chain, ...(this.byCue.get(cue) ?? [])])].slice(0, EVENTS_PER_CUE));
      }
    }
  }

  /** Adds to `recalled` the events that share the most words of names with one trigger's sentence. */
  recall(chunk: Chunk, recalled: readonly Recollection[]): Recollection[] {
    if (this.latest.size === 0) return [...recalled];
    const matches = new Map<number, number>();
    for (const items of groupBy(chunk.items, ({ firstToken }) => this.source.sentenceOf(firstToken)).values()) {
      const names = items.filter(({ kind }) => kind === "mention").map(({ text }) => text);
      for (const { type } of items.filter(({ kind }) => kind === "trigger")) {
        const cued = cuesOf(type, names).flatMap((cue) => this.byCue.get(cue) ?? []);
        for (const [event, { length }] of groupBy(cued, (event) => event)) {
          matches.set(event, Math.max(length, matches.get(event) ?? 0));
        }
      }
    }
    for (const { item } of recalled) if (item.kind === "trigger") matches.delete(item.chain);
    const best = [...matches].sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, MOST_RECALLED);
    return [...recalled, ...best.map(([event]) => this.latest.get(event)!)].sort((a, b) => inTextOrder(a.item, b.item));
  }
}

function cuesOf(type: string, names: readonly string[]): string[] {
  return [...new Set(names.flatMap(nameWords))].map((word) => `${type} ${word}`);
}
