import { readFittedFile } from "../../model/fittedFile.js";
import type { ModelFolder } from "../../model/modelFolder.js";
import { UserError } from "../../text/userError.js";
import { pairResolver } from "./pairResolver.js";
import type { ResolverFactory, ResolverName } from "./resolver.js";
import { resolverFile } from "./resolverFile.js";
import { embedder } from "./wordSpace.js";

export function defaultResolver(folder: ModelFolder): ResolverName {
  return folder.files.includes("resolver.json") ? "combined" : "neural";
}

/** Undefined for the neural resolver, which needs no file. */
export async function openResolver(folder: ModelFolder, name: ResolverName): Promise<ResolverFactory | undefined> {
  if (name === "neural") return undefined;
  const file = await readFittedFile(folder, "resolver", resolverFile);
  if (!file) {
    throw new UserError(
      "MODEL_UNAVAILABLE",
      `--resolver ${name} needs a resolver.json in ${folder.path}. Run \`throughline fit resolver\` on this model, or use --resolver neural.`,
    );
  }
  const { [name]: model, space } = file;
  if (!space || model.embeddings.length === 0) return pairResolver(model, name === "combined");
  const { InputTable } = await import("../../model/inputTable.js");
  const table = await InputTable.open(folder.path);
  return pairResolver(model, name === "combined", () => embedder(table, space));
}
