import type { LinkScores } from "../../model/scores.js";
import type { ReadItem } from "../reading/chainMemory.js";
import type { Item } from "../reading/item.js";
import type { ReadMention } from "../reading/reading.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import type { ChainNames } from "./chainNames.js";

export const RESOLVERS = ["combined", "features", "neural"] as const;
export type ResolverName = (typeof RESOLVERS)[number];

/** What the linker read in one call: its rows are the recalled items, then the chunk's own. */
export interface LinkerTable {
  readonly recalled: readonly ReadItem[];
  readonly items: readonly Item[];
  readonly scores: LinkScores;
}

export type Mention = Item & Pick<ReadMention, "kind" | "form">;
export type ResolvedMention = Item & ReadMention;

/** Puts the mentions of one text into chains, a chunk at a time. Two chains of earlier chunks are never joined. */
export interface Resolver {
  readonly names: ChainNames;
  /** The chunk's own mentions, in order. */
  resolve(table: LinkerTable): ResolvedMention[];
}

export type ResolverFactory = (source: TokenisedText) => Resolver;
