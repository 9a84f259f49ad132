import { access, constants, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import type { ExtractorOptions } from "../extraction/extractor.js";
import type { Model } from "../model/model.js";
import type { FittedName } from "../model/modelFolder.js";
import { UserError } from "../text/userError.js";
import { withGraphOptions } from "./modelOptions.js";
import { print } from "./print.js";

export interface FitOptions extends Pick<ExtractorOptions, "model" | "device"> {
  readonly out?: string;
}

/** Adds the flags that say which model is fitted, and where the result goes. */
export function withFitOptions(command: Command): Command {
  return withGraphOptions(command).option(
    "--out <file>",
    `where to write (default: ${command.name()}.json in the --model folder)`,
  );
}

/** Checks the target before a fit of minutes, and writes what `fit` returns to it. */
export async function fitAndWrite(
  name: FittedName,
  options: FitOptions,
  fit: (model: Model) => Promise<object>,
): Promise<void> {
  // Loaded here, so that the other commands keep the runtime off their main thread.
  const { writeFittedFile } = await import("../model/fittedFile.js");
  const { Model } = await import("../model/model.js");
  const { DEFAULT_MODEL } = await import("../model/modelFolder.js");

  const target = options.out ?? (options.model && join(options.model, `${name}.json`));
  if (!target) {
    throw new UserError(
      "NO_TARGET",
      `Say where ${name}.json goes: --model DIR, such as a copy of ${DEFAULT_MODEL}, or --out FILE.`,
    );
  }
  const model = await Model.open(options.model ?? DEFAULT_MODEL, options.device ?? "auto");
  await checkTarget(target);
  await writeFittedFile(target, model.folder, await fit(model));
  await print(`Wrote ${target}`);
  if (name !== "calibration" && model.folder.files.includes("calibration.json")) {
    console.error("The calibration was fitted before this: run `throughline fit calibration` again.");
  }
}

async function checkTarget(target: string): Promise<void> {
  const refusal = (cause: string): UserError => new UserError("UNWRITABLE_FILE", `Cannot write ${target}: ${cause}.`);
  await access(dirname(target), constants.W_OK).catch(({ code }: NodeJS.ErrnoException) => {
    throw refusal(code === "ENOENT" ? "its folder does not exist" : "its folder is not writable");
  });
  const existing = await readFile(target, "utf8").catch(() => undefined);
  if (existing && !/^\{\s*"graphs":/.test(existing)) throw refusal("it exists, and is not a fitted file");
}
