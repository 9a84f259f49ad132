import { INCLUDES, SYMMETRIC_RELATIONS } from "../../ontology/binaryRelations.js";
import type { EntityType } from "../../ontology/entityTypes.js";
import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import { normaliseDate } from "../../text/normaliseDate.js";
import { normaliseMoney } from "../../text/normaliseMoney.js";
import type { BinaryRelation, EntityChain, Mention } from "../documentGraph.js";
import type { Link, Reading, ReadMention } from "../reading/reading.js";
import { bestName } from "./bestName.js";
import { mean, rounded } from "./confidence.js";
import type { PlacedText } from "./placedText.js";

const MOST_GROUPS = 50;

/** A document's mentions, chains and binary relations, with the look-ups that events and relations need. */
export class Entities {
  readonly mentions: readonly Mention[];
  readonly chains: readonly EntityChain[];
  readonly binaryRelations: readonly BinaryRelation[];
  private readonly byRead = new Map<ReadMention, Mention>();
  private readonly byKey = new Map<string, { mention: Mention; read: ReadMention }>();
  private readonly chainsByKey: Map<string, EntityChain>;
  private readonly bySentence: Map<string, Mention[]>;
  private readonly memberships: Map<string, BinaryRelation[]>;
  private readonly groups: Map<string, BinaryRelation[]>;

  constructor(text: PlacedText, reading: Reading, documentDate: string | null) {
    const planned = new Set(reading.roles.filter(({ head }) => head.flags.future > 0.5).map(({ tail }) => tail));
    const chainKeys = new Map<number, string>();
    this.mentions = reading.mentions.map((read) => {
      const placed = text.place(read);
      const at = `${placed.start}-${placed.end}`;
      if (!chainKeys.has(read.chain)) chainKeys.set(read.chain, `c${at}`);
      const mention: Mention = {
        key: `m${at}`,
        ...placed,
        type: read.type as EntityType,
        form: read.form,
        confidence: rounded(read.confidence),
        chain: chainKeys.get(read.chain)!,
        date: read.type === "TIME" ? normaliseDate(read.text, { documentDate, future: planned.has(read) }) : null,
        money: read.type === "MONEY" ? normaliseMoney(read.text) : null,
      };
      this.byRead.set(read, mention);
      this.byKey.set(mention.key, { mention, read });
      return mention;
    });
    this.bySentence = groupBy(this.mentions, ({ chain, sentence }) => `${chain} ${sentence}`);
    this.binaryRelations = this.binary(reading.relations);
    this.memberships = groupBy(
      this.binaryRelations.filter(({ type }) => type === INCLUDES),
      ({ head }) => head,
    );
    this.chains = [...groupBy(this.mentions, ({ chain }) => chain)].map(([key, members]) => this.chainOf(key, members));
    this.chainsByKey = new Map(this.chains.map((chain) => [chain.key, chain]));
    this.groups = groupBy(
      this.chains.flatMap(({ key }) => this.membershipsOf(key)),
      ({ tail }) => tail,
    );
  }

  placed(read: ReadMention): Mention {
    return this.byRead.get(read)!;
  }

  mention(key: string): Mention {
    return this.byKey.get(key)!.mention;
  }

  chain(key: string): EntityChain {
    return this.chainsByKey.get(key)!;
  }

  /** A mention's words as the model read them. */
  readonly wordsOf = (mention: Mention): string => this.byKey.get(mention.key)!.read.text;

  /** That a mention belongs in its chain. */
  private chainConfidence(mention: Mention): number {
    return this.byKey.get(mention.key)!.read.chainConfidence;
  }

  mentionsIn(chain: string, sentence: number): readonly Mention[] {
    return this.bySentence.get(`${chain} ${sentence}`) ?? [];
  }

  /** The links from a plural to its members. A group with a name of its own stands for itself. */
  membershipsOf(chain: string): readonly BinaryRelation[] {
    return this.chain(chain).named ? [] : (this.memberships.get(chain) ?? []);
  }

  /** The plurals of which a chain is a member, the latest few. */
  groupsOf(chain: string): string[] {
    return (this.groups.get(chain) ?? []).slice(-MOST_GROUPS).map(({ head }) => head);
  }

  /** Each chunk of a long text may find a relation again; the surest finding stands. */
  private binary(links: readonly Link<ReadMention>[]): BinaryRelation[] {
    const relations = links.map(({ label, head, tail, confidence }) => {
      const [from, to] = [this.placed(head), this.placed(tail)];
      return {
        type: label,
        head: from.chain,
        tail: to.chain,
        headMention: from.key,
        tailMention: to.key,
        confidence: rounded(confidence),
      };
    });
    const findings = groupBy(relations, ({ type, head, tail }) =>
      [type, ...(SYMMETRIC_RELATIONS.has(type) ? [head, tail].sort() : [head, tail])].join(),
    );
    return [...findings.values()]
      .map((same) => bestOf(same, ({ confidence }) => [confidence]))
      .filter(({ head, tail }) => head !== tail);
  }

  private chainOf(key: string, mentions: readonly Mention[]): EntityChain {
    const naming = bestName(mentions, this.wordsOf);
    const named = naming.form === "NAME";
    const votes = groupBy(named ? mentions.filter(({ form }) => form === "NAME") : [naming], ({ type }) => type);
    return {
      key,
      name: this.wordsOf(naming),
      type: bestOf([...votes], ([type, voters]) => [voters.length, type === naming.type])[0],
      named,
      confidence: rounded(mean(mentions.map((mention) => mention.confidence * this.chainConfidence(mention)))),
      mentions: mentions.map((mention) => mention.key),
      namingMention: naming.key,
      members: named ? [] : (this.memberships.get(key) ?? []).map(({ tail }) => tail),
      date: naming.date,
      money: naming.money,
    };
  }
}
