import type { DocumentGraph, EntityChain, Mention } from "../../extraction/documentGraph.js";
import type { EntityType } from "../../ontology/entityTypes.js";
import { bestOf } from "../../text/bestOf.js";
import { addTo, groupBy } from "../../text/groupBy.js";
import { normaliseDate } from "../../text/normaliseDate.js";
import { normaliseMoney } from "../../text/normaliseMoney.js";
import { oneLine } from "../../text/oneLine.js";
import { foldName } from "../linking/entities/foldName.js";
import type { ChainName } from "./edit.js";

/** The keys of the mentions and chains that corrections made begin so. */
export const ADDED = "added-";

const VALUE_TYPES: readonly EntityType[] = ["TIME", "MONEY"];
const DESCRIPTION_TYPES: readonly EntityType[] = ["JOB", "CRIME", "PENALTY"];

/** The model's types are too unsure to refuse more than a date or a sum in the place of something else. */
export function typeFits(type: EntityType, wanted: readonly EntityType[]): boolean {
  return wanted.includes(type) || (!VALUE_TYPES.includes(type) && wanted.some((other) => !VALUE_TYPES.includes(other)));
}

const spelling = (name: string): string => foldName(name).join(" ") || name;

/** Finds the chains of one document by name, and makes one where the model has missed the words. */
export class ChainFinder {
  readonly addedMentions: Mention[] = [];
  readonly addedChains: EntityChain[] = [];
  private readonly chains: Map<string, EntityChain>;
  private readonly mentions: Map<string, Mention[]>;
  private readonly bySpelling = new Map<string, EntityChain[]>();

  constructor(
    private readonly graph: DocumentGraph,
    private readonly documentDate: string | null,
  ) {
    this.chains = new Map(graph.entityChains.map((chain) => [chain.key, chain]));
    this.mentions = groupBy(graph.mentions, ({ chain }) => chain);
    for (const chain of graph.entityChains) this.index(chain);
  }

  chain(key: string): EntityChain | undefined {
    return this.chains.get(key);
  }

  mentionsOf(key: string): readonly Mention[] {
    return this.mentions.get(key) ?? [];
  }

  nameOf(chain: EntityChain): ChainName {
    const naming = this.mentionsOf(chain.key).find(({ key }) => key === chain.namingMention)!;
    return { name: oneLine(chain.name), type: chain.type, start: naming.start };
  }

  /** The chain that has this name or such a mention; of several, the nearest to `start`. */
  find(name: string, types: readonly EntityType[], start: number): EntityChain | undefined {
    const fitting = (this.bySpelling.get(spelling(name)) ?? []).filter(({ type }) => typeFits(type, types));
    if (fitting.length === 0) return undefined;
    return bestOf(fitting, (chain) => [
      spelling(chain.name) === spelling(name),
      types.includes(chain.type),
      -Math.abs(this.nameOf(chain).start - start),
    ]);
  }

  /** Whether a chain may be the one that had this name: "Okafor" is "Tomas Okafor". */
  bears(key: string, name: string): boolean {
    const chain = this.chains.get(key)!;
    if (this.bySpelling.get(spelling(name))?.includes(chain)) return true;
    const [short, long] = [foldName(name), foldName(chain.name)].sort((a, b) => a.length - b.length) as [
      string[],
      string[],
    ];
    return chain.named && short.length > 0 && short.every((word) => long.includes(word));
  }

  /** Undefined where the document does not have the words. */
  findOrAdd({ name, type, start }: ChainName): EntityChain | undefined {
    const known = this.find(name, [type], start);
    const span = known ? undefined : this.locate(name, start);
    if (!span) return known;
    const key = `${ADDED}${span.start}-${span.end}-${type}`;
    const isValue = VALUE_TYPES.includes(type) || DESCRIPTION_TYPES.includes(type);
    const named = !isValue && /\p{Lu}/u.test(span.text);
    const date = type === "TIME" ? normaliseDate(span.text, { documentDate: this.documentDate, future: false }) : null;
    const common = { key, type, confidence: 1, date, money: type === "MONEY" ? normaliseMoney(span.text) : null };
    const mention: Mention = { ...common, ...span, chain: key, form: isValue ? "VALUE" : named ? "NAME" : "NOMINAL" };
    const chain = { ...common, name: oneLine(span.text), named, mentions: [key], namingMention: key, members: [] };
    this.addedMentions.push(mention);
    this.addedChains.push(chain);
    this.chains.set(key, chain);
    this.mentions.set(key, [mention]);
    this.index(chain);
    return chain;
  }

  /** Where the words stand, whatever their case and spacing; of several places, the nearest to `near`. */
  locate(words: string, near: number): Pick<Mention, "start" | "end" | "text" | "sentence"> | undefined {
    const escaped = oneLine(words)
      .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
      .replaceAll(" ", "\\s+");
    const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "giu");
    const spans = this.graph.sentences.flatMap(({ index, start: from, text }) =>
      [...text.matchAll(pattern)].map((match) => {
        const start = from + [...text.slice(0, match.index)].length;
        return { start, end: start + [...match[0]].length, text: match[0], sentence: index };
      }),
    );
    return escaped && spans.length > 0 ? bestOf(spans, ({ start }) => [-Math.abs(start - near)]) : undefined;
  }

  private index(chain: EntityChain): void {
    const texts = this.mentionsOf(chain.key).flatMap(({ form, text }) => (form === "PRONOUN" ? [] : text));
    for (const text of new Set([chain.name, ...texts].map(spelling))) addTo(this.bySpelling, text, chain);
  }
}
