import type { DocumentGraph, Relation } from "../../extraction/documentGraph.js";
import type { Ontology } from "../../ontology/ontology.js";
import { digest } from "../../store/ids.js";
import { ADDED, ChainFinder } from "./chainFinder.js";
import type { ChainName, Correction, RelationEdit, Snapshot } from "./edit.js";
import { SnapshotMatcher } from "./snapshots.js";
import { type Filling, withArguments } from "./withArguments.js";

export interface Corrected {
  readonly graph: DocumentGraph;
  /** From the key of each chain that was split off to the key under which it is linked. */
  readonly splits: ReadonlyMap<string, string>;
  /** From the id of each correction that is in effect to the key of its relation or chain. */
  readonly applied: Readonly<Record<string, string>>;
  /** The model's relations, unless they are the graph's. */
  readonly uncorrected: readonly Relation[] | null;
}

/**
 * Applies a document's corrections, the oldest first, to the model's graph of it.
 *
 * While the sentences behind a relation are unchanged, the user's version stands, whatever a new model says. Once they
 * change, a correction follows the model's relation between the same parties, and lies dormant if there is none.
 */
export function correctGraph(
  document: { readonly id: string; readonly date: string | null },
  graph: DocumentGraph,
  corrections: readonly Correction[],
  ontology: Ontology,
): Corrected {
  const splits = new Map<string, string>();
  const applied: Record<string, string> = {};
  if (corrections.length === 0) return { graph, splits, applied, uncorrected: null };

  const finder = new ChainFinder(graph, document.date);
  const editor = new RelationEditor(graph, finder, ontology);
  for (const { id, edit } of corrections) {
    const key = "relation" in edit ? editor.apply(edit) : undefined;
    if (key) applied[id] = key;
  }
  const relations = editor.relations();
  const used = new Set(relations.flatMap((relation) => relation.arguments.map(({ chain }) => chain)));
  for (const { id, edit } of corrections) {
    for (const { documentId, name, type, start } of edit.action === "SPLIT_ENTITY" ? edit.chains : []) {
      const chain = documentId === document.id ? finder.find(name, [type], start) : undefined;
      if (!chain?.named || (chain.key.startsWith(ADDED) && !used.has(chain.key))) continue;
      splits.set(chain.key, splitKey(id));
      applied[id] = chain.key;
    }
  }
  if (!editor.touched) return { graph, splits, applied, uncorrected: null };

  const firstStart = (key: string): number => finder.mentionsOf(key)[0]!.start;
  const corrected = {
    ...graph,
    mentions: inserted(
      graph.mentions,
      finder.addedMentions.filter(({ key }) => used.has(key)),
      ({ start }) => start,
    ),
    entityChains: inserted(
      graph.entityChains,
      finder.addedChains.filter(({ key }) => used.has(key)),
      ({ key }) => firstStart(key),
    ),
    relations,
  };
  return { graph: corrected, splits, applied, uncorrected: graph.relations };
}

export function splitKey(correctionId: string): string {
  return `split:${correctionId}`;
}

/** The inverse of `correctGraph`. */
export function uncorrectGraph(
  graph: DocumentGraph,
  uncorrected: readonly Relation[] | null | undefined,
): DocumentGraph {
  if (!uncorrected) return graph;
  const own = ({ key }: { key: string }): boolean => !key.startsWith(ADDED);
  return {
    ...graph,
    mentions: graph.mentions.filter(own),
    entityChains: graph.entityChains.filter(own),
    relations: uncorrected,
  };
}

class RelationEditor {
  /** By key. A rejected one is null. */
  private readonly edited = new Map<string, Relation | null>();
  private readonly matcher: SnapshotMatcher;

  constructor(
    private readonly graph: DocumentGraph,
    private readonly finder: ChainFinder,
    private readonly ontology: Ontology,
  ) {
    this.matcher = new SnapshotMatcher(graph, finder, ontology);
  }

  get touched(): boolean {
    return this.edited.size > 0;
  }

  relations(): Relation[] {
    const own = new Set(this.graph.relations.map(({ key }) => key));
    const kept = this.graph.relations.flatMap((relation) =>
      this.edited.has(relation.key) ? (this.edited.get(relation.key) ?? []) : relation,
    );
    const made = [...this.edited].flatMap(([key, relation]) => (own.has(key) ? [] : (relation ?? [])));
    return inserted(kept, made, ({ evidence }) => evidence[0] ?? 0);
  }

  /** Gives the key of the relation, or undefined where the edit has no effect. */
  apply(edit: RelationEdit): string | undefined {
    const { relation: snapshot } = edit;
    const ownKey = `${ADDED}${digest(snapshot).slice(0, 12)}`;
    const match = this.matcher.match(snapshot);
    if (edit.action === "ADD_RELATION") {
      const added = this.rebuilt(snapshot, ownKey);
      if (!added) return undefined;
      const { documentId, replaces } = edit;
      if (replaces) this.apply({ action: "REJECT_RELATION", documentId, relation: replaces });
      // The model may have come to find it too.
      if (match && this.matcher.covers(snapshot, match)) this.edited.set(match.key, null);
      this.edited.set(ownKey, { ...added, review: replaces ? "CORRECTED" : "ADDED" });
      return ownKey;
    }

    const key = snapshot.added ? ownKey : (match?.key ?? ownKey);
    const base = this.edited.has(key)
      ? this.edited.get(key)
      : snapshot.added
        ? undefined
        : this.baseOf(edit, match, key);
    const next = base && this.changed(base, edit);
    if (next === undefined || base === null) return undefined;
    this.edited.set(key, next);
    return key;
  }

  private baseOf(
    { action, relation: snapshot }: RelationEdit,
    match: Relation | undefined,
    key: string,
  ): Relation | undefined {
    if (action === "REJECT_RELATION" || (match && this.matcher.isSame(snapshot, match))) return match;
    const textStands = this.matcher.evidenceOf(snapshot).length === snapshot.evidence.length;
    if (textStands) return this.rebuilt(snapshot, key, match);
    // What was accepted is not what the new text says.
    return action === "ACCEPT_RELATION" ? undefined : match;
  }

  private changed(base: Relation, edit: RelationEdit): Relation | null | undefined {
    const mended = { ...base, confidence: 1, review: base.review === "ADDED" ? "ADDED" : "CORRECTED" } as const;
    switch (edit.action) {
      case "REJECT_RELATION":
        return null;
      case "SET_RELATION_STATUS":
        return { ...mended, status: edit.status, ended: edit.status === "ASSERTED" && (edit.ended ?? base.ended) };
      case "SET_RELATION_ARGUMENT": {
        const fillings = this.filled(edit.fillers.map((filler) => ({ ...filler, role: edit.role })));
        const others = base.arguments
          .filter(({ role }) => role !== edit.role)
          .map(({ role, chain }) => ({ role, chain: this.finder.chain(chain)! }));
        return fillings && withArguments(mended, [...others, ...fillings], this.finder, this.ontology);
      }
      default:
        return { ...base, confidence: 1, review: base.review ?? "ACCEPTED" };
    }
  }

  private rebuilt(snapshot: Snapshot, key: string, like?: Relation): Relation | undefined {
    const fillings = this.filled(snapshot.arguments);
    if (!fillings?.length) return undefined;
    const { type, status, ended } = snapshot;
    const blank = { arguments: [], events: [], basis: [], crossSentence: false, date: null };
    const relation = {
      ...blank,
      ...like,
      key,
      type,
      status,
      ended,
      confidence: 1,
      evidence: this.matcher.evidenceOf(snapshot),
    };
    return withArguments(relation, fillings, this.finder, this.ontology);
  }

  /** Undefined where the document lacks any of them. */
  private filled(names: readonly (ChainName & { role: string })[]): Filling[] | undefined {
    const fillings = names.map((name) => ({ role: name.role, chain: this.finder.findOrAdd(name) }));
    return fillings.every((filling): filling is Filling => filling.chain !== undefined) ? fillings : undefined;
  }
}

/** `list` keeps its own order, and each addition comes before the first item that lies later. */
function inserted<T>(list: readonly T[], additions: readonly T[], positionOf: (item: T) => number): T[] {
  const all = [...list];
  for (const item of additions) {
    const later = all.findIndex((other) => positionOf(other) > positionOf(item));
    all.splice(later < 0 ? all.length : later, 0, item);
  }
  return all;
}
