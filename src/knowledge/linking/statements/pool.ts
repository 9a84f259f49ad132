import type { Status } from "../../../extraction/documentGraph.js";
import type { Ontology } from "../../../ontology/ontology.js";
import { dateRoleOf } from "../../../ontology/relationType.js";
import { compareText } from "../../../text/compareText.js";
import { groupBy } from "../../../text/groupBy.js";
import type { PooledKind, PooledRecord, Report, Tally } from "../../../store/sharedRecords.js";
import { type Contribution, countOf, entriesOf } from "../tally.js";
import { offerOf, poolArguments } from "./poolArguments.js";
import type { StatementNote } from "./statementNotes.js";
import type { Filled } from "./statementProfile.js";
import { isDateRole } from "./statementTiming.js";
import { confidenceOf, weightOf } from "./weights.js";

/** Among the reports of one day, an outcome comes after a plan, and a plan after a rumour. */
const STAGES: Readonly<Record<Status, number>> = { UNCERTAIN: 0, PLANNED: 1, DENIED: 2, ASSERTED: 2 };

/** What one statement gives to the fact or event group `to`. */
export function contributionsOf(
  to: string,
  note: StatementNote,
  all: readonly Filled[],
  date: string | null,
): Contribution[] {
  const { type, status } = note;
  const weight = weightOf(note.confidence);
  const flags = Object.entries({
    documents: true,
    inOneSentence: !note.crossSentence,
    ended: note.ended,
    reviewed: note.reviewed,
  });
  const roles = all.map(({ role }) => role);
  const day = all.find(({ role, date }) => date && isDateRole(role, note.dateRole))?.date?.latest;
  const isRecalled = STAGES[status] < STAGES.ASSERTED && day && date && day < date;
  return [
    { to, key: ["type", type] },
    { to, key: ["report", date ?? "", status], weight },
    ...(isRecalled ? [{ to, key: ["recalled", date, status, day] }] : []),
    ...flags.flatMap(([flag, is]) => (is ? [{ to, key: [flag] }] : [])),
    ...all.map((one) => ({ to, key: ["offer", ...offerOf(one, status)], weight: weightOf(one.confidence) })),
    ...roles.filter((role, k) => roles.indexOf(role) < k).map((role) => ({ to, key: ["several", role] })),
  ];
}

/** Undefined once no document supports it. */
export function pooledRecord<K extends PooledKind>(
  ontology: Ontology,
  kind: K,
  id: string,
  collection: string,
  tally: Tally,
): PooledRecord<K> | undefined {
  const documentCount = countOf(tally, "documents");
  if (documentCount === 0) return undefined;
  const type = entriesOf(tally, "type")[0]!.fields[0]!;
  const reports = entriesOf(tally, "report")
    .map(({ fields: [date = "", status], count, weight }) => ({ date, status: status as Status, count, weight }))
    .sort((a, b) => compareText(a.date, b.date) || STAGES[a.status] - STAGES[b.status] || a.weight - b.weight);
  const latest = latestOf(reports, tally);
  const { status } = latest;
  const history = reports.map(({ date, status, count, weight }): Report => ({
    ...{ date: date || null, status, documentCount: count },
    confidence: confidenceOf(weight),
  }));
  const { arguments: chosen, rivals } = poolArguments(ontology, kind, type, status, tally);
  const definition = kind === "fact" ? ontology.relationTypeOf({ type, arguments: chosen }) : undefined;
  const dateRole = definition?.pack && dateRoleOf(definition);
  const contradicted = reports.some(
    (other) => other.date === latest.date && other.status !== status && STAGES[other.status] === STAGES[status],
  );
  const days = reports.flatMap(({ date }) => date || []);
  return {
    ...{ kind, id, collection, type, status, documentCount, history, rivals, tally },
    confidence: confidenceOf(reports.reduce((sum, other) => sum + (other.status === status ? other.weight : 0), 0)),
    crossSentence: countOf(tally, "inOneSentence") === 0,
    ended: status === "ASSERTED" && countOf(tally, "ended") > 0,
    reviewed: countOf(tally, "reviewed") > 0,
    disputed: rivals.length > 0 || contradicted,
    date: chosen.find(({ role, date }) => date && isDateRole(role, dateRole))?.date ?? null,
    firstReported: days.at(0) ?? null,
    lastReported: days.at(-1) ?? null,
    arguments: chosen,
  };
}

/** "It had agreed in 2022 to buy" is news of 2022, whenever it is written, and does not reopen a deal that ended since. */
function latestOf<T extends { date: string; status: Status; count: number }>(reports: readonly T[], tally: Tally): T {
  const recalled = groupBy(entriesOf(tally, "recalled"), ({ fields: [date, status] }) => `${date} ${status}`);
  const outcome = reports.findLast(({ status }) => STAGES[status] === STAGES.ASSERTED)?.date ?? "";
  return reports.findLast(({ date, status, count }) => {
    const outdated = (recalled.get(`${date} ${status}`) ?? []).filter(({ fields }) => fields[2]! <= outcome);
    return outdated.reduce((sum, one) => sum + one.count, 0) < count;
  })!;
}
