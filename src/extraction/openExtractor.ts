import { availableParallelism, totalmem } from "node:os";
import { checkText } from "../text/checkText.js";
import type { Extractor, ExtractorOptions } from "./extractor.js";
import { bulkPlan, interactivePlan } from "./lanePlans.js";
import { LanePool } from "./lanePool.js";

/** Loads a model. Bulk requests have lanes of their own, so no other request ever queues behind one. */
export async function openExtractor(options: ExtractorOptions = {}): Promise<Extractor> {
  // Named one by one: callers pass all their flags, and these show in the list of processes.
  const { model, device, decoder, resolver, uncalibrated, pack, cores = availableParallelism() } = options;
  const forLanes = { model, device, decoder, resolver, uncalibrated, pack };
  const interactive = new LanePool(forLanes, interactivePlan(cores));
  const info = await interactive.start();
  const plan = bulkPlan(info.device, cores, Math.min(totalmem(), process.constrainedMemory() || Infinity));
  const background = new LanePool(forLanes, plan, info);
  return {
    info,
    capacity: plan.lanes * plan.depth,
    async extract({ text, date, wikidata }, { bulk, signal } = {}) {
      checkText(text);
      return (bulk ? background : interactive).extract({ text, date, wikidata }, signal);
    },
    async close() {
      await Promise.all([interactive.close(), background.close()]);
    },
  };
}
