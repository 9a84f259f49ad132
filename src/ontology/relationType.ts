import type { EntityType } from "./entityTypes.js";

export interface Role {
  readonly name: string;
  /** The types of entity that may fill it. */
  readonly types: readonly EntityType[];
  /** Whether it lists its fillers (crimes, founders). A required role that does not gives a relation for each. */
  readonly many?: boolean;
  /** The types that may fill it only under a proper name. */
  readonly namedTypes?: readonly EntityType[];
  /** Whether only an earlier version of its pack has it. */
  readonly retired?: boolean;
}

export interface RelationType {
  readonly name: string;
  readonly description: string;
  readonly roles: readonly Role[];
  /** The roles that must be filled, and that tell one statement from another. A role named twice takes a pair. */
  readonly required: readonly string[];
  /** Whether one of the required roles is enough. */
  readonly anyRequired?: boolean;
  /** Where the same parties can do this twice: the roles in which a difference makes two relations. */
  readonly distinguishedBy?: readonly string[];
  /** Whether it happens to its party only once, so that two dates are never two occasions. */
  readonly once?: boolean;
  /** The roles of its first and last day. */
  readonly period?: readonly [start: string, end: string];
  /** The Wikidata property, for the types that are read only on request. */
  readonly wikidata?: string;
  /** The pack that defines it. */
  readonly pack?: string;
  /** Whether only an earlier version of its pack, or a dropped pack, has it. */
  readonly retired?: boolean;
}

/** The role that says when a relation happened or began. */
export function dateRoleOf(type: RelationType | undefined): string {
  return type?.period?.[0] ?? "date";
}

/** Whether a relation has the roles that its type requires. */
export function isWhole(
  { required, anyRequired }: RelationType,
  relation: { readonly arguments: readonly { readonly role: string }[] },
): boolean {
  const isFilled = (name: string): boolean => relation.arguments.some(({ role }) => role === name);
  return anyRequired ? required.some(isFilled) : required.every(isFilled);
}
