import type { RelationGraph, Status } from "../../extraction/documentGraph.js";
import type { Span } from "../../text/span.js";

/** A relation of a document graph, as a corpus file carries it. */
export interface NaryRelation {
  readonly type: string;
  readonly status: Status;
  readonly ended: boolean;
  readonly crossSentence: boolean;
  readonly score: number;
  readonly arguments: readonly NaryArgument[];
}

/** Its span and form are those of the mention whose words are its `name`: what a reader of the row sees. */
export interface NaryArgument extends Span {
  readonly role: string;
  readonly entity: string;
  readonly name: string;
  readonly form: string;
  /** A resolved date or sum. */
  readonly value?: string;
  readonly score: number;
}

/** In the order of `graph.relations` and of their arguments. */
export function toNaryRelations(graph: RelationGraph): NaryRelation[] {
  const mentions = new Map(graph.mentions.map((mention) => [mention.key, mention]));
  const chains = new Map(graph.entityChains.map((chain) => [chain.key, chain]));
  return graph.relations.map(({ type, status, ended, crossSentence, confidence, arguments: all }) => ({
    type,
    status,
    ended,
    crossSentence,
    score: confidence,
    arguments: all.map(({ role, chain, name, namingMention, date, money, confidence: score }) => {
      const own = mentions.get(namingMention)!;
      const { start, end, form } = own.form === "VALUE" ? own : mentions.get(chains.get(chain)!.namingMention)!;
      const value = date
        ? `${date.earliest}/${date.latest}`
        : money
          ? `${money.amount} ${money.currency ?? ""}`.trim()
          : undefined;
      return { role, entity: chain, name, start, end, form: form.toLowerCase(), value, score };
    }),
  }));
}
