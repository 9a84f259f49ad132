import type { IngestDocumentInput } from "./operations.generated.js";
import { post } from "./request.js";

/** A text that is not stored, with what its file says of it. */
export type Draft = Pick<IngestDocumentInput, "text" | "title" | "date" | "url" | "externalId" | "metadata">;

export interface Preview {
  readonly total: number;
  readonly items: readonly { place: string; document?: Draft; error?: { message: string } }[];
}

/** The server's own limit. It hangs up on a larger upload, and a browser then shows no reason. */
const MOST_BYTES = 50e6;

async function send<Answer>(files: readonly File[], settings: Record<string, string>): Promise<Answer> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) {
    throw new Error(`An upload may have ${MOST_BYTES / 1e6} MB. Send less at a time, or use “throughline ingest”.`);
  }
  const form = new FormData();
  for (const file of files) form.append("file", file);
  return post(`upload?${new URLSearchParams(settings)}`, form);
}

/** Whether it holds a document in each row. */
export function isTable({ name }: File): boolean {
  return /\.(csv|tsv|tab|jsonl|ndjson)(\.gz)?$/i.test(name);
}

/** What the files hold. Nothing is stored. */
export function previewFiles(files: readonly File[], collection: string): Promise<Preview> {
  return send(files, { collection, preview: "true" });
}

export async function uploadFiles(files: readonly File[], settings: Record<string, string>): Promise<string> {
  return (await send<{ job: { id: string } }>(files, settings)).job.id;
}
