import type { Command } from "commander";
import type { Store } from "../store/store.js";

export interface StoreOptions {
  readonly data: string;
}

/** Adds the flag that says which store a command works with. */
export function withStoreOptions(command: Command): Command {
  return command
    .option("--data <dir>", "folder of the SQLite store, unless NEO4J_URI is set", "data")
    .addHelpText(
      "after",
      "\nTo use Neo4j, set NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD and, if need be, NEO4J_DATABASE.",
    );
}

export async function withStore(options: StoreOptions, work: (store: Store) => Promise<void>): Promise<void> {
  // Loaded here, so that the other commands start without the database drivers.
  const { openStore } = await import("../store/openStore.js");
  const store = await openStore(options.data, process.env);
  await work(store).finally(() => store.close());
}

export async function withExistingStore(options: StoreOptions, work: (store: Store) => Promise<void>): Promise<void> {
  (await import("../store/openStore.js")).mustHaveStore(options.data, process.env);
  await withStore(options, work);
}
