import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { compareText } from "../../text/compareText.js";
import { readText, unreadable } from "../../text/readFile.js";
import { UserError } from "../../text/userError.js";
import { Ontology } from "../ontology.js";
import type { PackDefinition } from "./packDefinition.js";
import { nameClashes } from "./packFaults.js";
import { eventTypesOf, relationTypesOf } from "./packTypes.js";
import { parsePack, refuseFaults } from "./parsePack.js";

export const LEARNT_FILES = ["tagger.json", "tagger.onnx", "roles.onnx"] as const;
const MOST_CHARACTERS = 2_000_000;

export interface Pack {
  /** Its folder. */
  readonly path: string;
  readonly definition: PackDefinition;
  /** Those of `LEARNT_FILES` that the folder has. */
  readonly files: readonly string[];
  /** A hash of all that bears on what it finds, which descriptions and the file's layout do not. */
  readonly version: string;
}

/** Reads packs that are to be used together, and gives them in order of name. */
export async function readPacks(folders: readonly string[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const folder of folders) {
    if (packs.some(({ path }) => resolve(path) === resolve(folder))) continue;
    const pack = await readPack(folder);
    const { name } = pack.definition;
    const twin = packs.find(({ definition }) => definition.name === name);
    if (twin) throw new UserError("INVALID_PACK", `${twin.path} and ${folder} both hold the pack "${name}". Give one.`);
    const others = new Ontology(packs.map(({ definition }) => definition));
    refuseFaults(definitionFile(folder), nameClashes(pack.definition, others));
    packs.push(pack);
  }
  return packs.sort((a, b) => compareText(a.definition.name, b.definition.name));
}

export function definitionFile(folder: string): string {
  return join(folder, "pack.json");
}

export async function readDefinition(file: string): Promise<PackDefinition> {
  const text = (await readText(file, MOST_CHARACTERS)).replace(/^\uFEFF/, "");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position ? `, line ${text.slice(0, Number(position)).split("\n").length}` : "";
    refuseFaults(file + line, [`It is not JSON (${message}).`]);
  }
  return parsePack(json, file);
}

async function readPack(path: string): Promise<Pack> {
  if ((await stat(path).catch(() => undefined))?.isFile())
    throw new UserError("INVALID_PACK", `${path} is a file. A pack is the folder that holds pack.json.`);
  const definition = await readDefinition(definitionFile(path));
  const rules = definition.rules.map((rule) => ({ ...rule, roles: Object.entries(rule.roles).sort() }));
  const meaning = [eventTypesOf(definition), relationTypesOf(definition), rules];
  const hash = createHash("sha256").update(
    JSON.stringify(meaning, (key, value: unknown) => (key === "description" ? undefined : value)),
  );
  const files: string[] = [];
  for (const file of LEARNT_FILES) {
    const bytes = await readFile(join(path, file)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw unreadable(join(path, file), error);
    });
    if (!bytes) continue;
    hash.update(`${file} ${bytes.length} `).update(bytes);
    files.push(file);
  }
  return { path, definition, files, version: hash.digest("hex").slice(0, 8) };
}
