import type { LinkerInput } from "../../model/model.js";
import type { States } from "../../model/scores.js";
import { stringMatches } from "../../model/stringMatches.js";
import type { Chunk } from "./chunks.js";
import type { Item } from "./item.js";
import type { TokenStates } from "./tokenStates.js";

/** The tokens before a chunk that come with it, so that the latest mentions stand at their true distance. */
export const LEAD_TOKENS = 96;

export function leadStart(chunk: Chunk): number {
  return Math.max(0, chunk.from - LEAD_TOKENS);
}

/** Lays out the recalled items, then the tokens that lead up to the chunk, then the chunk. */
export function linkerInput(
  chunk: Chunk,
  recalled: readonly { readonly item: Item; readonly states: States }[],
  tokenStates: TokenStates,
): LinkerInput {
  const from = leadStart(chunk);
  const far = recalled.filter(({ item }) => item.firstToken < from);
  const offsets = [0];
  for (const { item } of far) offsets.push(offsets.at(-1)! + item.lastToken - item.firstToken + 1);
  const { data, hidden } = tokenStates.copy(from, chunk.to, offsets.at(-1));
  far.forEach(({ states }, k) => data.set(states.data, offsets[k]! * hidden));

  const items = [...recalled.map(({ item }) => item), ...chunk.items];
  const spans = items.map(({ firstToken, lastToken }, row) => {
    const first = row < far.length ? offsets[row]! : offsets.at(-1)! + firstToken - from;
    return [first, first + lastToken - firstToken] as const;
  });
  return { states: { data, hidden }, spans, kinds: items.map(({ kind }) => kind), matches: stringMatches(items) };
}
