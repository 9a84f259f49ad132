/** How onnxruntime, CUDA and its libraries, WebGPU and C++ say it. */
const OUT_OF_MEMORY = /failed to allocate|smaller than requested|out.?of.?(?:device.)?memory|alloc_failed|bad_alloc/i;
/** Memory may have been short because of another program, so a lowered limit doubles after this many runs. */
const RUNS_TO_RECOVER = 200;

interface Waiting<Input, Output> {
  readonly input: Input;
  readonly size: number;
  readonly resolve: (output: Output) => void;
  readonly reject: (error: unknown) => void;
}

/** Runs together the inputs that gather while the thread is busy. None waits for others to arrive. */
export class Batcher<Input, Output> {
  private waiting: Waiting<Input, Output>[] = [];
  private running = false;
  private limit: number;
  private runsAtLimit = 0;

  constructor(
    private readonly runBatch: (inputs: Input[]) => Promise<Output[]>,
    private readonly sizeOf: (input: Input) => number,
    /** The most that a batch may hold, with each input padded to the largest. A larger input runs alone. */
    private readonly budget: number,
  ) {
    this.limit = budget;
  }

  run(input: Input): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ input, size: this.sizeOf(input), resolve, reject });
      if (this.running) return;
      this.running = true;
      setImmediate(() => void this.drain());
    });
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) await this.attempt(this.nextBatch());
    this.running = false;
  }

  /** The oldest input, so that none starves, with those nearest to it in size, so that little is padding. */
  private nextBatch(): Waiting<Input, Output>[] {
    const oldest = this.waiting[0]!;
    const distance = ({ size }: Waiting<Input, Output>): number => Math.abs(size - oldest.size);
    const batch = new Set([oldest]);
    let largest = oldest.size;
    for (const other of this.waiting.slice(1).sort((a, b) => distance(a) - distance(b))) {
      largest = Math.max(largest, other.size);
      if ((batch.size + 1) * largest > this.limit) break;
      batch.add(other);
    }
    this.waiting = this.waiting.filter((one) => !batch.has(one));
    return [...batch];
  }

  /** A batch that fails is halved whatever the cause, so that an input fails only by its own fault. */
  private async attempt(batch: Waiting<Input, Output>[]): Promise<void> {
    try {
      const outputs = await this.runBatch(batch.map(({ input }) => input));
      batch.forEach(({ resolve }, k) => resolve(outputs[k]!));
      if (++this.runsAtLimit >= RUNS_TO_RECOVER) this.setLimit(Math.min(this.budget, 2 * this.limit));
    } catch (error) {
      if (batch.length === 1) return batch[0]!.reject(error);
      if (OUT_OF_MEMORY.test(String(error))) {
        this.setLimit(Math.min(this.limit, (batch.length * Math.max(...batch.map(({ size }) => size))) / 2));
      }
      await this.attempt(batch.slice(0, batch.length >> 1));
      await this.attempt(batch.slice(batch.length >> 1));
    }
  }

  private setLimit(limit: number): void {
    this.limit = limit;
    this.runsAtLimit = 0;
  }
}
