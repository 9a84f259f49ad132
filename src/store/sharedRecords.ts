import type { Status } from "../extraction/documentGraph.js";
import type { EntityType } from "../ontology/entityTypes.js";
import type { DateValue, MoneyValue } from "../text/values.js";
import { JOB_KINDS, type JobRecords } from "./jobRecords.js";

/** Sums of whole numbers by key: what a document adds to them can be taken back exactly. */
export type Tally = Readonly<Record<string, readonly [count: number, weight: number]>>;

/** A record that belongs to a collection, and to no one document. */
interface Shared<K> {
  readonly kind: K;
  readonly id: string;
  readonly collection: string;
}

export const ENTITY_COUNTS = ["factCount", "eventCount", "factPlaceCount", "eventPlaceCount"] as const;
/** How many facts and event groups it takes part in, or is the place of. */
export type EntityCount = (typeof ENTITY_COUNTS)[number];

export interface EntityRecord extends Shared<"entity">, Readonly<Record<EntityCount, number>> {
  readonly type: EntityType;
  readonly name: string;
  /** The name that a user set, which `name` then is. */
  readonly givenName: string | null;
  /** Its other names, the most used first. */
  readonly aliases: readonly string[];
  readonly externalId: string | null;
  readonly mentionCount: number;
  readonly documentCount: number;
  readonly tally: Tally;
}

/** One filler of a role, with all the documents that give it. */
export interface PooledArgument {
  readonly role: string;
  readonly entityId: string | null;
  /** Null where it is an entity, whose name may change. */
  readonly name: string | null;
  readonly date: DateValue | null;
  readonly money: MoneyValue | null;
  /** Whether a source with the present status gives it. */
  readonly current: boolean;
  readonly confidence: number;
  readonly documentCount: number;
}

/** What the documents of one day say. */
export interface Report {
  readonly date: string | null;
  readonly status: Status;
  readonly confidence: number;
  readonly documentCount: number;
}

export interface PooledRecord<K extends PooledKind = PooledKind> extends Shared<K> {
  readonly type: string;
  readonly status: Status;
  readonly confidence: number;
  readonly crossSentence: boolean;
  readonly ended: boolean;
  readonly reviewed: boolean;
  readonly disputed: boolean;
  readonly date: DateValue | null;
  readonly firstReported: string | null;
  readonly lastReported: string | null;
  readonly documentCount: number;
  readonly arguments: readonly PooledArgument[];
  /** The fillers that contradict the one in `arguments` with their role. */
  readonly rivals: readonly PooledArgument[];
  /** Undated documents first, then by day. The last entry has the status. */
  readonly history: readonly Report[];
  readonly tally: Tally;
}

export interface CorrectionRecord extends Shared<"correction"> {
  /** ISO 8601. Corrections apply in this order. */
  readonly madeAt: string;
  readonly note: string | null;
  /** JSON that only the knowledge layer reads. */
  readonly edit: unknown;
}

/** The working notes of linking and of jobs, which are only ever loaded by id. */
export interface MemoRecord extends Shared<"memo"> {
  readonly content: unknown;
}

/** How many entities, facts and event groups of each sort a collection has. */
export interface CensusRecord extends Shared<"census"> {
  readonly tally: Tally;
}

export interface SharedRecords extends JobRecords {
  census: CensusRecord;
  entity: EntityRecord;
  fact: PooledRecord<"fact">;
  eventGroup: PooledRecord<"eventGroup">;
  correction: CorrectionRecord;
  memo: MemoRecord;
}

export type PooledKind = "fact" | "eventGroup";
/** What each is pooled from. */
export const SOURCES = { fact: "relation", eventGroup: "event" } as const;
export type SharedKind = keyof SharedRecords;
export type SharedRecord = SharedRecords[SharedKind];
/** Entities come before what refers to them. */
export const SHARED_KINDS: readonly SharedKind[] = [
  "entity",
  "fact",
  "eventGroup",
  "correction",
  "census",
  "memo",
  ...JOB_KINDS,
];

export function isShared(kind: string): kind is SharedKind {
  return (SHARED_KINDS as readonly string[]).includes(kind);
}

export function isPooled(kind: string): kind is PooledKind {
  return kind === "fact" || kind === "eventGroup";
}

export interface Participant {
  readonly entityId: string;
  readonly role: string;
  /** Whether the role says where it happened. */
  readonly place: boolean;
}

/** The entities among its arguments, disputed ones too. */
export function participantsOf({ arguments: chosen, rivals }: PooledRecord): Participant[] {
  return [...chosen, ...rivals].flatMap(({ entityId, role }) =>
    entityId === null ? [] : [{ entityId, role, place: role.toLowerCase() === "place" }],
  );
}
