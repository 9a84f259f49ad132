import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { TaskRecord } from "../store/jobRecords.js";

export const LEASE_MS = 30_000;

const [HOST, RUN] = [hostname(), randomUUID()];

/** Keeps other processes from a task. It only saves work: a task that two do is still stored once. */
export function newLease(): TaskRecord["lease"] {
  return { holder: `${process.pid} ${RUN} ${HOST}`, until: Date.now() + LEASE_MS };
}

/** After a crash on this machine, its lease need not run out. */
export function isHeldElsewhere({ lease }: TaskRecord): boolean {
  if (!lease || lease.until < Date.now()) return false;
  const [pid, run, host] = lease.holder.split(" ");
  if (run === RUN) return false;
  return host !== HOST || (Number(pid) !== process.pid && isAlive(Number(pid)));
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
