import type { LinkScores } from "../../model/scores.js";
import type { Decoders } from "../decoders.js";
import { NeuralResolver } from "../resolver/neuralResolver.js";
import type { Resolver } from "../resolver/resolver.js";
import type { ReadItem } from "./chainMemory.js";
import type { Item } from "./item.js";
import type { TokenisedText } from "./tokenisedText.js";

/** Fills the mention rows of one table after another, by whichever resolver was chosen. */
export class EntityResolver {
  private readonly resolver: Resolver;

  constructor(source: TokenisedText, decoders: Decoders) {
    this.resolver = decoders.resolver?.(source) ?? new NeuralResolver(source);
  }

  nameOf(chain: number): Item | undefined {
    return this.resolver.names.longest(chain);
  }

  /** Returns the table's rows with the chunk's own mentions read, and gaps for its triggers. */
  resolve(recalled: readonly ReadItem[], items: readonly Item[], scores: LinkScores): (ReadItem | undefined)[] {
    const mentions = this.resolver.resolve({ recalled, items, scores });
    let next = 0;
    return [...recalled, ...items.map(({ kind }) => (kind === "mention" ? mentions[next++] : undefined))];
  }
}
