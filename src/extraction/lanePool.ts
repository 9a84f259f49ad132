import { setMaxListeners } from "node:events";
import { UserError } from "../text/userError.js";
import type { DocumentGraph } from "./documentGraph.js";
import type { ExtractionRequest, ModelInfo } from "./extractor.js";
import { Lane } from "./lane.js";
import type { LanePlan } from "./lanePlans.js";
import type { WorkerOptions } from "./workerMessages.js";

interface Waiting {
  readonly request: ExtractionRequest;
  readonly signal: AbortSignal | undefined;
  readonly resolve: (graph: DocumentGraph) => void;
  readonly reject: (error: unknown) => void;
}

/** Shares requests, first come first served, among lanes that start when they are needed. */
export class LanePool {
  private readonly starting = new Set<Lane>();
  private readonly ready = new Set<Lane>();
  private readonly queue = new Set<Waiting>();
  private mostLanes: number;
  private idleTimer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly options: Omit<WorkerOptions, "threads">,
    private readonly plan: LanePlan,
    /** What every lane must load; by default, what the first one does. */
    private info?: ModelInfo,
  ) {
    this.mostLanes = plan.lanes;
  }

  /** Starts a lane, and says what it loaded. */
  async start(): Promise<ModelInfo> {
    const { threads, niceness } = this.plan;
    const lane = new Lane({ ...this.options, device: this.info?.device ?? this.options.device, threads }, niceness);
    this.starting.add(lane);
    try {
      const info = await lane.opened;
      this.info ??= info;
      if (info.version !== this.info.version) throw changedModel(this.info, info);
      this.ready.add(lane);
      void lane.ended.then(() => this.ready.delete(lane));
      return info;
    } catch (error) {
      await lane.close();
      throw error;
    } finally {
      this.starting.delete(lane);
    }
  }

  async extract(request: ExtractionRequest, signal: AbortSignal | undefined): Promise<DocumentGraph> {
    signal?.throwIfAborted();
    if (this.closed) throw new Error("The extractor is closed.");
    // One signal may stand for all the requests of a job.
    if (signal) setMaxListeners(0, signal);
    let abort = (): void => {};
    return new Promise<DocumentGraph>((resolve, reject) => {
      const waiting: Waiting = { request, signal, resolve, reject };
      abort = () => {
        this.queue.delete(waiting);
        waiting.reject(signal!.reason);
      };
      signal?.addEventListener("abort", abort);
      this.queue.add(waiting);
      this.dispatch();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.idleTimer);
    this.failQueue(new Error("The extractor is closed."));
    await this.stopLanes();
  }

  private dispatch(): void {
    if (this.closed) return;
    const lanes = [...this.ready].filter(({ isAlive }) => isAlive);
    for (const waiting of this.queue) {
      const [lane] = lanes.sort((a, b) => a.load - b.load);
      if (lane?.load !== 0) {
        this.grow(lanes.length);
        // A request is kept back for each lane that is starting, lest two books share a lane beside an idle one.
        if (!lane || lane.load >= this.plan.depth || this.queue.size <= this.starting.size) break;
      }
      this.queue.delete(waiting);
      void lane
        .extract(waiting.request, waiting.signal)
        .then(waiting.resolve, waiting.reject)
        .then(() => this.dispatch());
    }
    clearTimeout(this.idleTimer);
    if (this.plan.idleMs !== undefined && this.queue.size === 0 && lanes.every(({ load }) => load === 0)) {
      this.idleTimer = setTimeout(() => void this.stopLanes(), this.plan.idleMs).unref();
    }
  }

  private grow(alive: number): void {
    for (let more = Math.min(this.queue.size, this.mostLanes - alive) - this.starting.size; more > 0; more--) {
      void this.start()
        .catch((error: unknown) => {
          // The device may have no room for one more. The lanes that it does hold can do the work.
          const others = this.ready.size + this.starting.size;
          if (others === 0) this.failQueue(error);
          this.mostLanes = others || this.plan.lanes;
        })
        .then(() => this.dispatch());
    }
  }

  private failQueue(error: unknown): void {
    for (const { reject } of this.queue) reject(error);
    this.queue.clear();
  }

  private async stopLanes(): Promise<void> {
    this.mostLanes = this.plan.lanes;
    await Promise.all([...this.ready, ...this.starting].map((lane) => lane.close()));
  }
}

function changedModel(before: ModelInfo, now: ModelInfo): UserError {
  return new UserError(
    "MODEL_UNAVAILABLE",
    `The model's or a pack's files have changed since this process started (version ${before.version}, now ${now.version}). Restart it to use them.`,
  );
}
