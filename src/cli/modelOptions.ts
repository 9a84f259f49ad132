import { type Command, Option } from "commander";
import { DECODERS } from "../extraction/decoders.js";
import { RESOLVERS } from "../extraction/resolver/resolver.js";
import { DEVICES } from "../model/device.js";
import { withPackOption } from "./packOptions.js";
import { wholeNumber } from "./wholeNumber.js";

/** Adds the flags that make up `ExtractorOptions`. */
export function withModelOptions(command: Command): Command {
  return withCoresOption(withPackOption(withGraphOptions(command)))
    .addOption(
      new Option(
        "--resolver <resolver>",
        "how entity chains are decided (default: combined, where the model has it)",
      ).choices(RESOLVERS),
    )
    .option("--uncalibrated", "keep the model's own confidences, and its doubtful links")
    .addOption(
      new Option("--decoder <decoder>", "how events are decided (default: joint, where the model has it)").choices(
        DECODERS,
      ),
    );
}

/** Adds the flags that say which graphs run, and where. */
export function withGraphOptions(command: Command): Command {
  return command
    .option("--model <dir>", "model folder (default: the bundled English model)")
    .addOption(new Option("--device <device>", "where the model runs").choices(["auto", ...DEVICES]).default("auto"));
}

export function withCoresOption(command: Command): Command {
  return command.option("--cores <number>", "how many cores the model may use (default: all)", wholeNumber(1, 1024));
}
