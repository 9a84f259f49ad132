import type { Command } from "commander";
import type { ExtractorOptions } from "../extraction/extractor.js";
import { openExtractor } from "../extraction/openExtractor.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { withModelOptions } from "./modelOptions.js";

export interface KnowledgeOptions extends ExtractorOptions {
  readonly data: string;
}

/** Adds the flags that say which store and which model a command works with. */
export function withKnowledgeOptions(command: Command): Command {
  return withModelOptions(
    command
      .option("--data <dir>", "folder of the SQLite store, unless NEO4J_URI is set", "data")
      .addHelpText(
        "after",
        "\nTo use Neo4j, set NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD and, if need be, NEO4J_DATABASE.",
      ),
  );
}

export async function withKnowledge(
  options: KnowledgeOptions,
  work: (knowledge: KnowledgeBase) => Promise<void>,
): Promise<void> {
  // Loaded here, so that the other commands start without the database drivers.
  const { KnowledgeBase } = await import("../knowledge/knowledgeBase.js");
  const { openStore } = await import("../store/openStore.js");
  const store = await openStore(options.data, process.env);
  try {
    const extractor = await openExtractor(options);
    await work(new KnowledgeBase(store, extractor)).finally(() => extractor.close());
  } finally {
    await store.close();
  }
}
