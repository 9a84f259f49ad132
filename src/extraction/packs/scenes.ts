import type { LinkScores } from "../../model/scores.js";
import { firstIndex } from "../../text/firstIndex.js";
import { groupBy } from "../../text/groupBy.js";
import { inTextOrder } from "../../text/span.js";
import type { Item } from "../reading/item.js";
import { LEAD_TOKENS, linkerInput } from "../reading/linkerInput.js";
import type { PackPass } from "./packPass.js";
import type { PossibleFiller } from "./possibleFillers.js";

/** A pack's trigger with what it may be linked to, and what the model's linker, which knows no types, makes of them. */
export interface Scene {
  readonly trigger: Item;
  readonly mentions: readonly PossibleFiller[];
  /** The latest triggers of its type, however far back. */
  readonly antecedents: readonly Item[];
  readonly scores: LinkScores;
  readonly rowOf: (item: Item) => number;
}

const SENTENCES_AROUND = 2;
const MOST_MENTIONS = 40;
const MOST_ANTECEDENTS = 6;
/** Of one sentence, in one table, so that a sentence of nothing but triggers stays within the linker's size. */
const MOST_TRIGGERS = 8;

/** The linker runs once for each sentence with triggers, on a table of its own, so built-in results never change. */
export async function* scenesOf(
  pass: PackPass,
  triggers: readonly Item[],
  fillers: readonly PossibleFiller[],
): AsyncGenerator<Scene> {
  const { model, source, states } = pass;
  const latest = new Map<string, Item[]>();
  for (const [sentence, all] of groupBy(triggers, ({ firstToken }) => source.sentenceOf(firstToken))) {
    const startOf = (k: number): number => source.sentenceStarts[Math.max(0, k)] ?? source.tokens.ids.length;
    const from = Math.max(startOf(sentence - SENTENCES_AROUND), startOf(sentence) - LEAD_TOKENS);
    const to = Math.min(startOf(sentence + SENTENCES_AROUND + 1), startOf(sentence + 1) + LEAD_TOKENS);
    for (let first = 0; first < all.length; first += MOST_TRIGGERS) {
      const own = all.slice(first, first + MOST_TRIGGERS);
      const antecedents = own.map((trigger) => {
        const before = latest.get(trigger.type) ?? [];
        latest.set(trigger.type, [...before, trigger].slice(-MOST_ANTECEDENTS));
        return before;
      });
      const mentions = nearest(pass, own, fillers, from, to);
      const items = [...new Set([...antecedents.flat(), ...own, ...mentions])].sort(inTextOrder);
      const far = items.filter(({ firstToken }) => firstToken < startOf(sentence) - LEAD_TOKENS);
      const input = linkerInput(
        { from: startOf(sentence), to, items: items.slice(far.length) },
        far.map((item) => ({ item, states: states.copy(item.firstToken, item.lastToken + 1) })),
        states,
      );
      const scores = await model.link("core", input);
      const rowOf = (item: Item): number => items.indexOf(item);
      for (const [k, trigger] of own.entries())
        yield { trigger, mentions, antecedents: antecedents[k]!, scores, rowOf };
    }
  }
}

function nearest(
  { source }: PackPass,
  triggers: readonly Item[],
  fillers: readonly PossibleFiller[],
  from: number,
  to: number,
): PossibleFiller[] {
  const [first, last] = [from, to].map((at) => firstIndex(fillers.length, (k) => fillers[k]!.firstToken >= at));
  const line = source.listLineOf(triggers[0]!.start);
  const inOtherLine = ({ start }: Item): boolean => line >= 0 && ![-1, line].includes(source.listLineOf(start));
  const distance = (mention: Item): number =>
    Math.min(...triggers.map(({ firstToken }) => Math.abs(firstToken - mention.firstToken)));
  return fillers
    .slice(first, last)
    .filter((mention) => mention.lastToken < to && !inOtherLine(mention))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_MENTIONS)
    .sort(inTextOrder);
}
