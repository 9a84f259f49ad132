import { overlap } from "../../text/span.js";
import { spanKey } from "../corpus/spanKey.js";
import { type CorpusTrigger, labels } from "../corpusDocument.js";
import { chainsTouch } from "./chainsTouch.js";
import { misfit, type Scheme } from "./scheme.js";

const SAME_TYPES = [
  "Conflict.Attack",
  "Conflict.Demonstrate",
  "Life.Die",
  "Life.Injure",
  "Justice.Convict",
  "Justice.Sentence",
];
/** From WikiEvents' names to the model's. */
const TYPES = new Map([
  ...SAME_TYPES.map((type) => [type, type] as const),
  ["Justice.ArrestJailDetain", "Justice.Arrest-Jail"],
  ["Justice.ChargeIndict", "Justice.Charge-Indict"],
  ["Justice.TrialHearing", "Justice.Trial-Hearing"],
]);
const ROLES = new Map([
  ["Killer", "Agent"],
  ["Injurer", "Agent"],
  ["Jailer", "Agent"],
  ["Detainee", "Person"],
  ["JudgeCourt", "Adjudicator"],
  ["ExplosiveDevice", "Instrument"],
  ["Demonstrator", "Entity"],
]);
const SHARED_TYPES = new Set(TYPES.values());
const UNLABELLED_ROLES = new Set(["Time", "Crime", "Sentence", "Money"]);

/** WikiEvents, on the event types that have a counterpart. Spans match where they overlap. */
export const wikievents: Scheme = {
  count(tally, pair) {
    const { gold, predicted } = pair;
    if (!labels(gold, "triggers", "triggers.type")) throw misfit(gold, "wikievents", '"triggers" with types');
    const wanted = gold.triggers.filter(({ type }) => TYPES.has(type));
    const made = predicted.triggers
      .filter(({ type }) => SHARED_TYPES.has(type))
      .map((trigger) => ({
        trigger,
        twin: wanted.find((one) => overlap(one, trigger) && TYPES.get(one.type) === trigger.type),
      }));
    tally.facts(
      "triggers",
      made.map(({ twin }) => (twin ? spanKey(twin) : "")),
      wanted.map(spanKey),
    );
    if (!labels(gold, "triggers.arguments")) return;

    const touches = chainsTouch(pair);
    const factsOf = (trigger: CorpusTrigger): [span: string, role: string, entity: string][] =>
      trigger.arguments.map(({ role, entity }) => [spanKey(trigger), ROLES.get(role) ?? role, entity]);
    const facts = made.flatMap(({ trigger, twin }) =>
      trigger.arguments
        .filter(({ role }) => !UNLABELLED_ROLES.has(role))
        .map(
          (one) =>
            (twin && factsOf(twin).find(([, role, entity]) => role === one.role && touches(one.entity, entity))) ?? "",
        ),
    );
    tally.facts("arguments", facts, wanted.flatMap(factsOf));
  },
};
