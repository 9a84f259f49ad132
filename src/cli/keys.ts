import { Command, InvalidArgumentError } from "commander";
import { type ApiKey, KEY_NAME } from "../access/apiKey.js";
import { addKey, listKeys, revokeKey } from "../access/keyFile.js";
import { checkCollection } from "../knowledge/acceptDocument.js";
import { keyFileOf, type KeyOptions, withKeyOptions } from "./keyOptions.js";
import { print } from "./print.js";
import { wholeNumber } from "./wholeNumber.js";

interface AddOptions extends KeyOptions {
  readonly write?: boolean;
  readonly collection?: string[];
  readonly rateLimit?: number;
}

export function keysCommand(): Command {
  const keys = new Command("keys").description("add, list and revoke API keys");
  const subcommand = (name: string, description: string): Command =>
    withKeyOptions(keys.command(name).description(description)).option("--data <dir>", "the server's folder", "data");

  subcommand("add", "make a key, and print it this once")
    .argument("<name>", "who or what it is for", parseName)
    .option("--write", "let it change data and run the model (default: read-only)")
    .option("--collection <name>", "limit it to this collection; repeat for more (default: all)", addCollection)
    .option("--rate-limit <requests>", "requests a minute; 0 is no limit (default: the server's)", wholeNumber(0, 1e9))
    .action(add);
  subcommand("list", "show the keys in force, without their secrets")
    .option("--json", "as one line, which THROUGHLINE_KEYS takes")
    .action(list);
  subcommand("revoke", "end a key, also on running servers")
    .argument("<name>", "the key's name")
    .action(async (name: string, options: KeyOptions) => {
      await revokeKey(keyFileOf(options), name);
      console.error(`Revoked ${name}. Servers that read ${keyFileOf(options)} refuse it within a second.`);
    });
  return keys;
}

async function add(name: string, options: AddOptions): Promise<void> {
  const { write = false, collection: collections = null, rateLimit } = options;
  const file = keyFileOf(options);
  await print(await addKey(file, { name, write, collections, rateLimit }));
  console.error(`Added ${name} (${rightsOf({ write, collections, rateLimit })}) to ${file}. It is not shown again.`);
}

async function list(options: KeyOptions & { readonly json?: boolean }): Promise<void> {
  const keys = await listKeys(keyFileOf(options));
  if (options.json) return print(JSON.stringify(keys));
  if (keys.length === 0) console.error(`There are no keys in ${keyFileOf(options)}.`);
  const width = Math.max(...keys.map(({ name }) => name.length));
  for (const key of keys) await print(`${key.name.padEnd(width)}  ${key.created.slice(0, 10)}  ${rightsOf(key)}`);
}

function rightsOf({ write, collections, rateLimit }: Pick<ApiKey, "write" | "collections" | "rateLimit">): string {
  return [
    write ? "read-write" : "read-only",
    collections?.map((name) => JSON.stringify(name)).join(", ") ?? "all collections",
    ...(rateLimit === undefined ? [] : [rateLimit === 0 ? "no rate limit" : `${rateLimit} requests a minute`]),
  ].join("; ");
}

function parseName(name: string): string {
  if (KEY_NAME.test(name)) return name;
  throw new InvalidArgumentError("A name is 1 to 64 ASCII letters, digits and _ . @ -, such as power-bi.");
}

function addCollection(name: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, checkCollection(name)])];
}
