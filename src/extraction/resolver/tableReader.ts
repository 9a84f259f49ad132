import { MENTION_FORMS } from "../documentGraph.js";
import type { Item } from "../reading/item.js";
import type { Mention, LinkerTable } from "./resolver.js";

/** The linker's logits for a mention and an earlier one, which is named by its place among the text's mentions. */
export interface LinkerView {
  readonly earlier: number;
  readonly antecedent: number;
  readonly sameThing: number;
}

export interface ScoredMention {
  readonly mention: Mention;
  /** One for each earlier mention in its table. */
  readonly views: readonly LinkerView[];
}

/** Takes from a text's tables what bears on entity chains. */
export class TableReader {
  private readonly places = new Map<string, number>();
  private count = 0;

  read({ recalled, items, scores }: LinkerTable): ScoredMention[] {
    const keyOf = ({ start, end }: Item): string => `${start}-${end}`;
    const before = recalled.flatMap((item, row) =>
      item.kind === "mention" ? [{ row, earlier: this.places.get(keyOf(item))! }] : [],
    );
    return items.flatMap((item, k) => {
      if (item.kind !== "mention") return [];
      const own = recalled.length + k;
      const views = before.map(({ row, earlier }) => ({
        earlier,
        antecedent: scores.antecedent(own, row),
        sameThing: scores.sameThing(own, row),
      }));
      before.push({ row: own, earlier: this.count });
      this.places.set(keyOf(item), this.count++);
      return [{ mention: { form: MENTION_FORMS[scores.form(own)]!, ...item, kind: "mention" }, views }];
    });
  }
}
