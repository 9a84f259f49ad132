import { stat } from "node:fs/promises";
import { Command } from "commander";
import { dropPack } from "../knowledge/packs/changePacks.js";
import type { PackDefinition } from "../ontology/packs/packDefinition.js";
import { eventTypesOf } from "../ontology/packs/packTypes.js";
import { refuseFaults } from "../ontology/packs/parsePack.js";
import { readDefinition } from "../ontology/packs/readPacks.js";
import { tableClashes } from "../store/flat/tableClashes.js";
import { checkedPacks } from "./packOptions.js";
import { print } from "./print.js";
import { type StoreOptions, withExistingStore, withStoreOptions } from "./storeOptions.js";

export function packCommand(): Command {
  const command = new Command("pack").description("work with ontology packs");
  command
    .command("check")
    .description("check a pack's definition, and say what it holds")
    .argument("<path>", "a pack's folder, or a definition file")
    .action(check);
  withStoreOptions(command.command("drop"))
    .description("stop reading a store's documents with a pack")
    .argument("<name>", "the name in its pack.json")
    .action(drop);
  return command;
}

function drop(name: string, options: StoreOptions): Promise<void> {
  return withExistingStore(options, async (store) => {
    await dropPack(store, name);
    await print(
      `Dropped the pack "${name}" from ${store.description}. Its events stay until \`throughline reextract\` is run without it.`,
    );
  });
}

async function check(path: string): Promise<void> {
  if ((await stat(path).catch(() => undefined))?.isDirectory()) {
    const { definition, version, files } = (await checkedPacks([path]))[0]!;
    return print(`${summary(definition)}\nVersion ${version}. Learnt files: ${files.join(", ") || "none"}.`);
  }
  const definition = await readDefinition(path);
  refuseFaults(path, tableClashes(definition));
  await print(summary(definition));
}

function summary(pack: PackDefinition): string {
  const signature = ({ name, roles }: { name: string; roles: readonly { name: string }[] }): string =>
    `${name}(${roles.map((role) => role.name).join(", ")})`;
  return [
    `The pack "${pack.name}" is sound.`,
    ...eventTypesOf(pack).map((event) => `  event     ${signature(event)}`),
    ...pack.relations.map((relation) => `  relation  ${signature(relation)}`),
    ...pack.rules.map(({ event, effect, relation }) => `  rule      ${event} ${effect} ${relation}`),
  ].join("\n");
}
