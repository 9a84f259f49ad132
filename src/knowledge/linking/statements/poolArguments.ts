import type { Status } from "../../../extraction/documentGraph.js";
import type { Ontology } from "../../../ontology/ontology.js";
import type { PooledArgument, PooledKind, Tally } from "../../../store/sharedRecords.js";
import { bestOf } from "../../../text/bestOf.js";
import { groupBy } from "../../../text/groupBy.js";
import type { DatePrecision, DateValue, MoneyValue } from "../../../text/values.js";
import { countOf, entriesOf, type TallyEntry } from "../tally.js";
import { type Filled, wordsOf } from "./statementProfile.js";
import { confidenceOf } from "./weights.js";

/** A filler, in a document's graph or pooled. */
export interface Filler {
  readonly role: string;
  readonly entityId?: string | null | undefined;
  readonly name: string | null;
  readonly date?: DateValue | null | undefined;
  readonly money?: MoneyValue | null | undefined;
}

interface Offer extends Omit<PooledArgument, "confidence"> {
  readonly weight: number;
}

/** The fields of the tally's key for one argument. */
export function offerOf({ role, entityId, name, date, money }: Filled, status: Status): string[] {
  if (entityId) return [role, status, "entity", entityId];
  if (date) return [role, status, "date", name, date.iso, date.precision, date.earliest, date.latest];
  return money
    ? [role, status, "money", name, String(money.amount), money.currency ?? ""]
    : [role, status, "words", name];
}

/** Whether what a source gives bears out a pooled filler: "2019" bears out "June 2019". */
export function supports(given: Filler, pooled: Filler): boolean {
  if (given.role !== pooled.role) return false;
  if (given.entityId || pooled.entityId) return given.entityId === pooled.entityId;
  if (given.date && pooled.date)
    return given.date.earliest <= pooled.date.latest && pooled.date.earliest <= given.date.latest;
  if (given.money && pooled.money) {
    const { amount, currency } = pooled.money;
    return given.money.amount === amount && (given.money.currency ?? currency) === currency;
  }
  return (
    !given.date &&
    !pooled.date &&
    !given.money &&
    !pooled.money &&
    wordsOf(given.name ?? "") === wordsOf(pooled.name ?? "")
  );
}

/** With `onlyCurrent`, the sources that have another status give nothing. */
export function poolArguments(
  ontology: Ontology,
  kind: PooledKind,
  type: string,
  status: Status,
  tally: Tally,
  onlyCurrent = false,
): { arguments: PooledArgument[]; rivals: PooledArgument[] } {
  const several = new Set(entriesOf(tally, "several").map(({ fields }) => fields[0]));
  const roles = ontology.rolesOf(kind === "fact" ? "relation" : "event", type);
  const counted = offersIn(tally, status).filter(({ current }) => current || !onlyCurrent);
  const byRole = [...groupBy(counted, ({ role }) => role)].sort(([a], [b]) => roles.indexOf(a) - roles.indexOf(b));
  const [chosen, rivals]: [Offer[], Offer[]] = [[], []];
  for (const [role, offers] of byRole) {
    const fillers = merged(offers);
    const definite = fillers.filter(({ entityId, date, money }) => entityId ?? date ?? money);
    // "A convoy" beside a name, or "later" beside a date, is the same thing said less well.
    const kept = definite.length > 0 && !several.has(role) ? definite : fillers;
    const isValue = kept.some(({ date, money }) => date ?? money);
    const single = isValue
      ? !several.has(role)
      : kind === "fact" && !several.has(role) && !takesMany(ontology, type, role);
    chosen.push(...(single ? kept.slice(0, 1) : kept));
    if (single && definite.length > 1) rivals.push(...kept.slice(1));
  }
  const toArgument = ({
    role,
    entityId,
    name,
    date,
    money,
    current,
    documentCount,
    weight,
  }: Offer): PooledArgument => ({
    ...{ role, entityId, name, date, money, current },
    // One document may have given it in two spellings.
    documentCount: Math.min(documentCount, countOf(tally, "documents")),
    confidence: confidenceOf(weight),
  });
  return { arguments: chosen.map(toArgument), rivals: rivals.map(toArgument) };
}

function takesMany(ontology: Ontology, type: string, role: string): boolean {
  return ontology.relationTypes.get(type)?.roles.find(({ name }) => name === role)?.many ?? false;
}

function offersIn(tally: Tally, present: Status): Offer[] {
  // What a source denies is no part of what others say, and a thing does not happen on the day once planned for it.
  const counts = ({ fields: [, status, sort] }: TallyEntry): boolean =>
    status === present || (status !== "DENIED" && !(sort === "date" && present === "ASSERTED"));
  return entriesOf(tally, "offer")
    .filter(counts)
    .map(({ fields: [role = "", status, sort, name = "", ...value], count, weight }) => ({
      role,
      entityId: sort === "entity" ? name : null,
      name: sort === "entity" ? null : name,
      date:
        sort === "date"
          ? { iso: value[0]!, precision: value[1] as DatePrecision, earliest: value[2]!, latest: value[3]! }
          : null,
      money: sort === "money" ? { amount: Number(value[0]), currency: value[1] || null } : null,
      documentCount: count,
      current: status === present,
      weight,
    }));
}

/** The distinct fillers of one role, the best first. Each offer counts for the most exact one that it bears out. */
function merged(offers: readonly Offer[]): Offer[] {
  const vagueness = ({ date, money }: Offer): number =>
    date ? Date.parse(date.latest) - Date.parse(date.earliest) : Number(money?.currency === null);
  const fillers: Offer[] = [];
  const alike = groupBy(
    offers,
    ({ entityId, date, money, name }) => entityId ?? (date ? "" : (money?.amount ?? wordsOf(name!))),
  );
  for (const some of alike.values()) {
    const own: Offer[] = [];
    for (const offer of some.toSorted((a, b) => vagueness(a) - vagueness(b) || b.weight - a.weight)) {
      const fitting = own.filter((other) => supports(offer, other));
      if (fitting.length === 0) {
        own.push(offer);
        continue;
      }
      const home = bestOf(fitting, ({ weight }) => [weight]);
      own[own.indexOf(home)] = {
        ...home,
        documentCount: home.documentCount + offer.documentCount,
        weight: home.weight + offer.weight,
        current: home.current || offer.current,
      };
    }
    fillers.push(...own);
  }
  // The price at which a deal closed counts for more than the one that was rumoured.
  return fillers.sort((a, b) => Number(b.current) - Number(a.current) || b.weight - a.weight);
}
