import type { VNode } from "preact";
import {
  CancelJobDocument,
  DeleteJobDocument,
  type JobProgressFragment,
  type JobState,
  RetryJobDocument,
} from "../api/operations.generated.js";
import { mutate, revision } from "../api/request.js";
import { useAction } from "../parts/forms.js";
import { counted, moment } from "../parts/words.js";
import { adjust, link } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { Failures } from "./Failures.js";
import { isOpen, useLiveJob } from "./useLiveJob.js";

export const STATES: Readonly<Record<JobState, string>> = {
  QUEUED: "Waiting",
  RUNNING: "Running",
  COMPLETED: "Done",
  FAILED: "Done, with failures",
  CANCELLED: "Cancelled",
};

export function JobCard({ listed, open }: { listed: JobProgressFragment; open: boolean }): VNode {
  const job = useLiveJob(listed, isOpen(listed));
  const { id, state, done, total, failed } = job;
  const { run, problem } = useAction();
  const mayWrite = useMayWrite();
  const act = (operation: typeof CancelJobDocument) => (): void =>
    run(() => mutate(operation, { id }).finally(() => revision.value++));
  const name = job.name ?? counted(total, "document");
  const outcomes = {
    new: job.created,
    replaced: job.replaced,
    updated: job.updated,
    "stored already": job.unchanged,
    superseded: job.superseded,
    failed,
  };
  const tally = Object.entries(outcomes).flatMap(([outcome, count]) =>
    count > 0 ? `${count.toLocaleString("en")} ${outcome}` : [],
  );
  return (
    <li class="card job stack">
      <div class="spread">
        <div class="name">
          <h2 title={name}>{name}</h2>
          <small>
            {moment(job.createdAt)} · into {job.collection}
          </small>
        </div>
        <span class="badge" data-state={state} role="status">
          {STATES[state]}
        </span>
      </div>
      <progress aria-label={`Progress of ${name}`} data-state={state} value={done} max={total} />
      <div class="spread">
        <p class="muted">{[`${done.toLocaleString("en")} of ${counted(total, "document")}`, ...tally].join(" · ")}</p>
        <div class="tools">
          {done > failed && <a href={link("explore", { collection: job.collection })}>Explore the facts</a>}
          {failed > 0 && (
            <button aria-expanded={open} onClick={() => adjust({ open: open ? undefined : id })}>
              {open ? "Hide" : "Show"} {counted(failed, "failure")}
            </button>
          )}
          {mayWrite && isOpen(job) && <button onClick={act(CancelJobDocument)}>Cancel</button>}
          {mayWrite && (state === "CANCELLED" || state === "FAILED") && (
            <button onClick={act(RetryJobDocument)}>Retry</button>
          )}
          {mayWrite && state === "COMPLETED" && (
            <button class="quiet" title="Its documents stay." onClick={act(DeleteJobDocument)}>
              Remove from the list
            </button>
          )}
        </div>
      </div>
      {problem}
      {open && failed > 0 && <Failures id={id} count={failed} />}
    </li>
  );
}
