import type { LinkScores } from "../../model/scores.js";
import { MENTION_FORMS } from "../documentGraph.js";
import type { ReadItem } from "../reading/chainMemory.js";
import { chooseChain } from "../reading/chooseChain.js";
import type { Item } from "../reading/item.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import { ChainNames, renames } from "./chainNames.js";
import type { ResolvedMention, Resolver, LinkerTable } from "./resolver.js";

/** Takes the linker's scores as they are. Memory is bounded, so a chain that it missed returns only by its name. */
export class NeuralResolver implements Resolver {
  readonly names = new ChainNames();

  constructor(private readonly source: TokenisedText) {}

  resolve({ recalled, items, scores }: LinkerTable): ResolvedMention[] {
    const rows: (ReadItem | undefined)[] = [...recalled];
    for (const item of items) rows.push(item.kind === "mention" ? this.resolveMention(item, rows, scores) : undefined);
    const own = rows.slice(recalled.length).filter((row) => row?.kind === "mention");
    return this.names.endChunk(own, this.names.joinsByName());
  }

  private resolveMention(item: Item, rows: readonly (ReadItem | undefined)[], scores: LinkScores): ResolvedMention {
    const { names } = this;
    const form = MENTION_FORMS[scores.form(rows.length)]!;
    const listed = form !== "PRONOUN" && this.source.listLineOf(item.start) >= 0;
    const isAliasIn = (chain: number): boolean =>
      rows.some(
        (row, k) =>
          row?.kind === "mention" && row.chain === chain && row.form === "NAME" && scores.sameThing(rows.length, k) > 0,
      );
    const choice = chooseChain(
      scores,
      rows.length,
      (earlier) => (rows[earlier]?.kind === "mention" ? rows[earlier].chain : null),
      (chain) =>
        listed
          ? names.admitsEntry(chain, item)
          : form !== "NAME" || names.admitsName(chain, item, renames(this.source.text, item), () => isAliasIn(chain)),
    );
    const chain = choice.chain ?? names.startChain();
    if (form === "NAME") names.add(chain, item);
    return { ...item, kind: "mention", form, chain, chainConfidence: choice.confidence };
  }
}
