import type { Tally } from "../../../store/sharedRecords.js";
import { bestOf } from "../../../text/bestOf.js";
import { groupBy } from "../../../text/groupBy.js";
import type { Profile } from "../profile.js";
import { entriesOf, type TallyEntry } from "../tally.js";
import type { Grounds } from "./aliases.js";
import { classOfKey } from "./parseName.js";

/** How many of the names around an organisation are kept as its setting. */
export const SETTING_SIZE = 4;
const DOMINANCE = 3;

/** How many documents that use a name by itself are outweighed by one that ties it to another. */
const REACH: Readonly<Record<string, Readonly<Record<Grounds, number>>>> = {
  organization: { stated: 50, short: 5, other: 1 },
  person: { stated: 50, short: 3, other: 1 },
  thing: { stated: 50, short: 2, other: 1 },
  place: { stated: 5, short: 2, other: 0 },
};

/**
 * What a name stands for throughout a collection, if its block singles one out. A wrong link in one chain must
 * not rename a much-used name, so weaker grounds need more votes.
 */
export function electAlias(key: string, tally: Tally): Profile | null {
  const to = electKey(key, tally);
  if (!to) return null;
  // Each country has its own Ministry of Defence (MoD).
  const placed = entriesOf(tally, "vote").filter(({ fields }) => fields[0] === to && fields[2]);
  if (placed.length === 0) return { key: to, traits: "" };
  const { fields, count } = bestOf(placed, ({ count }) => [count]);
  return count >= DOMINANCE * (total(placed) - count) ? { key: to, traits: fields[2]! } : null;
}

function electKey(key: string, tally: Tally): string | null {
  const ownDocuments = total(entriesOf(tally, "variant"));
  const candidates = [...groupBy(entriesOf(tally, "vote"), ({ fields }) => fields[0]!)];
  if (candidates.length === 0) return byInitials(tally, ownDocuments);
  const [to, votes] = bestOf(candidates, ([, votes]) => [total(votes)]);
  const count = total(votes);
  if (count < DOMINANCE * (total(entriesOf(tally, "vote")) - count)) return null;
  // A surname at an organisation.
  if (key.includes("@")) return to;
  const grounds =
    (["stated", "short"] as const).find((some) => votes.some(({ fields }) => fields[1] === some)) ?? "other";
  return count * REACH[classOfKey(key)]![grounds] >= ownDocuments && (grounds !== "other" || count > 1) ? to : null;
}

/**
 * No document spells the acronym out, and just one name has its initials. In a large collection that is chance as often
 * as not, so the two stay apart where each comes with enough other names, and these are not the same.
 */
function byInitials(tally: Tally, ownDocuments: number): string | null {
  const [expansion, ...rivals] = entriesOf(tally, "initials");
  if (!expansion || rivals.length > 0) return null;
  const theirs = new Set(entriesOf(tally, "fullSetting").map(({ fields }) => fields[0]));
  const ours = entriesOf(tally, "setting");
  const shared = total(ours.filter(({ fields }) => theirs.has(fields[0])));
  const unknown = Math.max(ours.length, theirs.size) < SETTING_SIZE;
  return unknown || shared * 5 >= Math.max(ownDocuments, 1) ? expansion.fields[0]! : null;
}

function total(entries: readonly TallyEntry[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}
