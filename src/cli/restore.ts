import { Command, Option } from "commander";
import type { RestoreOptions } from "../exports/dump/restore.js";
import { print } from "./print.js";
import { progress } from "./progress.js";
import { type StoreOptions, withStore, withStoreOptions } from "./storeOptions.js";

interface Options extends StoreOptions {
  readonly collection?: string;
  readonly merge?: boolean;
  readonly check?: boolean;
}

export function restoreCommand(): Command {
  const command = new Command("restore")
    .description("check a backup file, then load it into a store")
    .argument("<file>", "what `dump` wrote; - for standard input")
    .option("--collection <name>", "only this collection")
    .option("--merge", "add to collections that hold other data; the dump's versions win")
    .addOption(new Option("--check", "only check the file, and open no store").conflicts("merge"));
  return withStoreOptions(command).action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const { DumpFile } = await import("../exports/dump/dumpFile.js");
  const { describeCounts } = await import("../exports/dump/format.js");
  const { checkDump, restore } = await import("../exports/dump/restore.js");
  const show = progress();
  const watched: RestoreOptions = {
    ...options,
    onChecked: (done) => show(`Checked ${done.documents} documents`),
    onRestored: (done, total) => show(`Restored ${done.documents} of ${total.documents} documents`),
  };
  const file = await DumpFile.open(path);
  try {
    if (options.check) return await print(`The dump is sound: ${describeCounts(await checkDump(file, watched))}`);
    await withStore(options, async (store) => {
      const { written, present } = await restore(store, file, watched);
      const skipped = present.documents + present.corrections > 0 ? `; it had ${describeCounts(present)} already` : "";
      await print(`Restored ${describeCounts(written)} to ${store.description}${skipped}`);
    });
  } finally {
    await file.close();
  }
}
