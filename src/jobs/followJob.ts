import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { JobRecord } from "../store/jobRecords.js";
import type { StoreReader } from "../store/store.js";
import { isOpen } from "./task.js";

const POLL_MS = 250;

/** The job as it is, and again at each change, whichever process runs it. Ends when the job does. */
export async function* followJob(
  store: StoreReader,
  first: JobRecord,
  signal?: AbortSignal,
): AsyncGenerator<JobRecord> {
  yield first;
  for (let last = first; isOpen(last) && !signal?.aborted;) {
    await setTimeout(POLL_MS);
    const [job] = await store.load("job", [first.id]);
    if (!job) return;
    if (!isDeepStrictEqual(job, last)) yield job;
    last = job;
  }
}
