import { type Command, Option } from "commander";
import { DEVICES } from "../model/device.js";

/** Adds the flags that make up `ExtractorOptions`. */
export function withModelOptions(command: Command): Command {
  return command
    .option("--model <dir>", "model folder (default: the bundled English model)")
    .addOption(new Option("--device <device>", "where the model runs").choices(["auto", ...DEVICES]).default("auto"));
}
