import type { Pack } from "./readPacks.js";

/** What a pack adds to a model version, after a `+`. */
export function packStamp({ definition, version }: Pack): string {
  return `${definition.name}@${version}`;
}

/** The names of the packs that a model version was made with. */
export function packsIn(modelVersion: string | null): string[] {
  return [...(modelVersion ?? "").matchAll(/\+([^+@]+)@/g)].map((match) => match[1]!);
}
