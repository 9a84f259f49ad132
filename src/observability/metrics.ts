import { setTimeout } from "node:timers/promises";
import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** The process's metrics. Every label takes its values from the program, never from a request or the store. */
export const registry = new Registry();

const registers = [registry];
const buckets = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 300];

export const metrics = {
  requestSeconds: new Histogram({
    name: "throughline_http_request_duration_seconds",
    help: "Time from a request's headers to the end of its answer.",
    labelNames: ["route", "status"],
    buckets,
    registers,
  }),
  requestsInProgress: new Gauge({
    name: "throughline_http_requests_in_progress",
    help: "Requests that are not yet answered.",
    registers,
  }),
  errors: new Counter({
    name: "throughline_errors_total",
    help: "Requests that were refused or had a top-level error, by their first code.",
    labelNames: ["code"],
    registers,
  }),
  sockets: new Gauge({ name: "throughline_websockets", help: "Open WebSockets that have signed in.", registers }),
  extractionSeconds: new Histogram({
    name: "throughline_extraction_duration_seconds",
    help: "Time to read one text, waiting included.",
    labelNames: ["priority"],
    buckets,
    registers,
  }),
  extractionsInProgress: new Gauge({
    name: "throughline_extractions_in_progress",
    help: "Texts that the model is reading or that wait for it.",
    registers,
  }),
  documents: new Counter({
    name: "throughline_extracted_documents_total",
    help: "Texts that this process's model has read.",
    registers,
  }),
  words: new Counter({
    name: "throughline_extracted_words_total",
    help: "Words in those texts, as white space divides them.",
    registers,
  }),
  jobDocuments: new Counter({
    name: "throughline_job_documents_total",
    help: "Documents of jobs that this process's worker has finished.",
    labelNames: ["outcome"],
    registers,
  }),
  jobFaults: new Counter({
    name: "throughline_job_faults_total",
    help: "Faults that this process met while it queued or ran tasks.",
    registers,
  }),
  droppedLogLines: new Counter({
    name: "throughline_dropped_log_lines_total",
    help: "Lines that were dropped, as standard error was not being read.",
    registers,
  }),
};

const BACKLOG_PATIENCE_MS = 2000;

/** Counts the queue at each scrape. While the store does not answer, these are NaN and the rest still come. */
export function watchBacklog(backlog: () => Promise<{ jobs: number; documents: number }>): void {
  const unknown = { jobs: NaN, documents: NaN };
  let counting: ReturnType<typeof backlog> | undefined;
  const count = (): ReturnType<typeof backlog> => {
    counting ??= backlog()
      .catch(() => unknown)
      .finally(() => (counting = undefined));
    return Promise.race([counting, setTimeout(BACKLOG_PATIENCE_MS, unknown, { ref: false })]);
  };
  const helps = { jobs: "Jobs that have not ended", documents: "Documents that wait in jobs" };
  for (const what of ["jobs", "documents"] as const) {
    new Gauge({
      name: `throughline_queued_${what}`,
      help: `${helps[what]}, in the whole store.`,
      registers,
      async collect() {
        this.set((await count())[what]);
      },
    });
  }
}
