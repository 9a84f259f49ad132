import { type Command, InvalidArgumentError, Option } from "commander";
import { type KeyOptions, withKeyOptions } from "./keyOptions.js";
import { type KnowledgeOptions, withKnowledgeOptions } from "./knowledgeOptions.js";
import { wholeNumber } from "./wholeNumber.js";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

export interface ServiceOptions extends KnowledgeOptions, KeyOptions {
  readonly host: string;
  readonly allowHost?: string[];
  readonly allowAnonymous?: boolean;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** In seconds. */
  readonly shutdownTimeout: number;
}

/** Adds the flags that `serve` and `worker` share. */
export function withServiceOptions(command: Command): Command {
  command
    .option("--host <host>", "address to listen on", parseHost, "127.0.0.1")
    .option("--allow-host <name...>", "host names to answer to, besides localhost and IP addresses")
    .option("--allow-anonymous", "listen beyond loopback even though there are no API keys")
    .addOption(new Option("--log-level <level>", "the least that is logged").choices(LOG_LEVELS).default("info"))
    .option(
      "--shutdown-timeout <seconds>",
      "how long work in progress gets after a signal",
      wholeNumber(0, 86_400),
      20,
    );
  return withKnowledgeOptions(withKeyOptions(command));
}

export function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

/** Node takes an empty host for every address. */
function parseHost(value: string): string {
  if (value.trim()) return value;
  throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
}
