import { ALL_ENTITY_TYPES, VALUE_TYPES } from "../entityTypes.js";
import { type EventRole, type EventType, TIME_AND_PLACE } from "../eventTypes.js";
import type { RelationType } from "../relationType.js";
import type { PackDefinition } from "./packDefinition.js";

/** As the trainer has them. It never teaches or scores a Time that is no date. */
const DEFAULT_ROLES: readonly EventRole[] = [
  { name: "Time", types: ["TIME"], participant: false },
  { name: "Place", participant: false },
];

export function eventTypesOf({ name: pack, events }: PackDefinition): EventType[] {
  return events.map(({ roles: listed, ...event }) => {
    const unlisted = DEFAULT_ROLES.filter(({ name }) => !listed.some((role) => role.name === name));
    const roles = listed.map(({ name, types, participant }) => ({
      name,
      types,
      participant:
        participant ?? !(TIME_AND_PLACE.includes(name) || types?.every((type) => VALUE_TYPES.includes(type))),
    }));
    return { ...event, pack, roles: [...roles, ...unlisted] };
  });
}

export function relationTypesOf({ name: pack, relations }: PackDefinition): RelationType[] {
  return relations.map((relation) => ({
    ...relation,
    pack,
    roles: relation.roles.map((role) => ({ ...role, types: role.types ?? ALL_ENTITY_TYPES })),
    required: relation.required ?? [relation.roles[0]!.name],
  }));
}
