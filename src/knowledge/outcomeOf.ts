import type { DocumentRecord } from "../store/records.js";
import type { NewDocument } from "../store/store.js";

export const INGEST_OUTCOMES = ["CREATED", "REPLACED", "UPDATED", "UNCHANGED"] as const;
export type IngestOutcome = (typeof INGEST_OUTCOMES)[number];

/** What ingesting `input` does to the stored document with its id, and whether the model has to run for that. */
export function outcomeOf(
  stored: DocumentRecord | undefined,
  input: NewDocument,
  lazy: boolean,
): { outcome: IngestOutcome; toRead: boolean; toDescribe: boolean } {
  if (stored?.contentHash !== input.contentHash)
    return { outcome: stored ? "REPLACED" : "CREATED", toRead: !lazy, toDescribe: false };
  const toRead = !lazy && stored.modelVersion === null;
  const toDescribe = (["title", "url", "metadata"] as const).some((field) => stored[field] !== input[field]);
  return { outcome: toRead || toDescribe ? "UPDATED" : "UNCHANGED", toRead, toDescribe };
}
