import { join } from "node:path";
import { type Command, Option } from "commander";
import type { KeySources } from "../access/keyring.js";

export interface KeyOptions {
  readonly data: string;
  readonly keys?: string;
}

export function withKeyOptions(command: Command): Command {
  return command.addOption(
    new Option("--keys <file>", "file of API keys (default: keys.jsonl in --data)").env("THROUGHLINE_KEYS_FILE"),
  );
}

export function keyFileOf({ data, keys }: KeyOptions): string {
  return keys ?? join(data, "keys.jsonl");
}

export function keySourcesOf(options: KeyOptions): KeySources {
  return { file: keyFileOf(options), optional: options.keys === undefined, listed: process.env.THROUGHLINE_KEYS };
}
