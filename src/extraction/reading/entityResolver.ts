import type { LinkScores } from "../../model/scores.js";
import { namesAgree, nameWords } from "../../text/names.js";
import { MENTION_FORMS } from "../documentGraph.js";
import type { ReadItem } from "./chainMemory.js";
import { chooseChain } from "./chooseChain.js";
import type { Item } from "./item.js";
import type { ReadMention } from "./reading.js";
import type { TokenisedText } from "./tokenisedText.js";

type Mention = Item & ReadMention;
const NAMES_KEPT = 8;
export const TRY = { local: "person", exact: true };

/** Puts the mentions of one chunk after another into chains. Two chains of earlier chunks are never joined. */
export class EntityResolver {
  /** The distinct names in each chain. */
  private readonly names: Mention[][] = [];
  private readonly chainByName = new Map<string, number>();

  constructor(private readonly source: TokenisedText) {}

  nameOf(chain: number): Mention | undefined {
    return this.names[chain]!.reduce<Mention | undefined>(
      (a, b) => (a && a.text.length >= b.text.length ? a : b),
      undefined,
    );
  }

  /** Returns the table's rows with the chunk's own mentions read, and gaps for its triggers. */
  resolve(recalled: readonly ReadItem[], items: readonly Item[], scores: LinkScores): (ReadItem | undefined)[] {
    const firstNew = this.names.length;
    const rows: (ReadItem | undefined)[] = [...recalled];
    for (const item of items) {
      rows.push(
        item.kind === "mention" ? this.resolveMention(item, rows, recalled.length, scores, firstNew) : undefined,
      );
    }
    const joins = this.joinByName(firstNew);
    return rows.map((row) =>
      row?.kind === "mention" && joins.has(row.chain) ? { ...row, chain: joins.get(row.chain)! } : row,
    );
  }

  private resolveMention(
    item: Item,
    rows: readonly (ReadItem | undefined)[],
    firstOwn: number,
    scores: LinkScores,
    firstNew: number,
  ): Mention {
    const form = MENTION_FORMS[scores.form(rows.length)]!;
    const listed = this.source.listLineOf(item.start) >= 0;
    const admits = (chain: number): boolean => {
      const names = this.names[chain]!;
      if (form !== "NAME" || names.length === 0) return true;
      if (listed)
        return names.some((name) => nameWords(item.text).every((word) => nameWords(name.text).includes(word)));
      // A pronoun at the seam may have joined the wrong earlier chain; a name must not follow it there.
      if (chain < firstNew && !names.some((name) => namesAgree(name.text, item.text, item.type))) {
        const named = rows.some(
          (row, k) =>
            row?.kind === "mention" &&
            row.chain === chain &&
            row.form === "NAME" &&
            scores.sameThing(rows.length, k) > 0,
        );
        if (item.type === "PERSON" || !named) return false;
      }
      return TRY.local !== "person" || !names.some((name) => areNamesakes(name, item));
    };
    void firstOwn;
    const choice = chooseChain(
      scores,
      rows.length,
      (earlier) => (rows[earlier]?.kind === "mention" ? rows[earlier].chain : null),
      admits,
    );
    const chain = choice.chain ?? this.names.push([]) - 1;
    const mention: Mention = { ...item, kind: "mention", form, chain, chainConfidence: choice.confidence };
    if (form === "NAME") this.addName(chain, mention);
    return mention;
  }

  /** Memory is bounded, so a chain that it missed returns by its exact name. */
  private joinByName(firstNew: number): Map<number, number> {
    const joins = new Map<number, number>();
    for (let chain = firstNew; chain < this.names.length && TRY.exact; chain++) {
      const name = this.nameOf(chain);
      const earlier = name && this.chainByName.get(nameKey(name));
      if (earlier === undefined) continue;
      joins.set(chain, earlier);
      for (const other of this.names[chain]!) this.addName(earlier, other);
    }
    for (const mention of this.unindexed.splice(0))
      this.chainByName.set(nameKey(mention), joins.get(mention.chain) ?? mention.chain);
    return joins;
  }

  private readonly unindexed: Mention[] = [];

  private addName(chain: number, mention: Mention): void {
    const names = this.names[chain]!;
    this.unindexed.push(mention);
    if (names.length < NAMES_KEPT && !names.some(({ text }) => text === mention.text)) names.push(mention);
  }
}

function nameKey({ type, text }: Item): string {
  return `${type} ${nameWords(text).join(" ")}`;
}

/** Two people with full names that do not agree. */
function areNamesakes(a: Item, b: Item): boolean {
  const fullName = ({ type, text }: Item): boolean => type === "PERSON" && nameWords(text).length > 1;
  return fullName(a) && fullName(b) && !namesAgree(a.text, b.text, "PERSON");
}
