import { unknownName } from "../../text/unknownName.js";
import type { EventType } from "../eventTypes.js";
import { BUILT_IN, Ontology } from "../ontology.js";
import { BINARY_RULES, type EventRule } from "../relationRules.js";
import type { RelationType } from "../relationType.js";
import type { PackDefinition } from "./packDefinition.js";
import { eventTypesOf, relationTypesOf } from "./packTypes.js";

/** What is wrong with a definition of the right shape. Each fault starts with the item that has it. */
export function* packFaults(pack: PackDefinition): Generator<string> {
  yield* nameClashes(pack, BUILT_IN);
  const within = (item: string, faults: Iterable<string>): string[] => [...faults].map((fault) => `${item}: ${fault}`);
  for (const event of eventTypesOf(pack)) yield* within(`event "${event.name}"`, eventFaults(event));
  for (const type of relationTypesOf(pack)) yield* within(`relation "${type.name}"`, relationFaults(type));
  const ontology = new Ontology([pack]);
  for (const [k, rule] of pack.rules.entries()) yield* within(`rule ${k + 1}`, ruleFaults(rule, ontology));
}

/** The types of a pack whose names are taken: by `others`, or by an earlier type of its own. */
export function* nameClashes(pack: PackDefinition, others: Ontology): Generator<string> {
  const taken = [
    ...[...others.eventTypes.values()].map(({ name, pack }) => ({ kind: "event", name, pack })),
    ...[...others.relationTypes.values()].map(({ name, pack }) => ({ kind: "relation", name, pack })),
    ...BINARY_RULES.map(({ binary }) => ({ kind: "binary relation", name: binary, pack: undefined })),
  ];
  for (const kind of ["event", "relation"] as const) {
    for (const { name } of pack[`${kind}s`]) {
      // The event Recall may lead to the relation recall, but a filter on both kinds must be able to tell them apart.
      const rival = taken.find((other) =>
        other.kind === kind ? other.name.toLowerCase() === name.toLowerCase() : other.name === name,
      );
      const whose = rival?.pack ? `pack "${rival.pack}" has the` : "there is a built-in";
      if (rival) yield `${kind} "${name}": The name is taken: ${whose} ${rival.kind} "${rival.name}". Rename it.`;
      taken.push({ kind, name, pack: pack.name });
    }
  }
}

type WithRoles = EventType | RelationType;

function* repeatedRoles({ roles }: WithRoles): Generator<string> {
  for (const [k, { name }] of roles.entries()) {
    const twin = roles.slice(0, k).find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (twin?.name === name) yield `It has the role "${name}" twice.`;
    else if (twin) yield `The roles "${twin.name}" and "${name}" differ only in letter case. Write "${name}".`;
  }
}

function* unknownRoles(key: string, wanted: readonly string[], type: WithRoles): Generator<string> {
  const known = type.roles.map(({ name }) => name);
  for (const role of wanted.filter((name) => !known.includes(name)))
    yield `"${key}": ${unknownName("role", role, known)} The roles of ${type.name} are ${known.join(", ")}.`;
}

function* eventFaults(event: EventType): Generator<string> {
  yield* repeatedRoles(event);
  if (event.identity) yield* unknownRoles("identity.subject", [event.identity.subject], event);
}

function* relationFaults(relation: RelationType): Generator<string> {
  const { roles, required, period } = relation;
  yield* repeatedRoles(relation);
  for (const key of ["required", "distinguishedBy", "period"] as const)
    yield* unknownRoles(key, relation[key] ?? [], relation);
  if (period && period[0] === period[1]) yield '"period": It takes two roles, for the first day and the last.';
  for (const { name, types } of roles) {
    if (required.filter((other) => other === name).length > 2)
      yield `"required": It names "${name}" more than twice. Name it twice and give it "many": true.`;
    if (period?.includes(name) && types.some((type) => type !== "TIME"))
      yield `"period": The role "${name}" needs "types": ["TIME"].`;
  }
}

function* ruleFaults(rule: EventRule, { eventTypes, relationTypes }: Ontology): Generator<string, void, void> {
  const [event, relation] = [eventTypes.get(rule.event), relationTypes.get(rule.relation)];
  if (!event) return yield unknownName("event", rule.event, [...eventTypes.keys()]);
  if (!relation) return yield unknownName("relation", rule.relation, [...relationTypes.keys()]);
  if (!event.pack && !relation.pack) return yield "Its event or its relation must be this pack's.";
  const pairs = Object.entries(rule.roles);
  const misnamed = [
    ...unknownRoles("roles", Object.keys(rule.roles), relation),
    ...unknownRoles("roles", Object.values(rule.roles), event),
  ];
  if (misnamed.length > 0) return yield* misnamed;

  for (const [k, [to, from]] of pairs.entries()) {
    const given = event.roles.find(({ name }) => name === from)!.types;
    const taken = relation.roles.find(({ name }) => name === to)!.types;
    if (pairs.slice(0, k).some(([, other]) => other === from)) yield `"roles": "${from}" can fill only one role.`;
    if (given && !given.some((type) => taken.includes(type)))
      yield `"roles": "${from}" holds ${given.join(", ")}, but "${to}" takes only ${taken.join(", ")}.`;
  }
  const needed = [...new Set(relation.required)];
  const lacking = needed.filter((role) => !(role in rule.roles));
  if (lacking.length > (relation.anyRequired ? needed.length - 1 : 0) && rule.reach === undefined)
    yield `"roles": It would never apply, since nothing fills "${lacking[0]}", which ${relation.name} requires.`;
}
