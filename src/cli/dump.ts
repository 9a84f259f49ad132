import { Command } from "commander";
import { progress } from "./progress.js";
import { type StoreOptions, withExistingStore, withStoreOptions } from "./storeOptions.js";
import { writeOutput } from "./writeOutput.js";

interface Options extends StoreOptions {
  readonly collection?: string;
  readonly overwrite?: boolean;
}

export function dumpCommand(): Command {
  const command = new Command("dump")
    .description("write the stored documents, their graphs and the corrections to a backup file")
    .argument("<file>", "JSON Lines, gzipped if the name ends in .gz; - for standard output")
    .option("--collection <name>", "only this collection")
    .option("--overwrite", "replace the file if it exists");
  return withStoreOptions(command).action(dump);
}

async function dump(path: string, options: Options): Promise<void> {
  const { dumpLines } = await import("../exports/dump/dumpLines.js");
  const { describeCounts } = await import("../exports/dump/format.js");
  await withExistingStore(options, async (store) => {
    const show = progress();
    let dumped = { corrections: 0, documents: 0 };
    const lines = dumpLines(store, {
      collection: options.collection,
      onProgress(done, total) {
        dumped = done;
        show(`Dumped ${done.documents} of ${total.documents} documents`);
      },
    });
    await writeOutput(path, lines, options.overwrite);
    console.error(`Dumped ${describeCounts(dumped)} from ${store.description}`);
  });
}
