import type { Command } from "commander";
import type { ExtractorOptions } from "../extraction/extractor.js";
import { openExtractor } from "../extraction/openExtractor.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { withModelOptions } from "./modelOptions.js";
import { type StoreOptions, withStore, withStoreOptions } from "./storeOptions.js";

export interface KnowledgeOptions extends ExtractorOptions, StoreOptions {}

/** Adds the flags that say which store and which model a command works with. */
export function withKnowledgeOptions(command: Command): Command {
  return withModelOptions(withStoreOptions(command));
}

/** Opens both, and puts the packs that were given in force in the store. */
export async function withKnowledge(
  options: KnowledgeOptions,
  work: (knowledge: KnowledgeBase) => Promise<void>,
): Promise<void> {
  const { KnowledgeBase } = await import("../knowledge/knowledgeBase.js");
  const { adoptPacks } = await import("../knowledge/packs/changePacks.js");
  await withStore(options, async (store) => {
    const extractor = await openExtractor(options);
    await adoptPacks(store, extractor.info)
      .then(() => work(new KnowledgeBase(store, extractor)))
      .finally(() => extractor.close());
  });
}
