import { InputTable } from "../../model/inputTable.js";
import type { ModelFolder } from "../../model/modelFolder.js";
import { PackGraphs } from "../../model/packGraphs.js";
import type { Ontology } from "../../ontology/ontology.js";
import type { Pack } from "../../ontology/packs/readPacks.js";
import type { Extension } from "../reading/extension.js";
import { GrowingReading } from "./growingReading.js";
import { PackPass, type TriggerFinder } from "./packPass.js";
import { possibleFillers } from "./possibleFillers.js";
import { readPackEvents } from "./readPackEvents.js";
import { scenesOf } from "./scenes.js";
import { taggedTriggers } from "./taggedTriggers.js";

/** Loads what some packs have learnt, as an extension that finds their events. */
export async function openPacks(
  folder: ModelFolder,
  packs: readonly Pack[],
  ontology: Ontology,
  threads: number,
): Promise<Extension> {
  const table = await InputTable.open(folder.path);
  const graphs = await Promise.all(packs.map((pack) => PackGraphs.open(pack, folder, threads)));
  const finders = graphs.map((learnt, k): TriggerFinder => async (sentences) => {
    const emissions = await learnt.tag(sentences.map(({ inputs }) => inputs));
    const isDefined = ({ type }: { type: string }): boolean => ontology.packOf(type) === packs[k]!.definition.name;
    return emissions.map((words) => taggedTriggers(words, learnt.labels).filter(isDefined));
  });

  return (model, source) => {
    const pass = new PackPass(model, source, table, finders);
    return {
      take: (window, states) => pass.take(window, states),
      async extend(builtIn) {
        if (pass.triggers.every(({ length }) => length === 0)) return builtIn;
        const [into, fillers] = [new GrowingReading(builtIn), possibleFillers(source, builtIn.mentions, pass.faint)];
        for (const [k, triggers] of pass.triggers.entries()) {
          await readPackEvents(pass, scenesOf(pass, triggers, fillers), graphs[k]!, ontology, into);
        }
        return into.reading;
      },
    };
  };
}
