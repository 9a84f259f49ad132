import { isDeepStrictEqual } from "node:util";
import type { DocumentGraph } from "../extraction/documentGraph.js";
import type { Change } from "../store/feed.js";
import { type DocumentRecord, LINK_FIELDS, type LinkedKind, type Parts } from "../store/records.js";
import type { Link, Writes } from "../store/store.js";
import { toParts } from "../store/toParts.js";
import { breathe } from "../text/breathe.js";
import { correctGraph } from "./corrections/correctGraph.js";
import { correctionsOf } from "./corrections/desk.js";
import type { Drafts } from "./linking/drafts.js";
import { chainNotes } from "./linking/entities/chainNotes.js";
import type { Notes } from "./linking/ledger.js";
import { link } from "./linking/link.js";
import { statementNotes } from "./linking/statements/statementNotes.js";

export interface Revision {
  readonly document: DocumentRecord;
  /** As the model gave it. Null for a document that is unread or deleted. */
  readonly graph: DocumentGraph | null;
  /** What the store holds, where only the document's corrections have changed. */
  readonly stored?: DocumentGraph;
}

/** Corrects and links these documents. The changes announce the other documents that this moves, but not these. */
export async function revise(
  drafts: Drafts,
  revisions: readonly Revision[],
  correctedKeys?: readonly string[],
): Promise<Writes> {
  const corrections = await correctionsOf(
    drafts,
    revisions.map(({ document }) => document.id),
  );
  const ontology = await drafts.ontology();
  const notes = new Map<string, Notes | null>();
  const revised: (Writes["graphs"][number] & { unchanged: boolean })[] = [];
  for (const [k, { document, graph: given, stored }] of revisions.entries()) {
    await breathe();
    const corrected = given && correctGraph(document, given, corrections[k]!, ontology);
    const graph = corrected?.graph ?? null;
    // This also checks the graph, before linking relies on it.
    const parts = graph && toParts(document, graph);
    notes.set(
      document.id,
      corrected && {
        date: document.date,
        chains: chainNotes(document.id, corrected.graph, corrected.splits),
        statements: statementNotes(corrected.graph, ontology),
        corrections: corrected.applied,
        uncorrected: corrected.uncorrected,
      },
    );
    const same = (field: "mentions" | "relations"): boolean =>
      stored !== undefined && isDeepStrictEqual(stored[field], graph?.[field]);
    revised.push({
      documentId: document.id,
      parts,
      onlyRelations: same("mentions"),
      unchanged: same("mentions") && same("relations"),
    });
  }

  const relinked = await link(drafts, notes, correctedKeys);
  const rewritten = new Map(revised.filter(({ unchanged }) => !unchanged).map((one) => [one.documentId, one]));
  const graphs = [...rewritten.values()].map(({ documentId, parts, onlyRelations }) => ({
    documentId,
    onlyRelations,
    parts: parts && withLinks(parts, relinked.get(documentId)!.all),
  }));
  const links = [...relinked].flatMap(([id, { changed }]) => {
    const own = rewritten.get(id);
    return !own ? changed : own.onlyRelations ? changed.filter(({ kind }) => kind !== "relation") : [];
  });
  const moved = [...relinked].flatMap(([id, { changed }]): Change[] =>
    changed.length > 0 && !notes.has(id) ? [["UPDATED", id]] : [],
  );
  const drafted = drafts.writes();
  return { ...drafted, graphs, links, changes: [...moved, ...drafted.changes] };
}

function withLinks(parts: Parts, links: readonly Link[]): Parts {
  const byId = new Map(links.map((link) => [link.id, link]));
  const linked = <K extends LinkedKind>(kind: K): Parts[K] =>
    parts[kind].map((part) => {
      const link = byId.get(part.id);
      return link ? { ...part, [LINK_FIELDS[kind]]: link.target, variant: link.variant } : part;
    }) as unknown as Parts[K];
  return { ...parts, entityChain: linked("entityChain"), event: linked("event"), relation: linked("relation") };
}
