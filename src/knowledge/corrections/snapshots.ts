import type { DocumentGraph, Relation, Sentence } from "../../extraction/documentGraph.js";
import type { Ontology } from "../../ontology/ontology.js";
import { digest } from "../../store/ids.js";
import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import { oneLine } from "../../text/oneLine.js";
import type { ChainFinder } from "./chainFinder.js";
import type { Snapshot } from "./edit.js";

export function sentenceDigest({ text }: Sentence): string {
  return digest(oneLine(text)).slice(0, 12);
}

export function snapshotOf(relation: Relation, graph: DocumentGraph, finder: ChainFinder): Snapshot {
  return {
    type: relation.type,
    status: relation.status,
    ended: relation.ended,
    arguments: relation.arguments.map(({ role, chain }) => ({ ...finder.nameOf(finder.chain(chain)!), role })),
    evidence: relation.evidence.map((index) => sentenceDigest(graph.sentences[index]!)),
    added: false,
  };
}

/** Compares what a user once saw with what the model says of a document now. */
export class SnapshotMatcher {
  private readonly sentences: ReadonlyMap<string, readonly Sentence[]>;

  constructor(
    private readonly graph: DocumentGraph,
    private readonly finder: ChainFinder,
    private readonly ontology: Ontology,
  ) {
    this.sentences = groupBy(graph.sentences, sentenceDigest);
  }

  /** The indexes of those of its sentences that the document still has. */
  evidenceOf({ evidence, arguments: [first] }: Snapshot): number[] {
    const nearest = (all: readonly Sentence[]): number =>
      bestOf(all, ({ start }) => [-Math.abs(start - (first?.start ?? 0))]).index;
    return evidence.flatMap((one) => (this.sentences.has(one) ? nearest(this.sentences.get(one)!) : []));
  }

  /** The model's relation of the same type between the same parties, on the same occasion. */
  match(snapshot: Snapshot): Relation | undefined {
    const { required = [], distinguishedBy = [] } = this.ontology.relationTypeOf(snapshot) ?? {};
    const evidence = this.evidenceOf(snapshot);
    const shared = (relation: Relation): number => relation.evidence.filter((index) => evidence.includes(index)).length;
    const fitting = this.graph.relations.filter(
      (relation) =>
        relation.type === snapshot.type &&
        this.agree(snapshot, relation, required) &&
        (distinguishedBy.length === 0 || evidence.length < snapshot.evidence.length || shared(relation) > 0) &&
        distinguishedBy.every((role) => this.compatible(snapshot, relation, role)),
    );
    const inPlace = (relation: Relation): number =>
      relation.arguments.filter(({ chain }) =>
        snapshot.arguments.some(({ start }) => start === this.finder.nameOf(this.finder.chain(chain)!).start),
      ).length;
    return fitting.length > 0
      ? bestOf(fitting, (relation) => [this.isSame(snapshot, relation), shared(relation), inPlace(relation)])
      : undefined;
  }

  isSame(snapshot: Snapshot, relation: Relation): boolean {
    const roles = [...snapshot.arguments, ...relation.arguments].map(({ role }) => role);
    return (
      relation.status === snapshot.status && relation.ended === snapshot.ended && this.agree(snapshot, relation, roles)
    );
  }

  /** Whether the snapshot has every argument of the relation. */
  covers(snapshot: Snapshot, relation: Relation): boolean {
    return relation.arguments.every(({ role, chain }) =>
      snapshot.arguments.some((one) => one.role === role && this.finder.bears(chain, one.name)),
    );
  }

  private agree(snapshot: Snapshot, relation: Relation, roles: readonly string[]): boolean {
    const [seen, found] = [
      snapshot.arguments.filter(({ role }) => roles.includes(role)),
      relation.arguments.filter(({ role }) => roles.includes(role)),
    ];
    return (
      this.covers({ ...snapshot, arguments: seen }, { ...relation, arguments: found }) &&
      seen.every(({ role, name }) => found.some((one) => one.role === role && this.finder.bears(one.chain, name)))
    );
  }

  private compatible(snapshot: Snapshot, relation: Relation, role: string): boolean {
    const [seen, found] = [
      snapshot.arguments.filter((one) => one.role === role),
      relation.arguments.filter((one) => one.role === role),
    ];
    return (
      seen.length === 0 ||
      found.length === 0 ||
      seen.some(({ name }) => found.some(({ chain }) => this.finder.bears(chain, name)))
    );
  }
}
