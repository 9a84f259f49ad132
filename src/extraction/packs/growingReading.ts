import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import { inTextOrder } from "../../text/span.js";
import type { MentionForm } from "../documentGraph.js";
import type { Link, Reading, ReadMention, ReadTrigger } from "../reading/reading.js";
import type { PossibleFiller } from "./possibleFillers.js";

/** The built-in reading of a text, while packs add to it. */
export class GrowingReading {
  private readonly triggers: ReadTrigger[] = [];
  private readonly roles: Link<ReadTrigger>[] = [];
  private readonly adopted = new Map<PossibleFiller, ReadMention>();
  private readonly names: Map<number, ReadMention[]>;
  private nextChain: number;

  constructor(private readonly builtIn: Reading) {
    const names = builtIn.mentions.filter(({ form }) => form === "NAME");
    this.names = groupBy(names, ({ chain }) => chain);
    this.nextChain = builtIn.mentions.reduce((last, { chain }) => Math.max(last, chain), 0) + 1;
  }

  get reading(): Reading {
    const { mentions, triggers, roles, relations } = this.builtIn;
    return {
      mentions: [...mentions, ...this.adopted.values()].sort(inTextOrder),
      triggers: [...triggers, ...this.triggers],
      roles: [...roles, ...this.roles],
      relations,
    };
  }

  nameOf(chain: number): ReadMention | undefined {
    const names = this.names.get(chain);
    return names && bestOf(names, ({ text }) => [text.length]);
  }

  /** A faint span that fills a role is a mention after all, in a chain of its own. */
  mentionOf(filler: PossibleFiller, form: MentionForm, confidence: number): ReadMention {
    const known = filler.read ?? this.adopted.get(filler);
    if (known) return known;
    const { start, end, text, type } = filler;
    const chain = this.nextChain++;
    const mention: ReadMention = {
      kind: "mention",
      start,
      end,
      text,
      type,
      form,
      confidence,
      chain,
      chainConfidence: 1,
    };
    this.adopted.set(filler, mention);
    return mention;
  }

  add(head: ReadTrigger, links: readonly Omit<Link<ReadTrigger>, "head">[]): void {
    this.triggers.push(head);
    this.roles.push(...links.map((link) => ({ ...link, head })));
  }
}
