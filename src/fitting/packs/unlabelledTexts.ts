import { AS_FLAG, type Spelling } from "../../formats/namingSetting.js";
import { findFiles } from "../../jobs/ingest/findFiles.js";
import { readFiles } from "../../jobs/ingest/readFiles.js";
import { pagesOf } from "../../store/loadAll.js";
import type { StoreReader } from "../../store/store.js";
import { checkText } from "../../text/checkText.js";
import { UserError } from "../../text/userError.js";

/** `teach` has none of the readers' flags. */
const THROUGH_THE_STORE: Spelling = (setting) => `ingest it with ${AS_FLAG(setting)}, then teach with --stored`;

/** The texts of files in any format that `ingest` reads. One bad document among thousands is only passed over. */
export async function* textsOfFiles(
  paths: readonly string[],
  passOver: (message: string) => void,
): AsyncGenerator<string> {
  const { files } = await findFiles(paths);
  for await (const input of readFiles(files, { columns: { id: "", date: "", url: "" } }, {}, THROUGH_THE_STORE)) {
    try {
      if ("error" in input) throw input.error;
      checkText(input.text);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      passOver(`${input.place}: ${error.message}`);
      continue;
    }
    yield input.text;
  }
}

/** Ids are hashes, so the first of these are a fair sample of all. */
export async function* textsOfStore(store: StoreReader, collection: string | undefined): AsyncGenerator<string> {
  for await (const page of pagesOf(store, "document", { collection }, 32)) {
    for (const { text } of await store.loadTexts(page.map(({ id }) => id))) yield text;
  }
}
