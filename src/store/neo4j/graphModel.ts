import type { Kind, LinkedKind, PartKind, Records } from "../records.js";
import { ENTITY_COUNTS } from "../sharedRecords.js";

export const LABELS: Readonly<Record<Kind, string>> = {
  document: "Document",
  sentence: "Sentence",
  mention: "Mention",
  entityChain: "EntityChain",
  eventMention: "EventMention",
  event: "Event",
  relation: "Relation",
  entity: "Entity",
  fact: "Fact",
  eventGroup: "EventGroup",
  correction: "ThroughlineCorrection",
  census: "ThroughlineCensus",
  memo: "ThroughlineMemo",
  job: "ThroughlineJob",
  task: "ThroughlineTask",
  failure: "ThroughlineFailure",
};

const POOLED_FIELDS = [
  "type",
  "status",
  "confidence",
  "crossSentence",
  "disputed",
  "date",
  "firstReported",
  "lastReported",
  "documentCount",
] as const;

/** The fields that are kept as properties of the node. A shared record is also kept whole, as JSON in `record`. */
export const FIELDS: { readonly [K in Kind]: readonly (keyof Records[K] & string)[] } = {
  document: ["externalId", "title", "url", "date", "metadata", "wikidata", "contentHash", "modelVersion"],
  sentence: ["index", "start", "end", "text"],
  mention: ["start", "end", "text", "type", "form", "confidence", "date", "money"],
  entityChain: ["name", "type", "named", "confidence", "date", "money", "entityId", "variant"],
  eventMention: ["start", "end", "text", "type", "polarity", "modality", "tense", "genericity", "confidence"],
  event: ["type", "status", "confidence", "crossSentence", "generic", "date", "eventGroupId", "variant"],
  relation: ["type", "status", "confidence", "crossSentence", "ended", "basis", "date", "review", "factId", "variant"],
  entity: ["name", "aliases", "type", "externalId", "mentionCount", "documentCount", ...ENTITY_COUNTS],
  fact: [...POOLED_FIELDS, "ended", "reviewed"],
  eventGroup: POOLED_FIELDS,
  correction: [],
  census: [],
  memo: [],
  job: ["state"],
  task: ["jobId", "state"],
  failure: ["jobId"],
};

export const ARGUMENT_FIELDS = [
  "role",
  "name",
  "via",
  "confidence",
  "mentionId",
  "namingMentionId",
  "eventMentionId",
  "date",
  "money",
] as const;

/** A relationship, with the field that it fills in the record at its start and, as `back`, at its end. */
export interface Link {
  readonly from: PartKind;
  readonly field: string;
  readonly type: string;
  readonly to: PartKind;
  readonly back?: string;
}

export const LINKS: readonly Link[] = [
  { from: "mention", field: "sentenceId", type: "IN_SENTENCE", to: "sentence", back: "mentionIds" },
  { from: "mention", field: "chainId", type: "REFERS_TO", to: "entityChain", back: "mentionIds" },
  { from: "entityChain", field: "namingMentionId", type: "NAMED_BY", to: "mention" },
  { from: "entityChain", field: "memberIds", type: "HAS_MEMBER", to: "entityChain", back: "groupIds" },
  { from: "eventMention", field: "sentenceId", type: "IN_SENTENCE", to: "sentence", back: "eventMentionIds" },
  { from: "eventMention", field: "eventId", type: "REFERS_TO", to: "event", back: "mentionIds" },
  { from: "eventMention", field: "arguments", type: "ARGUMENT", to: "entityChain", back: "eventMentionIds" },
  { from: "event", field: "arguments", type: "ARGUMENT", to: "entityChain", back: "eventIds" },
  { from: "event", field: "evidenceIds", type: "EVIDENCE", to: "sentence", back: "eventIds" },
  { from: "relation", field: "arguments", type: "ARGUMENT", to: "entityChain", back: "relationIds" },
  { from: "relation", field: "evidenceIds", type: "EVIDENCE", to: "sentence", back: "relationIds" },
  { from: "relation", field: "eventIds", type: "BASED_ON", to: "event", back: "relationIds" },
];

/** The relationships from parts to their counterparts across documents. */
export const UPWARD: Readonly<Record<LinkedKind, string>> = {
  entityChain: "RESOLVES_TO",
  event: "REPORTS",
  relation: "SUPPORTS",
};

/** The kinds that have an IN_DOCUMENT relationship. Mentions reach their document through their sentence. */
export const DOCUMENT_LEVEL: readonly PartKind[] = ["sentence", "entityChain", "event", "relation"];

/** A node pattern that cannot match anyone else's node. */
export function nodePattern(variable: string, kind: Kind): string {
  return `(${variable}:Throughline:${LABELS[kind]})`;
}
