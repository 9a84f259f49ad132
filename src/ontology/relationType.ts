import type { EntityType } from "./entityTypes.js";

export interface Role {
  readonly name: string;
  /** The types of entity that may fill it. */
  readonly types: readonly EntityType[];
  /** Whether it lists its fillers (crimes, founders). Otherwise another filler means another relation. */
  readonly many?: boolean;
}

export interface RelationType {
  readonly name: string;
  readonly description: string;
  readonly roles: readonly Role[];
  /** The roles that must be filled, and that tell one statement from another. A role named twice takes a pair. */
  readonly required: readonly string[];
  /** Whether one of the required roles is enough. */
  readonly anyRequired?: boolean;
  /** Whether the same parties often do this more than once, so that two events are two relations. */
  readonly repeats?: boolean;
  /** The Wikidata property, for the types that are read only on request. */
  readonly wikidata?: string;
}
