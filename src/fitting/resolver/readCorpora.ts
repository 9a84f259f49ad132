import { basename } from "node:path";
import { readCorpus } from "../../evaluation/corpus/readCorpus.js";
import type { CorpusDocument } from "../../evaluation/corpusDocument.js";
import { UserError } from "../../text/userError.js";
import { checkTexts } from "../checkTexts.js";
import { FOLDS } from "./crossValidate.js";

export interface LabelledFile {
  readonly name: string;
  /** Whether it has other mention boundaries, so that only links between mentions that both sides have are judged. */
  readonly foreign: boolean;
  readonly documents: readonly CorpusDocument[];
}

/** Of each foreign file about this many characters are used, which bounds the time and keeps it from outweighing. */
const FOREIGN_CHARACTERS = 120_000;

export async function readCorpora(own: string, foreign: readonly string[]): Promise<LabelledFile[]> {
  const files: LabelledFile[] = [];
  for (const path of [own, ...foreign]) {
    const all = await readCorpus(path);
    const isForeign = files.length > 0;
    const labelled = all.filter(({ mentions }) => mentions.length > 0);
    const hasChain = ({ mentions }: CorpusDocument): boolean =>
      new Set(mentions.map(({ entity }) => entity)).size < mentions.length;
    if (!labelled.some(hasChain))
      throw new UserError("INVALID_FILE", `${path} has no two "mentions" of one entity, so it shows no link to learn.`);
    if (!isForeign && labelled.length < FOLDS.count) {
      throw new UserError(
        "INVALID_FILE",
        `Cross-validation needs at least ${FOLDS.count} documents with mentions, and ${path} has ${labelled.length}.`,
      );
    }
    const characters = labelled.reduce((sum, { text }) => sum + text.length, 0);
    const stride = isForeign ? Math.ceil(characters / FOREIGN_CHARACTERS) : 1;
    const documents = labelled.filter((_, k) => k % stride === 0);
    checkTexts(path, documents);
    files.push({ name: basename(path).replace(/\.jsonl(?:\.gz)?$/, ""), foreign: isForeign, documents });
  }
  return files;
}
