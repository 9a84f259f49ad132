import type { InputTable } from "../../model/inputTable.js";
import type { Graphs } from "../../model/model.js";
import type { EncodedWindow } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import type { Item } from "../reading/item.js";
import { LEAD_TOKENS } from "../reading/linkerInput.js";
import { faintMentions } from "../reading/spotItems.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import { TokenStates } from "../reading/tokenStates.js";
import { type EncodedSentence, EncodedSentences } from "./encodedSentences.js";
import type { TaggedTrigger } from "./taggedTriggers.js";

/** The triggers of one pack in each of some sentences. */
export type TriggerFinder = (sentences: readonly EncodedSentence[]) => Promise<readonly TaggedTrigger[][]>;

/** Follows the encoder through a text. It finds the packs' triggers, and keeps the states around them. */
export class PackPass {
  readonly states = new TokenStates();
  /** For each finder, in text order. */
  readonly triggers: Item[][];
  /** Spans that the spotter doubted. It takes a noun phrase for a mention only in the role of an event that it knows. */
  readonly faint: Item[] = [];
  private readonly sentences: EncodedSentences;
  private readonly near = new Set<Window>();
  private recent: Window[] = [];
  private neededUpTo = 0;

  constructor(
    readonly model: Graphs,
    readonly source: TokenisedText,
    readonly table: InputTable,
    private readonly finders: readonly TriggerFinder[],
  ) {
    this.sentences = new EncodedSentences(source, table);
    this.triggers = finders.map(() => []);
  }

  async take(window: Window, states: EncodedWindow): Promise<void> {
    this.states.add(window, states);
    this.recent.push(window);
    this.faint.push(...faintMentions(this.source, window, states.core, this.model.labels.core));
    if (window.keepFrom < this.neededUpTo) this.near.add(window);

    const sentences = this.sentences.take(window, states);
    if (sentences.length === 0) return;
    for (const [k, find] of this.finders.entries()) {
      (await find(sentences)).forEach((found, n) => this.note(this.triggers[k]!, sentences[n]!, found));
    }
    const reach = sentences.at(-1)!.words.at(-1)!.lastToken - LEAD_TOKENS;
    this.recent = this.recent.filter(({ keepTo }) => keepTo > reach);
    this.states.keep((one) => this.near.has(one) || this.recent.includes(one));
  }

  private note(triggers: Item[], { words }: EncodedSentence, found: readonly TaggedTrigger[]): void {
    if (found.length === 0) return;
    const [from, to] = [words[0]!.firstToken - LEAD_TOKENS, words.at(-1)!.lastToken + 1 + LEAD_TOKENS];
    this.neededUpTo = Math.max(this.neededUpTo, to);
    for (const window of this.recent) if (window.keepTo > from && window.keepFrom < to) this.near.add(window);
    for (const { firstWord, lastWord, type, confidence } of found) {
      const [{ start, firstToken }, { end, lastToken }] = [words[firstWord]!, words[lastWord]!];
      const text = this.source.text.slice(start, end);
      triggers.push({ kind: "trigger", start, end, text, type, confidence, firstToken, lastToken });
    }
  }
}
