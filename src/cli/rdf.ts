import { Command, Option } from "commander";
import { type GivenOptions, rdfOptions } from "../exports/rdf/rdfOptions.js";
import type { SyntaxName } from "../exports/rdf/syntaxes.js";
import { UserError } from "../text/userError.js";
import { type StoreOptions, withExistingStore, withStoreOptions } from "./storeOptions.js";
import { writeOutput } from "./writeOutput.js";

interface Options extends StoreOptions, GivenOptions {
  readonly format?: SyntaxName;
  readonly overwrite?: boolean;
}

const FORMATS: readonly SyntaxName[] = ["nq", "jsonld"];

export function rdfCommand(): Command {
  const command = new Command("rdf")
    .description("write the entities, facts and events as RDF")
    .argument("[file]", "a .nq or .jsonld file, gzipped if .gz follows; - for standard output", "-")
    .addOption(new Option("--format <format>", "by default the file's extension, or nq for -").choices(FORMATS))
    .option("--collection <name>", "only this collection")
    .option("--min-confidence <number>", "only the facts and events with at least this confidence")
    .option("--base <iri>", "what the IRIs start with, such as https://example.com/kb/")
    .option("--overwrite", "replace the file if it exists");
  return withStoreOptions(command).action(run);
}

async function run(path: string, given: Options): Promise<void> {
  const [options, format] = [rdfOptions(given), given.format ?? formatOf(path)];
  const { rdfFile } = await import("../exports/rdf/rdfFile.js");
  const { SYNTAXES } = await import("../exports/rdf/syntaxes.js");
  await withExistingStore(given, async (store) => {
    if ((await store.count("document", {})) === 0)
      throw new UserError("NOT_FOUND", `There is nothing to export in ${store.description}.`);
    await writeOutput(path, rdfFile(store, SYNTAXES[format], options), given.overwrite);
  });
}

function formatOf(path: string): SyntaxName {
  const unpacked = path.toLowerCase().replace(/\.gz$/, "");
  const format = path === "-" ? "nq" : FORMATS.find((name) => unpacked.endsWith(`.${name}`));
  if (format) return format;
  throw new UserError("INVALID_INPUT", `${path} ends in neither .nq nor .jsonld. Rename it, or give --format.`);
}
