import { loadAll, loadById } from "../../store/loadAll.js";
import type { DocumentRecord, EventRecord, Records, RelationRecord, SentenceRecord } from "../../store/records.js";
import type { StoreReader } from "../../store/store.js";
import { groupBy } from "../../text/groupBy.js";
import { UserError } from "../../text/userError.js";

const MOST_READINGS = 5;

/** What one document says of a fact or event group. */
export interface Report {
  readonly claimId: string;
  readonly statement: RelationRecord | EventRecord;
  readonly evidence: readonly SentenceRecord[];
}

export interface Source {
  readonly document: DocumentRecord;
  readonly text: string;
  readonly reports: readonly Report[];
}

/** Takes no lock, so a document that is written to meanwhile is read again: offsets must belong to their text. */
export async function loadSources(
  reader: StoreReader,
  documents: readonly DocumentRecord[],
  minConfidence: number | undefined,
): Promise<Source[]> {
  const sources: Source[] = [];
  for (let pending = documents, reading = 0; pending.length > 0; reading++) {
    if (reading === MOST_READINGS)
      throw new UserError("DOCUMENT_CHANGED", `The document ${pending[0]!.id} keeps changing. Try again later.`);
    const before = new Map(pending.map((document) => [document.id, document]));
    const ids = [...before.keys()];
    const texts = new Map((await reader.loadTexts(ids)).map((stored) => [stored.id, stored]));
    const reports = groupBy(await loadReports(reader, ids, minConfidence), ({ statement }) => statement.documentId);
    const changed: DocumentRecord[] = [];
    for (const document of await loadAll(reader, "document", ids)) {
      const [earlier, stored, own = []] = [before.get(document.id)!, texts.get(document.id), reports.get(document.id)];
      const steady =
        earlier.contentHash === document.contentHash &&
        earlier.modelVersion === document.modelVersion &&
        stored?.contentHash === document.contentHash &&
        own.every(({ statement, evidence }) => evidence.length === statement.evidenceIds.length);
      if (steady) sources.push({ document, text: stored.text, reports: own });
      else changed.push(document);
    }
    pending = changed;
  }
  return sources;
}

async function loadReports(
  reader: StoreReader,
  documentIds: readonly string[],
  minConfidence: number | undefined,
): Promise<Report[]> {
  const all = async <K extends "relation" | "event">(kind: K): Promise<Records[K][]> =>
    loadAll(
      reader,
      kind,
      (await reader.find<"relation" | "event">(kind, { documentIds })).map(({ id }) => id),
    );
  const stated = [
    ...(await passing(reader, "fact", await all("relation"), ({ factId }) => factId, minConfidence)),
    ...(await passing(reader, "eventGroup", await all("event"), ({ eventGroupId }) => eventGroupId, minConfidence)),
  ];
  const sentences = await loadById(
    reader,
    "sentence",
    stated.flatMap(({ statement }) => statement.evidenceIds),
  );
  return stated.map((one) => ({
    ...one,
    evidence: one.statement.evidenceIds.flatMap((id) => sentences.get(id) ?? []),
  }));
}

/** A generic event has no group. */
async function passing<Statement>(
  reader: StoreReader,
  kind: "fact" | "eventGroup",
  statements: readonly Statement[],
  claimIdOf: (statement: Statement) => string | null,
  minConfidence: number | undefined,
): Promise<{ claimId: string; statement: Statement }[]> {
  const linked = statements.flatMap((statement) => {
    const claimId = claimIdOf(statement);
    return claimId === null ? [] : [{ claimId, statement }];
  });
  if (!minConfidence) return linked;
  const claims = await loadById(
    reader,
    kind,
    linked.map(({ claimId }) => claimId),
  );
  return linked.filter(({ claimId }) => (claims.get(claimId)?.confidence ?? 0) >= minConfidence);
}
