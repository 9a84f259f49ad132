import { poolArguments, supports } from "../../knowledge/linking/statements/poolArguments.js";
import type { Ontology } from "../../ontology/ontology.js";
import type { PooledArgument, PooledRecord } from "../../store/sharedRecords.js";
import { iriOf } from "./iris.js";
import { dateTerm, type Term } from "./terms.js";

export interface Filler extends PooledArgument {
  /** Of the argument itself. */
  readonly iri: string;
  /** An entity, a date, or else the argument, which has the words. */
  readonly value: Exclude<Term, string>;
}

/** A fact or event group, with what may be said of it. */
export interface Claim {
  readonly record: PooledRecord;
  readonly iri: string;
  /** What the sources with its status say. A birthplace that one denies is not among them. */
  readonly fillers: readonly Filler[];
  /** Those that lost a dispute, or that only sources with another status give. */
  readonly others: readonly Filler[];
  /** Whether it happened or once held. */
  readonly attested: boolean;
  readonly ended: boolean;
}

export function claimOf(ontology: Ontology, base: string, record: PooledRecord): Claim {
  const { kind, type, status, tally, history } = record;
  const iri = iriOf(base, record.id);
  const own = poolArguments(ontology, kind, type, status, tally, true).arguments;
  const others = [...record.arguments, ...record.rivals].filter(
    (other) => !own.some((one) => supports(other, one) && other.date?.iso === one.date?.iso),
  );
  const all = [...own, ...others].map((argument, k): Filler => {
    const { entityId, date } = argument;
    const itself = `${iri}/argument/${k}`;
    const value = entityId ? { iri: iriOf(base, entityId) } : date ? dateTerm(date) : { iri: itself };
    return { ...argument, iri: itself, value };
  });
  const denied = history.some((report) => report.status === "DENIED" && report.date === history.at(-1)!.date);
  const endRole = ontology.relationTypeOf(record)?.period?.[1];
  return {
    record,
    iri,
    fillers: all.slice(0, own.length),
    others: all.slice(own.length),
    attested: status === "ASSERTED" && !denied,
    ended: record.ended || (status === "ASSERTED" && own.some(({ role }) => role === endRole)),
  };
}

export function holds({ attested, ended }: Claim): boolean {
  return attested && !ended;
}
