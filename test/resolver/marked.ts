import type { TokenisedText } from "../../src/extraction/reading/tokenisedText.js";
import { tokeniseText } from "../../src/extraction/reading/tokenisedText.js";
import { PairFinder } from "../../src/extraction/resolver/pairFinder.js";
import type { Mention } from "../../src/extraction/resolver/resolver.js";
import { DEFAULT_MODEL, readModelFolder } from "../../src/model/modelFolder.js";
import { splitSentences } from "../../src/text/sentences.js";

export const folder = await readModelFolder(DEFAULT_MODEL);
const TYPES = { p: "PERSON", o: "ORGANIZATION", g: "GPE", t: "TIME", m: "MONEY" };
const PRONOUN = /^(?:i|we|he|his|she|her|it|its|they)$/i;

/** Reads `[Ana Reis|P1] left [her|p1] shop`: the letter is a type, in upper case on a name or a value. */
export function unmark(marked: string) {
  let text = "";
  const mentions = [];
  for (const [, plain, words, id] of marked.matchAll(/([^[]*)(?:\[(.*?)\|(\w+)\]|$)/g)) {
    text += plain;
    if (!words) continue;
    const isRigid = id !== id.toLowerCase();
    const form = /^[TM]/.test(id) ? "value" : isRigid ? "name" : PRONOUN.test(words) ? "pronoun" : "nominal";
    const entity = id.toLowerCase();
    mentions.push({ start: text.length, end: text.length + words.length, type: TYPES[entity[0]], form, entity });
    text += words;
  }
  return { text, mentions };
}

function itemOf({ text, tokens }: TokenisedText, { start, end, type, form }): Mention {
  const [firstToken, lastToken] = [tokens.starts.indexOf(start), tokens.ends.indexOf(end)];
  const words = text.slice(start, end);
  return {
    kind: "mention",
    start,
    end,
    type,
    form: form.toUpperCase(),
    text: words,
    confidence: 1,
    firstToken,
    lastToken,
  };
}

/** The marked mentions with their candidates, without the linker. A `¶` starts a chunk. */
export async function example(marked: string) {
  const { text, mentions } = unmark(marked.replaceAll("¶", ""));
  const source = await tokeniseText(folder.tokenizer, text, splitSentences(text));
  const waiting = mentions.map((mention) => ({ mention: itemOf(source, mention), views: [] }));
  const pairs = new PairFinder(source, false);
  const chunks = marked.split("¶").map((part) => pairs.find(waiting.splice(0, unmark(part).mentions.length)));
  return { chunks, entities: mentions.map(({ entity }) => entity), weight: 1 };
}

export async function profiles(marked: string) {
  return (await example(marked)).chunks.flat().map(({ own }) => own.profile);
}
