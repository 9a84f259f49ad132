import type { PackDefinition } from "./packDefinition.js";

/** What a pack adds to a model version, after a `+`. */
export function packStamp({ definition, version }: { definition: PackDefinition; version: string }): string {
  return `${definition.name}@${version}`;
}

/** The versions of the packs that a model version was made with, by their names. */
export function packsIn(modelVersion: string): Map<string, string> {
  return new Map([...modelVersion.matchAll(/\+([^+@]+)@(\w+)/g)].map((match) => [match[1]!, match[2]!]));
}
