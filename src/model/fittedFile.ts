import { rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { UserError } from "../text/userError.js";
import { type FittedName, type ModelFolder, readModelFile } from "./modelFolder.js";

const stamp = z.object({ graphs: z.string() });

/** Reads `NAME.json`, which `throughline fit NAME` wrote. Undefined where the folder has none. */
export async function readFittedFile<T>(
  folder: ModelFolder,
  name: FittedName,
  schema: z.ZodType<T>,
): Promise<T | undefined> {
  const file = `${name}.json`;
  if (!folder.files.includes(file)) return undefined;
  const { graphs } = await readModelFile(folder.path, file, (text) => stamp.parse(JSON.parse(text)));
  if (graphs !== folder.graphs) {
    throw new UserError(
      "MODEL_UNAVAILABLE",
      `${join(folder.path, file)} was fitted on other graphs (${graphs}) than those beside it (${folder.graphs}). Run \`throughline fit ${name}\` on this model, or delete the file.`,
    );
  }
  return readModelFile(folder.path, file, (text) => schema.parse(JSON.parse(text)));
}

/** Writes a fitted file whole or not at all, marked with the graphs that it was fitted on. */
export async function writeFittedFile(path: string, folder: ModelFolder, contents: object): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  try {
    await writeFile(draft, `${JSON.stringify({ graphs: folder.graphs, ...contents }, null, 1)}\n`);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new UserError("UNWRITABLE_FILE", `Cannot write ${path}: ${(error as Error).message}.`);
  }
}
