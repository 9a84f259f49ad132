import type { Status } from "../../extraction/documentGraph.js";
import type { Change } from "../../store/feed.js";
import { loadAll } from "../../store/loadAll.js";
import type { Kind } from "../../store/records.js";
import type { Store, Writes } from "../../store/store.js";
import { groupBy } from "../../text/groupBy.js";
import { Drafts } from "../linking/drafts.js";
import { revise } from "../revise.js";
import { storedGraphs } from "../storedGraphs.js";
import { fileCorrection } from "./desk.js";
import { type Correction, correctionIdOf, documentsOf, type Edit, editSchema } from "./edit.js";
import { externalIdEdit, mergeEdit, nameEdit, splitEdit } from "./entityEdits.js";
import { invalid, mustFind } from "../refusals.js";
import {
  addEdit,
  argumentEdit,
  type FillerInput,
  type RelationInput,
  statusEdit,
  verdictEdit,
} from "./relationEdits.js";

export const MAX_NOTE_LENGTH = 2000;

type Note = string | null | undefined;

/** Makes and undoes corrections, each in one transaction with all that follows from it. Bad input is a UserError. */
export class Corrector {
  private lastMade = 0;

  constructor(private readonly store: Store) {}

  mergeEntities(into: string, ids: readonly string[], note?: Note): Promise<Correction> {
    return this.make("entity", into, "into", note, (drafts) => mergeEdit(drafts, into, ids));
  }

  splitEntity(id: string, chainIds: readonly string[], note?: Note): Promise<Correction> {
    return this.make("entity", id, "id", note, (drafts) => splitEdit(drafts, id, chainIds));
  }

  setEntityName(id: string, name: string | null, note?: Note): Promise<Correction> {
    return this.make("entity", id, "id", note, (drafts) => nameEdit(drafts, id, name));
  }

  setEntityExternalId(id: string, externalId: string | null, note?: Note): Promise<Correction> {
    return this.make("entity", id, "id", note, (drafts) => externalIdEdit(drafts, id, externalId));
  }

  acceptRelation(id: string, note?: Note): Promise<Correction> {
    return this.make("relation", id, "id", note, (drafts) => verdictEdit(drafts, id, "ACCEPT_RELATION"));
  }

  rejectRelation(id: string, note?: Note): Promise<Correction> {
    return this.make("relation", id, "id", note, (drafts) => verdictEdit(drafts, id, "REJECT_RELATION"));
  }

  addRelation(input: RelationInput, note?: Note): Promise<Correction> {
    return this.make("document", input.documentId, "documentId", note, (drafts) => addEdit(drafts, input));
  }

  setRelationStatus(id: string, status: Status, ended: boolean | null, note?: Note): Promise<Correction> {
    return this.make("relation", id, "id", note, (drafts) => statusEdit(drafts, id, status, ended));
  }

  setRelationArgument(id: string, role: string, fillers: readonly FillerInput[], note?: Note): Promise<Correction> {
    return this.make("relation", id, "id", note, (drafts) => argumentEdit(drafts, id, role, fillers));
  }

  async undo(id: string): Promise<void> {
    const { collection } = await mustFind(this.store, "correction", id, "id");
    await this.store.write(collection, async (reader) => {
      const correction = (await mustFind(reader, "correction", id, "id")) as Correction;
      return [await enact(new Drafts(reader, collection), [correction], false), undefined];
    });
  }

  /** Takes over corrections that were made elsewhere, with their times. Their documents need not be there yet. */
  async adopt(corrections: readonly Correction[]): Promise<void> {
    for (const [collection, own] of groupBy(corrections, ({ collection }) => collection)) {
      await this.store.write(collection, async (reader) => [
        await enact(new Drafts(reader, collection), own, true),
        undefined,
      ]);
    }
  }

  private async make(
    kind: Kind,
    id: string,
    field: string,
    note: Note,
    editOf: (drafts: Drafts) => Promise<Edit>,
  ): Promise<Correction> {
    if (note && note.length > MAX_NOTE_LENGTH) throw invalid("note", `A note may have ${MAX_NOTE_LENGTH} characters.`);
    const { collection } = await mustFind(this.store, kind, id, field);
    return this.store.write(collection, async (reader) => {
      const drafts = new Drafts(reader, collection);
      const edit = await editOf(drafts);
      // The time orders corrections, so no two may share one.
      this.lastMade = Math.max(Date.now(), this.lastMade + 1);
      const correction = correctionOf(
        collection,
        edit,
        new Date(this.lastMade).toISOString(),
        note?.toWellFormed() ?? null,
      );
      return [await enact(drafts, [correction], true), correction];
    });
  }
}

export function correctionOf(collection: string, edit: Edit, madeAt: string, note: string | null): Correction {
  const parsed = editSchema.parse(edit);
  return { kind: "correction", id: correctionIdOf(collection, edit), collection, madeAt, note, edit: parsed };
}

async function enact(drafts: Drafts, corrections: readonly Correction[], inForce: boolean): Promise<Writes> {
  const keys: string[] = [];
  for (const correction of corrections) keys.push(...(await fileCorrection(drafts, correction, inForce)));
  const documentIds = [...new Set(corrections.flatMap(({ edit }) => documentsOf(edit)))];
  const stored = await storedGraphs(drafts.reader, await loadAll(drafts.reader, "document", documentIds));
  const writes = await revise(
    drafts,
    stored.map(({ document, graph, corrected }) => ({ document, graph, stored: corrected })),
    keys,
  );
  const own = stored.map(({ document }): Change => ["UPDATED", document.id]);
  return { ...writes, changes: [...own, ...writes.changes] };
}
