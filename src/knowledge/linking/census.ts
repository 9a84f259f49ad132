import { sharedId } from "../../store/ids.js";
import type { SharedRecord } from "../../store/sharedRecords.js";
import type { Drafts } from "./drafts.js";
import { type Contribution, Deltas } from "./tally.js";

/** What a census tells apart, after the kind. An entity has only a type. */
export const CENSUS_FIELDS = ["type", "status", "crossSentence"] as const;

/** Keeps the collection's count of entities, facts and event groups in step with what is drafted. */
export async function draftCensus(drafts: Drafts): Promise<void> {
  const id = sharedId("census", drafts.collection);
  const entry = (record: SharedRecord | undefined): Contribution[] => {
    if (record?.kind === "entity") return [{ to: id, key: [record.kind, record.type] }];
    if (record?.kind !== "fact" && record?.kind !== "eventGroup") return [];
    return [{ to: id, key: [record.kind, ...CENSUS_FIELDS.map((field) => String(record[field]))] }];
  };
  const deltas = new Deltas();
  for (const [before, after] of drafts.revisions()) {
    deltas.add(entry(before), -1);
    deltas.add(entry(after), 1);
  }
  if (deltas.ids().length === 0) return;
  await drafts.open("census", [id]);
  const tally = deltas.applyTo(id, drafts.before("census", id)?.tally);
  drafts.set(
    "census",
    id,
    Object.keys(tally).length > 0 ? { kind: "census", id, collection: drafts.collection, tally } : undefined,
  );
}
