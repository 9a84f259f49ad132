import type { Device } from "../model/device.js";

export interface LanePlan {
  /** The most lanes at a time. */
  readonly lanes: number;
  readonly threads: number;
  /** The most requests in a lane. */
  readonly depth: number;
  readonly niceness: number;
  /** How long lanes outlive the last request. Without it they stay. */
  readonly idleMs?: number;
}

/** One window keeps no more threads busy. */
const MOST_THREADS = 8;
const MOST_LANES = { cpu: 32, cuda: 8, webgpu: 2 };
/** What a lane may take of the machine's memory on a book. Together, lanes may take half of that memory. */
const LANE_BYTES = { cpu: 0.6e9, cuda: 2e9, webgpu: 2e9 };
const BACKGROUND = { niceness: 5, idleMs: 60_000 };

/** One lane that spends all its threads on the request at hand. */
export function interactivePlan(cores: number): LanePlan {
  return { lanes: 1, threads: Math.min(cores, MOST_THREADS), depth: Infinity, niceness: 0 };
}

/** Many lanes of few threads, so that no core waits while another tokenises or decodes. */
export function bulkPlan(device: Device, cores: number, memoryBytes: number): LanePlan {
  const most = Math.max(1, Math.min(MOST_LANES[device], Math.floor(memoryBytes / 2 / LANE_BYTES[device])));
  // A GPU's lanes take turns on it: some decode while one runs a batch, for which it needs many requests at hand.
  if (device !== "cpu") return { lanes: Math.min(most, Math.ceil(cores / 2)), threads: 1, depth: 64, ...BACKGROUND };
  const threads = Math.min(MOST_THREADS, Math.ceil(cores / most));
  // A lane has its next requests at hand, for the caller's thread may be busy writing when one ends.
  return { lanes: Math.min(most, Math.round(cores / threads)), threads, depth: 3, ...BACKGROUND };
}
