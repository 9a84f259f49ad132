import type { Ontology } from "../../ontology/ontology.js";
import type { BinaryRule, EventRule } from "../../ontology/relationRules.js";
import type { RelationType } from "../../ontology/relationType.js";
import { groupBy } from "../../text/groupBy.js";
import type { Argument, BinaryRelation, Status } from "../documentGraph.js";
import { argumentOf, expandGroup } from "../graph/arguments.js";
import type { Entities } from "../graph/entities.js";
import type { WitnessedEvent } from "../graph/events.js";
import type { PlacedText } from "../graph/placedText.js";
import { isProof, settleStatus } from "../graph/status.js";
import type { Witness } from "../graph/witnesses.js";
import { binaryWording } from "./binaryWording.js";
import { occasionsOf } from "./occasions.js";
import { partiesOf, type Party } from "./parties.js";

/** What one event or binary relation says of one relation, in that relation's roles. */
export interface Claim {
  readonly type: RelationType;
  readonly rule: EventRule | BinaryRule;
  readonly effect: "states" | "ends" | "follows" | "holds";
  readonly event: string | null;
  readonly status: Status;
  /** Whether a binary relation is worded as past: "a former director". */
  readonly over: boolean;
  readonly confidence: number;
  /** The fillers of the required roles. */
  readonly parties: readonly Party[];
  /** Whether all the required roles are filled. */
  readonly whole: boolean;
  readonly onlyAdds: boolean;
  readonly witnesses: readonly Witness[];
}

export function eventClaims(
  text: PlacedText,
  entities: Entities,
  { event, witnesses }: WitnessedEvent,
  rule: EventRule,
  ontology: Ontology,
): Claim[] {
  const type = ontology.relationTypes.get(rule.relation)!;
  const says = (pattern: RegExp): boolean => witnesses.some(({ words }) => pattern.test(words));
  if (event.generic || (rule.except && says(rule.except)) || (rule.only && !says(rule.only))) return [];
  const happened = event.status === "ASSERTED";
  if (!happened && (rule.effect === "follows" || rule.effect === "denies")) return [];
  const roles = new Map(Object.entries(rule.roles).map(([relationRole, eventRole]) => [eventRole, relationRole]));
  // An end that is only planned or rumoured shows that the relation holds, and gives it no last day.
  if (rule.effect === "ends" && !happened) roles.delete("Time");
  const translated = witnesses.map((witness): Witness => ({
    ...witness,
    status: rule.effect === "denies" ? "DENIED" : witness.status,
    // To deny having killed someone is not to deny the death.
    yields:
      witness.yields ||
      witness.arguments.some(({ role }) => ontology.isParticipant(event.type, role) && !roles.has(role)),
    arguments: witness.arguments.flatMap((argument) =>
      roles.has(argument.role) ? [{ ...argument, role: roles.get(argument.role)! }] : [],
    ),
  }));
  const effect = rule.effect === "denies" ? "states" : rule.effect;
  return occasionsOf(text, entities, type, translated).flatMap((occasion) =>
    claimsOf(entities, occasion, {
      type,
      rule,
      effect,
      event: event.key,
      status: settleStatus(occasion).status,
      over: false,
      confidence: event.confidence,
    }),
  );
}

export function binaryClaims(
  text: PlacedText,
  entities: Entities,
  binary: BinaryRelation,
  rule: BinaryRule,
  type: RelationType,
): Claim[] {
  const [head, tail] = [entities.mention(binary.headMention), entities.mention(binary.tailMention)];
  const sentence = Math.max(head.sentence, tail.sentence);
  const { status, over } = binaryWording(text, entities, [head, tail]);
  const [heads, tails] = [[rule.head, head] as const, [rule.tail, tail] as const].map(([role, mention]) =>
    expandGroup(
      entities,
      argumentOf(entities, { role, mention, confidence: binary.confidence, sentence, eventMention: null }),
    ),
  ) as [Argument[], Argument[]];
  const pairs = heads.flatMap((one) => tails.map((other) => [one, other]));
  return pairs
    .filter((pair) => pair[0]!.chain !== pair[1]!.chain && pair.every((argument) => fills(entities, type, argument)))
    .flatMap((pair) => {
      const witness: Witness = { sentence, eventMention: null, status, firm: false, yields: false, arguments: pair };
      return claimsOf(entities, [witness], {
        type,
        rule,
        effect: "holds",
        event: null,
        status,
        over: over && Boolean(type.period),
        confidence: 1,
      });
    });
}

function claimsOf(
  entities: Entities,
  all: readonly Witness[],
  base: Omit<Claim, "parties" | "whole" | "onlyAdds" | "witnesses">,
): Claim[] {
  const { type, rule } = base;
  const witnesses = all.map((witness) => ({
    ...witness,
    arguments: witness.arguments.filter((argument) => fills(entities, type, argument)),
  }));
  const choices = partiesOf(entities, type, witnesses);
  // "Ana and Bo got five and seven years" does not say whose term is which.
  const unassigned = (witness: Witness): Set<string> => {
    const values = witness.arguments.filter(({ chain }) => ["MONEY", "PENALTY"].includes(entities.chain(chain).type));
    return new Set(
      [...groupBy(values, ({ role }) => role)]
        .filter(([, { length }]) => choices.length > 1 && length > 1)
        .map(([role]) => role),
    );
  };
  // "A maximum sentence" shows no conviction, and a guess at who divorced whom ends no marriage.
  const unproven = base.effect === "follows" && !witnesses.some(isProof);
  const usable = choices.filter(({ doubtful }) => !doubtful || base.effect !== "ends");
  return usable.map(({ parties, whole, doubtful }) => {
    const isParty = ({ role, chain }: Argument): boolean =>
      parties.some((party) => party.role === role && party.chain === chain);
    const own = witnesses.flatMap((witness) => {
      const rivals = witness.arguments.filter(
        (argument) => type.required.includes(argument.role) && !isParty(argument),
      );
      // A mention that speaks only of another party lends this one nothing.
      const elsewhere = rivals.some(
        ({ role, chain }) =>
          entities.chain(chain).named && !witness.arguments.some((other) => other.role === role && isParty(other)),
      );
      const dropped = unassigned(witness);
      const kept = witness.arguments.filter((argument) => !rivals.includes(argument) && !dropped.has(argument.role));
      return { ...witness, arguments: elsewhere ? kept.filter(isParty) : kept };
    });
    return {
      parties,
      whole,
      onlyAdds: unproven || doubtful || !whole || Boolean(rule.onlyAdds),
      witnesses: own,
      ...base,
    };
  });
}

/** Whether an argument may fill its role. A pronoun that leads to no name or description says nothing. */
function fills(entities: Entities, type: RelationType, argument: Argument): boolean {
  const chain = entities.chain(argument.chain);
  const role = type.roles.find(({ name }) => name === argument.role)!;
  if (entities.mention(chain.namingMention).form === "PRONOUN") return false;
  return role.types.includes(chain.type) && (chain.named || !role.namedTypes?.includes(chain.type));
}
