import { isDeepStrictEqual } from "node:util";
import type { DocumentGraph } from "../../extraction/documentGraph.js";
import type { Entry } from "../../knowledge/archive.js";
import { ADDED } from "../../knowledge/corrections/chainFinder.js";
import { toParts } from "../../store/toParts.js";
import { codePointSlicer, countCodePoints } from "../../text/codePoints.js";
import { groupBy } from "../../text/groupBy.js";
import { contains, type Span } from "../../text/span.js";

/** Throws where a graph does not fit its text or itself. */
export function checkGraph({ document, text }: Entry, graph: DocumentGraph): void {
  const slice = codePointSlicer(text);
  const checkSpan = (what: string, span: Span & { readonly text: string }): void => {
    // `slice` stops at the end of the text, so the length shows an offset beyond it.
    if (span.end - span.start === countCodePoints(span.text) && slice(span) === span.text) return;
    throw new Error(`The ${what} is not what the text has from ${span.start} to ${span.end}.`);
  };
  graph.sentences.forEach((sentence, index) => {
    if (sentence.index !== index) throw new Error(`The sentence at position ${index} has the index ${sentence.index}.`);
    checkSpan(`sentence ${index}`, sentence);
  });
  // This finds the keys that are shared or lead nowhere.
  toParts(document, graph);
  for (const mention of [...graph.mentions, ...graph.eventMentions]) {
    checkSpan(`mention ${mention.key}`, mention);
    if (!contains(graph.sentences[mention.sentence]!, { start: mention.start, end: mention.start }))
      throw new Error(`The mention ${mention.key} does not start in its sentence.`);
  }

  checkLists(
    "chain",
    graph.entityChains,
    groupBy(graph.mentions, ({ chain }) => chain),
  );
  checkLists(
    "event",
    graph.events,
    groupBy(graph.eventMentions, ({ event }) => event),
  );
  const misnamed = graph.entityChains.find(({ mentions, namingMention }) => !mentions.includes(namingMention));
  if (misnamed) throw new Error(`The chain ${misnamed.key} is named by a mention that is not its own.`);
  const added = [...graph.mentions, ...graph.entityChains, ...graph.relations].find(({ key }) => key.startsWith(ADDED));
  if (added) throw new Error(`The key ${added.key} is of the kind that only corrections make.`);
}

function checkLists(
  what: string,
  owners: readonly { readonly key: string; readonly mentions: readonly string[] }[],
  owned: ReadonlyMap<string, readonly { readonly key: string }[]>,
): void {
  for (const { key, mentions } of owners) {
    const referring = owned.get(key)?.map((mention) => mention.key);
    if (!isDeepStrictEqual(mentions, referring))
      throw new Error(`The ${what} ${key} does not list the mentions that refer to it.`);
  }
}
