import { z } from "zod";
import { STATUSES } from "../../extraction/documentGraph.js";
import { ENTITY_TYPES, type EntityType } from "../../ontology/entityTypes.js";
import { sharedId } from "../../store/ids.js";
import type { CorrectionRecord } from "../../store/sharedRecords.js";

const documentId = z.string().regex(/^[0-9a-f]{24}$/);

/** A chain, as it can be found again after the document has been read anew. `start` only tells namesakes apart. */
const chainName = z.object({
  name: z.string(),
  type: z.enum(Object.keys(ENTITY_TYPES) as EntityType[]),
  start: z.number(),
});

/** A relation as the user saw it. `evidence` holds digests of its sentences, and none of their text. */
const snapshot = z.object({
  type: z.string(),
  status: z.enum(STATUSES),
  ended: z.boolean(),
  arguments: z.array(chainName.extend({ role: z.string() })),
  evidence: z.array(z.string()),
  added: z.boolean(),
});

const entity = z.object({
  name: z.string(),
  profile: z.object({ key: z.string(), traits: z.string().regex(/^(\w[\w-]*=[^=|\t]+(\||$))*$/) }),
});
const ofRelation = z.object({ documentId, relation: snapshot });

/** What a correction does, in terms of documents and names, so that it outlives ids and models. */
export const editSchema = z.discriminatedUnion("action", [
  z.object({ action: z.literal("MERGE_ENTITIES"), entity, merged: z.array(entity) }),
  z.object({ action: z.literal("SPLIT_ENTITY"), name: z.string(), chains: z.array(chainName.extend({ documentId })) }),
  z.object({ action: z.enum(["SET_ENTITY_NAME", "SET_ENTITY_EXTERNAL_ID"]), entity, value: z.string().nullable() }),
  ofRelation.extend({ action: z.enum(["ACCEPT_RELATION", "REJECT_RELATION"]) }),
  ofRelation.extend({ action: z.literal("ADD_RELATION"), replaces: snapshot.optional() }),
  ofRelation.extend({
    action: z.literal("SET_RELATION_STATUS"),
    status: z.enum(STATUSES),
    ended: z.boolean().nullable(),
  }),
  ofRelation.extend({ action: z.literal("SET_RELATION_ARGUMENT"), role: z.string(), fillers: z.array(chainName) }),
]);

export type Edit = z.infer<typeof editSchema>;
export type RelationEdit = Extract<Edit, { relation: unknown }>;
export type ChainName = z.infer<typeof chainName>;
export type Snapshot = z.infer<typeof snapshot>;
export type EntityName = z.infer<typeof entity>;

export interface Correction extends CorrectionRecord {
  readonly edit: Edit;
}

/** Made from what it does, so doing the same again only renews it. */
export function correctionIdOf(collection: string, edit: Edit): string {
  return sharedId("correction", collection, editSchema.parse(edit));
}

export function documentsOf(edit: Edit): string[] {
  if (edit.action === "SPLIT_ENTITY") return [...new Set(edit.chains.map(({ documentId }) => documentId))];
  return "documentId" in edit ? [edit.documentId] : [];
}

export function describeEdit(edit: Edit): string {
  const names = (all: readonly { name: string }[]): string => all.map(({ name }) => name).join(", ");
  switch (edit.action) {
    case "MERGE_ENTITIES":
      return `Merge ${names(edit.merged)} into ${edit.entity.name}`;
    case "SPLIT_ENTITY":
      return `Split ${edit.chains.length} ${edit.chains.length === 1 ? "chain" : "chains"} from ${edit.name}`;
    case "SET_ENTITY_NAME":
    case "SET_ENTITY_EXTERNAL_ID": {
      const what = `the ${edit.action === "SET_ENTITY_NAME" ? "name" : "external id"} of ${edit.entity.name}`;
      return edit.value === null ? `Clear ${what}` : `Set ${what} to ${edit.value}`;
    }
  }
  const worded = ({ type, arguments: all }: Snapshot): string =>
    `${type}(${all.map(({ role, name }) => `${role}: ${name}`).join(", ")})`;
  const relation = worded(edit.relation);
  switch (edit.action) {
    case "ADD_RELATION":
      return edit.replaces ? `Replace ${worded(edit.replaces)} with ${relation}` : `Add ${relation}`;
    case "SET_RELATION_STATUS":
      return `Set the status of ${relation} to ${edit.status}${edit.ended ? ", ended" : ""}`;
    case "SET_RELATION_ARGUMENT":
      return `Set the ${edit.role} of ${relation} to ${names(edit.fillers) || "nothing"}`;
    default:
      return `${edit.action === "ACCEPT_RELATION" ? "Accept" : "Reject"} ${relation}`;
  }
}
