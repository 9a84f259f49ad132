import type { LinkScores } from "../../model/scores.js";
import { bestOf } from "../../text/bestOf.js";
import { namesAgree, nameWords } from "../../text/names.js";
import type { Decoders } from "../decoders.js";
import { MENTION_FORMS } from "../documentGraph.js";
import type { ReadItem } from "./chainMemory.js";
import { chooseChain } from "./chooseChain.js";
import type { Item } from "./item.js";
import type { ReadMention } from "./reading.js";
import type { TokenisedText } from "./tokenisedText.js";

type Mention = Item & ReadMention;
type Rows = readonly (ReadItem | undefined)[];

const NAMES_KEPT = 8;

/** Puts the mentions of one chunk after another into chains. Two chains of earlier chunks are never joined. */
export class EntityResolver {
  /** The distinct names in each chain. */
  private readonly names: Item[][] = [];
  private readonly chainByName = new Map<string, number>();
  /** Null where two people share the surname. */
  private readonly chainBySurname = new Map<string, number | null>();
  /** Chains from this one on began in the current chunk. */
  private firstNew = 0;

  constructor(
    private readonly source: TokenisedText,
    private readonly decoders: Decoders,
  ) {}

  nameOf(chain: number): Item | undefined {
    const names = this.names[chain]!;
    return names.length > 0 ? bestOf(names, ({ text }) => [text.length]) : undefined;
  }

  /** Returns the table's rows with the chunk's own mentions read, and gaps for its triggers. */
  resolve(recalled: readonly ReadItem[], items: readonly Item[], scores: LinkScores): (ReadItem | undefined)[] {
    this.firstNew = this.names.length;
    const rows: (ReadItem | undefined)[] = [...recalled];
    for (const item of items) rows.push(item.kind === "mention" ? this.resolveMention(item, rows, scores) : undefined);

    const joins = this.joinByName();
    return rows.map((row, k) => {
      if (row?.kind !== "mention" || k < recalled.length) return row;
      const chain = joins.get(row.chain) ?? row.chain;
      if (row.form === "NAME") this.index(row, chain);
      return { ...row, chain };
    });
  }

  private resolveMention(item: Item, rows: Rows, scores: LinkScores): Mention {
    const form = MENTION_FORMS[scores.form(rows.length)]!;
    const listed = form !== "PRONOUN" && this.source.listLineOf(item.start) >= 0;
    const choice = chooseChain(
      scores,
      rows.length,
      (earlier) => (rows[earlier]?.kind === "mention" ? rows[earlier].chain : null),
      (chain) =>
        listed ? this.admitsEntry(chain, item) : form !== "NAME" || this.admitsName(chain, item, rows, scores),
    );
    const chain = choice.chain ?? this.names.push([]) - 1;
    if (form === "NAME") this.addName(chain, item);
    return { ...item, kind: "mention", form, chain, chainConfidence: choice.confidence };
  }

  /** A list gives no context to go by, so an entry joins only a chain whose name it repeats. */
  private admitsEntry(chain: number, item: Item): boolean {
    return this.names[chain]!.some(({ text }) => nameWords(item.text).every((word) => nameWords(text).includes(word)));
  }

  private admitsName(chain: number, item: Item, rows: Rows, scores: LinkScores): boolean {
    const names = this.names[chain]!;
    if (names.length === 0) return true;

    if (names.some((name) => areTwoPeople(name, item))) return false;
    if (chain >= this.firstNew || names.some(({ text }) => namesAgree(text, item.text, item.type))) return true;
    // A pronoun at the seam may have joined the wrong earlier chain, and an unlike name must not follow it there.
    const isItsName = (row: ReadItem | undefined): boolean =>
      row?.kind === "mention" && row.chain === chain && row.form === "NAME";
    return item.type !== "PERSON" && rows.some((row, k) => isItsName(row) && scores.sameThing(rows.length, k) > 0);
  }

  private index(name: Item, chain: number): void {
    this.chainByName.set(nameKey(name), chain);
    const words = nameWords(name.text);
    if (name.type !== "PERSON" || words.length < 2) return;
    const surname = nameKey({ ...name, text: words.at(-1)! });
    const bearer = this.chainBySurname.get(surname);
    this.chainBySurname.set(surname, bearer === undefined || bearer === chain ? chain : null);
  }

  /** Memory is bounded, so a chain that it missed returns by its exact name, or by a surname that nobody else has. */
  private joinByName(): Map<number, number> {
    const joins = new Map<number, number>();
    for (let chain = this.firstNew; chain < this.names.length; chain++) {
      const name = this.nameOf(chain);
      const earlier = name && (this.chainBySurname.get(nameKey(name)) ?? this.chainByName.get(nameKey(name)));
      if (earlier === undefined) continue;
      joins.set(chain, earlier);
      for (const other of this.names[chain]!) this.addName(earlier, other);
    }
    return joins;
  }

  private addName(chain: number, name: Item): void {
    const names = this.names[chain]!;
    if (names.length < NAMES_KEPT && !names.some(({ text }) => text === name.text)) names.push(name);
  }
}

function nameKey({ type, text }: Item): string {
  return `${type} ${nameWords(text).join(" ")}`;
}

function areTwoPeople(a: Item, b: Item): boolean {
  const isFullName = ({ type, text }: Item): boolean => type === "PERSON" && nameWords(text).length > 1;
  return isFullName(a) && isFullName(b) && !namesAgree(a.text, b.text, "PERSON");
}
