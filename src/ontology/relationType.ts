import type { EntityType } from "./entityTypes.js";

export interface Role {
  readonly name: string;
  /** The types of entity that may fill it. */
  readonly types: readonly EntityType[];
  /** Whether it lists its fillers (crimes, founders). A required role that does not gives a relation for each. */
  readonly many?: boolean;
  /** The types that may fill it only under a proper name. */
  readonly namedTypes?: readonly EntityType[];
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
}
