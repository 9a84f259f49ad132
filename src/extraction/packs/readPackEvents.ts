import type { PackGraphs } from "../../model/packGraphs.js";
import { flagChances, sigmoid } from "../../model/scores.js";
import type { EntityType } from "../../ontology/entityTypes.js";
import type { Ontology } from "../../ontology/ontology.js";
import { bestOf } from "../../text/bestOf.js";
import { MENTION_FORMS } from "../documentGraph.js";
import type { Filler } from "../joint/candidate.js";
import { EventChains } from "../reading/eventChains.js";
import type { Item } from "../reading/item.js";
import type { GrowingReading } from "./growingReading.js";
import type { PackPass } from "./packPass.js";
import type { PossibleFiller } from "./possibleFillers.js";
import { sceneCues } from "./sceneCues.js";
import type { Scene } from "./scenes.js";

interface Filling {
  readonly label: string;
  readonly mention: PossibleFiller;
  readonly confidence: number;
}

/** Gives one pack's triggers their arguments, chains and flags. The flags are the linker's own. */
export async function readPackEvents(
  pass: PackPass,
  scenes: AsyncIterable<Scene>,
  graphs: PackGraphs,
  ontology: Ontology,
  into: GrowingReading,
): Promise<void> {
  const { source } = pass;
  const events = new EventChains(1, ontology);
  const chainOf = new Map<Item, number>();
  for await (const scene of scenes) {
    const { trigger, antecedents, scores, rowOf } = scene;
    const { roles, same } = await graphs.score(trigger.type, sceneCues(pass, scene));
    const fillings = fillingsOf(scene, roles, graphs.labels.roles, ontology);
    const links = fillings.map(({ label, mention, confidence }) => {
      const tail = into.mentionOf(mention, MENTION_FORMS[scores.form(rowOf(mention))]!, confidence);
      return { label, tail, confidence };
    });
    const fillers = links.map(({ label: role, tail, confidence }, k): Filler => {
      const name = into.nameOf(tail.chain);
      const { text, type } = name ?? tail;
      const local = source.sentenceOf(fillings[k]!.mention.firstToken) === source.sentenceOf(trigger.firstToken);
      return { role, chain: tail.chain, name: text, named: name !== undefined, type, confidence, local };
    });

    const odds = new Map<number, number>();
    antecedents.forEach((earlier, k) => {
      const chain = chainOf.get(earlier)!;
      odds.set(chain, (odds.get(chain) ?? 0) + Math.exp(Math.min(same[k]!, 50)));
    });
    const joined = events.join(trigger.type, fillers, odds);
    chainOf.set(trigger, joined.chain);
    into.add({ ...trigger, kind: "trigger", flags: flagChances(scores, rowOf(trigger)), ...joined }, links);
  }
}

/** Each mention takes the likeliest role that it may fill, if that is likely. The trainer scores the same choice. */
function fillingsOf(
  { trigger, mentions }: Scene,
  logits: Float32Array,
  roles: readonly string[],
  ontology: Ontology,
): Filling[] {
  return mentions.flatMap((mention, row) => {
    const likely = roles
      .map((label, k) => ({ label, mention, confidence: sigmoid(logits[row * roles.length + k]!) }))
      .filter(
        ({ label, confidence }) =>
          confidence > 0.5 && ontology.takesRole(trigger.type, label, mention.type as EntityType),
      );
    return likely.length > 0 ? [bestOf(likely, ({ confidence }) => [confidence])] : [];
  });
}
