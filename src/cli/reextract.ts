import { Command } from "commander";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { forgetUnusedPacks } from "../knowledge/packs/changePacks.js";
import { isPackMismatch, mustSharePacks } from "../knowledge/packs/packMismatch.js";
import { UserError } from "../text/userError.js";
import { type KnowledgeOptions, withKnowledge, withKnowledgeOptions } from "./knowledgeOptions.js";
import { print } from "./print.js";

interface Options extends KnowledgeOptions {
  readonly collection?: string;
}

const PAGE = 100;

export function reextractCommand(): Command {
  const command = new Command("reextract")
    .description("read again the stored documents that another model version read")
    .option("--collection <name>", "only this collection");
  return withKnowledgeOptions(command).action((options: Options) =>
    withKnowledge(options, (knowledge) => reextractStale(knowledge, options.collection)),
  );
}

/** Each document is its own transaction, so a run that is stopped goes on where it left off. */
async function reextractStale(knowledge: KnowledgeBase, collection: string | undefined): Promise<void> {
  const { store, model } = knowledge;
  await mustSharePacks(store, model);
  const filter = { collection, stale: { is: true, modelVersion: model.version } };
  const total = await store.count("document", filter);
  console.error(`Stale documents in ${store.description}: ${total} (model ${model.version} on ${model.device})`);
  let read = 0;
  let page = await store.find("document", filter, { limit: PAGE });
  while (page.length > 0) {
    for (const { id } of page) if (await reextract(knowledge, id)) read++;
    page = await store.find("document", filter, { after: page.at(-1)!.sortKey, limit: PAGE });
    if (page.length > 0) console.error(`${read} of ${total}`);
  }
  await forgetUnusedPacks(store);
  await print(`Read again: ${read} of ${total}`);
}

/** A document that fails keeps its old graph, and the rest go on. */
async function reextract(knowledge: KnowledgeBase, id: string): Promise<boolean> {
  try {
    await knowledge.reextract(id);
    return true;
  } catch (error) {
    if (!(error instanceof UserError) || error.code === "STORE_UNAVAILABLE" || isPackMismatch(error)) throw error;
    console.error(`${id}: ${error.message}`);
    process.exitCode = 1;
    return false;
  }
}
