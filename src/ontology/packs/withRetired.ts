import type { EventType } from "../eventTypes.js";
import type { RelationType } from "../relationType.js";

/** The types by name, with the types and roles that only `earlier` definitions have marked as retired. */
export function withRetired<T extends EventType | RelationType>(
  current: readonly T[],
  earlier: readonly T[],
): Map<string, T> {
  const types = new Map(current.map((type) => [type.name, type]));
  for (const old of earlier) {
    const type = types.get(old.name) ?? { ...old, retired: true };
    const lost = old.roles
      .filter(({ name }) => !type.roles.some((role) => role.name === name))
      .map((role) => ({ ...role, retired: true, ...(isPair(old, role.name) && { many: true }) }));
    types.set(old.name, { ...type, roles: [...type.roles, ...lost] });
  }
  return types;
}

function isPair(type: EventType | RelationType, role: string): boolean {
  return "required" in type && type.required.filter((name) => name === role).length > 1;
}
