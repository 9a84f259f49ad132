import { delimiter } from "node:path";
import { type Command, Option } from "commander";
import { refuseFaults } from "../ontology/packs/parsePack.js";
import { definitionFile, type Pack, readPacks } from "../ontology/packs/readPacks.js";
import { tableClashes } from "../store/flat/tableClashes.js";

/** Adds `--pack`, and checks the packs before the command opens a store or a model. */
export function withPackOption(command: Command): Command {
  const listed = process.env.THROUGHLINE_PACKS?.split(delimiter).filter(Boolean) ?? [];
  const option = new Option("--pack <dir>", "an ontology pack to read with; may be repeated")
    .default(listed, `the folders in THROUGHLINE_PACKS, between "${delimiter}"`)
    .argParser((folder, given: string[]) => (given === listed ? [folder] : [...given, folder]));
  return command.addOption(option).hook("preAction", async () => {
    await checkedPacks(command.opts<{ pack: string[] }>().pack);
  });
}

export async function checkedPacks(folders: readonly string[]): Promise<Pack[]> {
  const packs = await readPacks(folders);
  for (const { path, definition } of packs) refuseFaults(definitionFile(path), tableClashes(definition));
  return packs;
}
