import type { ModelInfo } from "../../extraction/extractor.js";
import { packsIn } from "../../ontology/packs/packStamp.js";
import type { StoreReader } from "../../store/store.js";
import { type StoredPack, storedPacks } from "../../store/storedPacks.js";
import { UserError } from "../../text/userError.js";

/** Only a process with just the store's packs may read texts into it. Any other would wipe or miss their events. */
export async function mustSharePacks(reader: StoreReader, model: ModelInfo): Promise<void> {
  const mismatch = packMismatch(await storedPacks(reader), model);
  if (mismatch) throw mismatch;
}

export function packMismatch(stored: readonly StoredPack[], model: ModelInfo): UserError | undefined {
  const own = packsIn(model.version);
  const wanted = new Map(
    stored.filter(({ inForce }) => inForce).map(({ definition, version }) => [definition.name, version]),
  );
  const lacking = [...wanted.keys()].find((name) => !own.has(name));
  if (lacking) {
    return refusal(
      `The store's documents are read with the pack "${lacking}", which this process lacks`,
      `Start it with --pack and that pack's folder, or give the pack up with \`throughline pack drop ${lacking}\``,
    );
  }
  const [name, version] = [...own].find(([name, version]) => wanted.get(name) !== version) ?? [];
  if (!name) return undefined;
  return wanted.has(name)
    ? refusal(
        `The store now has version ${wanted.get(name)} of the pack "${name}", and this process has ${version}`,
        "Start it again with the version that you want",
      )
    : refusal(`The pack "${name}" was dropped from the store, and this process has it`, "Start it again without it");
}

function refusal(cause: string, remedy: string): UserError {
  return new UserError("PACK_MISMATCH", `${cause}, so it may read no text into the store. ${remedy}.`);
}

export function isPackMismatch(error: unknown): error is UserError<"PACK_MISMATCH"> {
  return error instanceof UserError && error.code === "PACK_MISMATCH";
}
