import { firstIndex } from "../../text/firstIndex.js";
import type { Span } from "../../text/span.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import type { Mention } from "./resolver.js";

export interface Quotation extends Span {
  readonly speaker: Mention | undefined;
}

/** One that is left open ends with its paragraph. */
const QUOTED = /“[^“”\n]+”?|"[^"\n]+"?/g;
/** How many characters from the quotation marks its speaker may stand. */
const SPEAKER_REACH = 120;

/** Finds the quotation that holds a mention. Its speaker is the nearest unquoted person in the same paragraph. */
export class Quotations {
  private readonly spans: Span[];
  private readonly known = new Map<Span, Quotation>();

  constructor(private readonly source: TokenisedText) {
    this.spans = Array.from(source.text.matchAll(QUOTED), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
    }));
  }

  holding(mention: Mention, chunk: readonly Mention[]): Quotation | undefined {
    const span = this.spanAt(mention.start);
    if (span && !this.known.has(span)) this.known.set(span, { ...span, speaker: this.speakerOf(span, chunk) });
    return span && this.known.get(span);
  }

  private speakerOf(quoted: Span, chunk: readonly Mention[]): Mention | undefined {
    let [speaker, nearest]: [Mention | undefined, number] = [undefined, SPEAKER_REACH];
    for (const mention of chunk) {
      const [from, to] = mention.start < quoted.start ? [mention.end, quoted.start] : [quoted.end, mention.start];
      if (mention.type !== "PERSON" || to - from >= nearest || this.spanAt(mention.start)) continue;
      if (!this.source.text.slice(from, to).includes("\n")) [speaker, nearest] = [mention, to - from];
    }
    return speaker;
  }

  private spanAt(offset: number): Span | undefined {
    const span = this.spans[firstIndex(this.spans.length, (k) => this.spans[k]!.end > offset)];
    return span && span.start <= offset ? span : undefined;
  }
}
