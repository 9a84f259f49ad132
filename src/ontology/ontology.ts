import { compareText } from "../text/compareText.js";
import { groupBy } from "../text/groupBy.js";
import type { EntityType } from "./entityTypes.js";
import { CIRCUMSTANCES, CROWDS, REFLEXIVE } from "./eventRoles.js";
import { EVENT_TYPES, type EventRole, type EventType } from "./eventTypes.js";
import type { PackDefinition } from "./packs/packDefinition.js";
import { eventTypesOf, relationTypesOf } from "./packs/packTypes.js";
import { withRetired } from "./packs/withRetired.js";
import { EVENT_RULES, type EventRule } from "./relationRules.js";
import { isWhole, type RelationType } from "./relationType.js";
import { RELATION_TYPES } from "./relationTypes.js";

interface Statement {
  readonly type: string;
  readonly arguments: readonly { readonly role: string }[];
}

/** The built-in types and rules, and those of some packs. It never changes: other packs make another one. */
export class Ontology {
  /** In order of name, so that nothing depends on the order in which they were given. */
  readonly packs: readonly PackDefinition[];
  readonly eventTypes: ReadonlyMap<string, EventType>;
  readonly relationTypes: ReadonlyMap<string, RelationType>;
  private readonly rules: ReadonlyMap<string, readonly EventRule[]>;
  /** Each definition that a pack's type has had, the latest first. */
  private readonly revisions: {
    readonly event: ReadonlyMap<string, readonly EventType[]>;
    readonly relation: ReadonlyMap<string, readonly RelationType[]>;
  };

  /** `earlier` are packs that were revised or dropped, the latest first. Their types stay known, and their rules go. */
  constructor(packs: readonly PackDefinition[] = [], earlier: readonly PackDefinition[] = []) {
    this.packs = packs.toSorted((a, b) => compareText(a.name, b.name));
    this.eventTypes = withRetired([...EVENT_TYPES, ...this.packs.flatMap(eventTypesOf)], earlier.flatMap(eventTypesOf));
    this.relationTypes = withRetired(
      [...RELATION_TYPES, ...this.packs.flatMap(relationTypesOf)],
      earlier.flatMap(relationTypesOf),
    );
    const all = [...packs, ...earlier];
    this.revisions = {
      event: groupBy(all.flatMap(eventTypesOf), ({ name }) => name),
      relation: groupBy(all.flatMap(relationTypesOf), ({ name }) => name),
    };
    this.rules = groupBy([...EVENT_RULES, ...this.packs.flatMap(({ rules }) => rules)], ({ event }) => event);
  }

  /** The definition that a stored event goes by: the latest that has all of its roles. */
  eventTypeOf(event: Statement): EventType | undefined {
    return this.revisions.event.get(event.type)?.find(hasRolesOf(event)) ?? this.eventTypes.get(event.type);
  }

  /** The same for a relation, which must also have the roles that the definition requires. */
  relationTypeOf(relation: Statement): RelationType | undefined {
    const fitting = this.revisions.relation.get(relation.type)?.filter(hasRolesOf(relation));
    return fitting?.find((type) => isWhole(type, relation)) ?? fitting?.[0] ?? this.relationTypes.get(relation.type);
  }

  /** The pack that an event or relation type comes from. */
  packOf(type: string): string | undefined {
    return (this.eventTypes.get(type) ?? this.relationTypes.get(type))?.pack;
  }

  /** The names of an event or relation type's roles, in order. */
  rolesOf(kind: "event" | "relation", type: string): string[] {
    return (kind === "event" ? this.eventTypes : this.relationTypes).get(type)?.roles.map(({ name }) => name) ?? [];
  }

  rulesOf(eventType: string): readonly EventRule[] {
    return this.rules.get(eventType) ?? [];
  }

  /** Whether an event has the role and, if `filler` is given, whether an entity of that type may fill it. */
  takesRole(eventType: string, role: string, filler?: EntityType): boolean {
    const found = this.roleOf(eventType, role);
    return found !== undefined && (!filler || !found.types || found.types.includes(filler));
  }

  /** Whether a role's filler takes part in the event, and does not just describe it. */
  isParticipant(eventType: string, role: string): boolean {
    return this.roleOf(eventType, role)?.participant ?? !CIRCUMSTANCES.has(role);
  }

  /** Whether different names in a role mark different events. */
  identifiesEvent(eventType: string, role: string): boolean {
    return this.isParticipant(eventType, role) && !CROWDS[eventType]?.includes(role);
  }

  /** Whether one entity cannot fill both roles of an event, as with Buyer and Seller. */
  areOpposed(eventType: string, a: string, b: string): boolean {
    const reflexive = REFLEXIVE[eventType];
    if (a === b || (reflexive?.includes(a) && reflexive.includes(b))) return false;
    return this.isParticipant(eventType, a) && this.isParticipant(eventType, b);
  }

  private roleOf(eventType: string, role: string): EventRole | undefined {
    return this.eventTypes.get(eventType)?.roles.find(({ name }) => name === role);
  }
}

function hasRolesOf({ arguments: all }: Statement): (type: EventType | RelationType) => boolean {
  return ({ roles }) => all.every(({ role }) => roles.some(({ name }) => name === role));
}

export const BUILT_IN = new Ontology();
