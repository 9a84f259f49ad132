import type { CorpusDocument, CorpusTrigger } from "../../evaluation/corpusDocument.js";
import { cleanText } from "../../text/cleanText.js";
import { countCodePoints, unitOffsets } from "../../text/codePoints.js";
import type { IsWord } from "../../text/hyphenation.js";
import { splitSentences } from "../../text/sentences.js";

export type EventText = Pick<CorpusDocument, "text" | "triggers">;

/** In characters: more than the linker's chunk holds. */
export const GAP = 2500;

/**
 * A document with others set into its middle, so that the links between its halves are far ones. Short texts have too
 * few to learn from. Gives nothing for a single sentence, for a text that is long already, or without enough to insert.
 */
export function spreadOut(
  { text, triggers }: EventText,
  others: Iterable<EventText>,
  isWord: IsWord,
): EventText | undefined {
  if (text.length > 2 * GAP) return undefined;
  const clean = cleanText(text, isWord);
  const sentences = splitSentences(clean.text);
  if (sentences.length < 2) return undefined;
  const cut = clean.original(sentences[Math.floor(sentences.length / 2)]!).start;
  const middle = unitOffsets(text)(cut);
  const [head, tail] = [text.slice(0, middle), text.slice(middle)];

  let spread = `${head}\n\n`;
  const inserted: CorpusTrigger[] = [];
  for (const other of others) {
    if (spread.length - head.length >= GAP) break;
    if (other.text.length > 2 * GAP) continue;
    const offset = countCodePoints(spread);
    inserted.push(...other.triggers.map((trigger) => moved(trigger, offset, `${offset} ${trigger.event}`)));
    spread += `${other.text}\n\n`;
  }
  if (spread.length - head.length < GAP) return undefined;

  const gap = countCodePoints(spread) - cut;
  const own = triggers.map((trigger) => moved(trigger, trigger.start < cut ? 0 : gap, `own ${trigger.event}`));
  return { text: spread + tail, triggers: [...own, ...inserted] };
}

function moved(trigger: CorpusTrigger, by: number, event: string): CorpusTrigger {
  return { ...trigger, start: trigger.start + by, end: trigger.end + by, event, arguments: [] };
}
