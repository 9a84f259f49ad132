import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { formatOf } from "../../formats/readDocuments.js";
import { whyUnreadable } from "../../text/readFile.js";
import { UserError } from "../../text/userError.js";

export interface FoundFile {
  /** As the user gave it, or `-` for standard input. */
  readonly path: string;
  /** In bytes; null for a pipe. */
  readonly size: number | null;
  readonly error?: UserError;
}

/** The files at these paths, each once. In folders, what is hidden is passed over, and other formats are counted. */
export async function findFiles(paths: readonly string[]): Promise<{ files: FoundFile[]; skipped: number }> {
  const files: FoundFile[] = [];
  const seen = new Set<string>();
  let skipped = 0;

  async function visit(path: string, named: boolean): Promise<void> {
    try {
      const stats = await stat(path);
      // A folder is known by its inode, since links may lead back to it.
      const identity = stats.isDirectory() ? `${stats.dev} ${stats.ino}` : resolve(path);
      if (seen.has(identity)) return;
      seen.add(identity);
      if (stats.isDirectory()) {
        // Word keeps a lock file, ~$name.docx, beside an open document.
        for (const name of (await readdir(path)).sort())
          if (!/^(\.|~\$)/.test(name)) await visit(join(path, name), false);
      } else if (named || (stats.isFile() && formatOf(path)))
        files.push({ path, size: stats.isFile() ? stats.size : null });
      else skipped++;
    } catch (error) {
      files.push({
        path,
        size: 0,
        error: new UserError("UNREADABLE_FILE", `Cannot read it: ${whyUnreadable(error)}.`),
      });
    }
  }

  for (const path of new Set(paths)) {
    if (path === "-") files.push({ path, size: null });
    else await visit(path, true);
  }
  return { files, skipped };
}
