import type { Wording } from "../../ontology/cue.js";
import { codePointSlicer } from "../../text/codePoints.js";
import { firstIndex } from "../../text/firstIndex.js";
import type { MappedText } from "../../text/mappedText.js";
import type { Span } from "../../text/span.js";
import type { Sentence } from "../documentGraph.js";

export interface Placed extends Span {
  readonly text: string;
  readonly sentence: number;
}

const NEAR = 160;

/** Takes spans of the cleaned copy back to the original text and its sentences. */
export class PlacedText {
  readonly sentences: readonly Sentence[];
  /** Cuts a span of code points out of the original. */
  readonly slice: (span: Span) => string;
  private readonly cleanSentences: readonly Span[];

  /** Sentences that one of the `unbroken` spans runs across become one: the full stop was an abbreviation's. */
  constructor(
    original: string,
    private readonly clean: MappedText,
    sentences: readonly Span[],
    unbroken: readonly Span[],
  ) {
    const sentenceAt = (offset: number): number => firstIndex(sentences.length, (k) => sentences[k]!.end > offset);
    const continued = new Set<number>();
    for (const { start, end } of unbroken) {
      for (let k = sentenceAt(start); k < sentenceAt(end - 1); k++) continued.add(k + 1);
    }
    const joined: Span[] = [];
    sentences.forEach(({ start, end }, k) =>
      joined.push({ start: continued.has(k) ? joined.pop()!.start : start, end }),
    );
    this.cleanSentences = joined;
    this.slice = codePointSlicer(original);
    this.sentences = joined.map((span, index) => {
      const { start, end, text } = this.place(span);
      return { index, start, end, text };
    });
  }

  place(span: Span): Placed {
    const { start, end } = this.clean.original(span);
    return { start, end, text: this.slice({ start, end }), sentence: this.sentenceOf(span) };
  }

  /** The cleaned words of a span, and the nearest of its sentence on either side. */
  around(span: Span): Wording {
    const { start, end } = this.cleanSentences[this.sentenceOf(span)]!;
    const { text } = this.clean;
    return {
      before: text.slice(Math.max(start, span.start - NEAR), span.start),
      own: text.slice(span.start, span.end),
      after: text.slice(span.end, Math.min(end, span.end + NEAR)),
    };
  }

  saysRespectively(sentence: number): boolean {
    const { start, end } = this.cleanSentences[sentence]!;
    return this.clean.text.slice(start, end).includes("respectively");
  }

  sentenceOf({ start }: Span): number {
    const sentences = this.cleanSentences;
    return firstIndex(sentences.length - 1, (k) => sentences[k]!.end > start);
  }
}
