import { setTimeout } from "node:timers/promises";
import { JOB_OUTCOMES, type JobOutcome, NO_OUTCOMES } from "../../store/jobRecords.js";
import { checkLength } from "../../text/checkText.js";
import { UserError } from "../../text/userError.js";
import { doneOf, isOpen } from "../task.js";
import type { JobClient, JobStatus, Sent } from "./jobClient.js";
import type { Measured } from "./readFiles.js";
import { withLulls } from "./withLulls.js";

const JOB_DOCUMENTS = 500;
/** Far below the server's limit on a request, even with the longest text on top. */
const JOB_BYTES = 2_000_000;
/** A slow pipe, or files that are slow to parse, are not kept from the workers until a job is full. */
const GATHER_MS = 2000;
const POLL_MS = 250;

export interface Progress extends Readonly<Record<JobOutcome, number>> {
  readonly bytes: number;
}

export interface IngestOptions {
  readonly collection: string;
  /** How many jobs may be open at once. */
  readonly window: number;
  /** Stops the run, and cancels its open jobs. */
  readonly signal: AbortSignal;
  readonly onFailure: (place: string, message: string) => void;
  readonly onProgress: (progress: Progress) => void;
}

interface OpenJob {
  status: JobStatus;
  readonly places: readonly string[];
  readonly bytes: number;
}

/** Sends any number of documents as a few jobs at a time, and follows them to their ends. */
export class Ingestion {
  private open: OpenJob[] = [];
  private readonly closed = {
    bytes: 0,
    ...NO_OUTCOMES,
  };
  private sentBytes = 0;

  constructor(
    private readonly client: JobClient,
    private readonly options: IngestOptions,
  ) {}

  async run(inputs: AsyncIterable<Measured>): Promise<Progress> {
    for await (const batch of this.batches(inputs)) await this.send(batch);
    await this.follow(0);
    // A job may end by itself just before this reaches it.
    for (const { status } of this.open) await this.client.cancel(status.id).catch(unless("WRONG_STATE"));
    await this.poll();
    return this.progress();
  }

  private async *batches(inputs: AsyncIterable<Measured>): AsyncGenerator<(Measured & Sent)[]> {
    let [batch, size, since] = [[] as (Measured & Sent)[], 0, Date.now()];
    for await (const input of withLulls(inputs, POLL_MS)) {
      if (this.options.signal.aborted) return;
      const error = input && ("error" in input ? input.error : overLong(input.text));
      if (!input) await this.poll();
      else if (error) this.fail(input.place, error);
      else {
        batch.push(input as Measured & Sent);
        size += Buffer.byteLength(JSON.stringify(input));
      }
      if (batch.length === 0) continue;
      if (batch.length < JOB_DOCUMENTS && size < JOB_BYTES && Date.now() - since < GATHER_MS) continue;
      yield batch;
      [batch, size, since] = [[], 0, Date.now()];
    }
    if (batch.length > 0) yield batch;
  }

  /** Halves a batch that is too large for the server's queue, or for a proxy in front of it. */
  private async send(batch: readonly (Measured & Sent)[]): Promise<void> {
    await this.follow(this.options.window - 1);
    const status = await this.submit(batch).catch((error: unknown) => {
      if (error instanceof UserError && (error.code === "BODY_TOO_LARGE" || error.field === "inputs"))
        return error as UserError;
      throw error;
    });
    if (status instanceof UserError) {
      if (batch.length === 1) return this.fail(batch[0]!.place, status);
      await this.send(batch.slice(0, batch.length >> 1));
      await this.send(batch.slice(batch.length >> 1));
    } else if (status) {
      const end = batch.at(-1)!.bytes;
      this.open.push({ status, places: batch.map(({ place }) => place), bytes: end - this.sentBytes });
      this.sentBytes = end;
      await this.poll();
    }
  }

  /** Waits for room in the queue. Gives nothing where the run is stopped first. */
  private async submit(batch: readonly (Measured & Sent)[]): Promise<JobStatus | undefined> {
    const { collection, signal } = this.options;
    while (!signal.aborted) {
      const status = await this.client
        .submit(collection, batch, `ingest ${batch[0]!.place}`)
        .catch(unless("QUEUE_FULL"));
      if (status) return status;
      await setTimeout(4 * POLL_MS);
      await this.poll();
    }
    return undefined;
  }

  private fail(place: string, { message }: UserError): void {
    this.closed.failed++;
    this.options.onFailure(place, message);
  }

  private async follow(untilOpen: number): Promise<void> {
    while (this.open.length > untilOpen && !this.options.signal.aborted) {
      await setTimeout(POLL_MS);
      await this.poll();
    }
  }

  private async poll(): Promise<void> {
    const statuses = this.open.length > 0 ? await this.client.statuses(this.open.map(({ status }) => status.id)) : [];
    for (const [k, job] of this.open.entries()) job.status = statuses[k] ?? { ...job.status, state: "CANCELLED" };
    const ended = this.open.filter(({ status }) => !isOpen(status));
    this.open = this.open.filter(({ status }) => isOpen(status));
    for (const job of ended) await this.close(job);
    this.options.onProgress(this.progress());
  }

  private async close({ status, places, bytes }: OpenJob): Promise<void> {
    const { onFailure, signal } = this.options;
    for (const outcome of JOB_OUTCOMES) this.closed[outcome] += status[outcome];
    this.closed.bytes += bytes;
    if (status.failed > 0)
      for (const { index, message } of await this.client.errors(status.id)) onFailure(places[index]!, message);
    const left = places.length - doneOf(status);
    if (left > 0 && !signal.aborted) {
      this.closed.failed += left;
      onFailure(places[0]!, `Someone cancelled the job that began here, and ${left} of its documents were not stored.`);
    }
    await this.client.delete(status.id).catch(unless("NOT_FOUND"));
  }

  private progress(): Progress {
    const sums = { ...this.closed };
    for (const { status, places, bytes } of this.open) {
      for (const outcome of JOB_OUTCOMES) sums[outcome] += status[outcome];
      sums.bytes += (bytes * doneOf(status)) / places.length;
    }
    return sums;
  }
}

/** A server would refuse the whole request, and not just this document. */
function overLong(text: string): UserError | undefined {
  try {
    return void checkLength(text);
  } catch (error) {
    return error as UserError;
  }
}

function unless(code: string): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof UserError && error.code === code) return undefined;
    throw error;
  };
}
