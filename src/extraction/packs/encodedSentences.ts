import type { InputTable } from "../../model/inputTable.js";
import type { States } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import type { Span } from "../../text/span.js";
import { splitsWord } from "../reading/spotItems.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import { TokenStates } from "../reading/tokenStates.js";
import { meanStates, type TokenRun, wordInputs } from "./wordInputs.js";

/** The tokens of one word or mark. */
export type Word = Span & TokenRun;

export interface EncodedSentence {
  readonly words: readonly Word[];
  /** A row a word. */
  readonly inputs: States;
}

/** Cuts the encoder's windows into whole sentences. */
export class EncodedSentences {
  private readonly states = new TokenStates();
  private next = 0;

  constructor(
    private readonly source: TokenisedText,
    private readonly table: InputTable,
  ) {}

  /** The sentences that end in this window. */
  take(window: Window, states: States): EncodedSentence[] {
    const { sentenceStarts, tokens } = this.source;
    this.states.add(window, states);
    const sentences: EncodedSentence[] = [];
    for (; this.next < sentenceStarts.length; this.next++) {
      const [from, to] = [sentenceStarts[this.next]!, sentenceStarts[this.next + 1] ?? tokens.ids.length];
      if (to > window.keepTo) break;
      if (to === from) continue;
      const words = wordsBetween(this.source, from, to);
      const means = meanStates(this.states.copy(from, to), from, words);
      sentences.push({ words, inputs: wordInputs(this.table, tokens.ids, words, means) });
    }
    this.states.forgetBefore(sentenceStarts[this.next] ?? Infinity);
    return sentences;
  }
}

function wordsBetween({ text, tokens: { starts, ends } }: TokenisedText, from: number, to: number): Word[] {
  const words: Word[] = [];
  for (let token = from; token < to; token++) {
    // An emoji's tokens share one span.
    const goesOn = token > from && (starts[token]! < ends[token - 1]! || splitsWord(text, starts[token]!));
    const { start, firstToken } = goesOn ? words.pop()! : { start: starts[token]!, firstToken: token };
    words.push({ start, end: ends[token]!, firstToken, lastToken: token });
  }
  return words;
}
