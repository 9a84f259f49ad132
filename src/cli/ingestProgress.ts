import type { Progress } from "../jobs/ingest/ingestion.js";
import { doneOf } from "../jobs/task.js";

const BAR = 20;
const LOG_EVERY_MS = 10_000;
/** The rate is that of this much time, so that documents which were only skipped soon stop counting. */
const RATE_MS = 30_000;

/** A bar on a terminal, and a line now and then in a log. Without `totalBytes`, there is no bar and no time left. */
export class IngestProgress {
  private readonly samples = [{ at: Date.now(), documents: 0, bytes: 0 }];
  private line = "";
  private logged = Date.now();

  constructor(
    private readonly totalBytes: number | null,
    private readonly stream: NodeJS.WriteStream = process.stderr,
  ) {}

  update(progress: Progress): void {
    const now = { at: Date.now(), documents: doneOf(progress), bytes: progress.bytes };
    if (now.documents > this.samples.at(-1)!.documents) this.samples.push(now);
    while (this.samples.length > 2 && now.at - this.samples[1]!.at > RATE_MS) this.samples.shift();
    const [first, last] = [this.samples[0]!, this.samples.at(-1)!];
    const seconds = Math.max(last.at - first.at, 1) / 1000;
    const parts = [
      `${now.documents} documents`,
      `${((last.documents - first.documents) / seconds).toFixed(1)} a second`,
    ];
    if (this.totalBytes) {
      const share = Math.min(1, now.bytes / this.totalBytes);
      const left = ((this.totalBytes - now.bytes) * seconds) / (last.bytes - first.bytes);
      const bar = "█".repeat(BAR * share).padEnd(BAR, "░");
      parts[0] = `${bar} ${Math.floor(100 * share)}%, ${parts[0]}`;
      if (Number.isFinite(left)) parts.push(`${duration(left)} left`);
    }
    if (progress.failed > 0) parts.push(`${progress.failed} failed`);
    this.line = parts.join(", ");
    if (this.stream.isTTY) this.draw(this.line);
    else if (now.at - this.logged >= LOG_EVERY_MS) {
      this.logged = now.at;
      this.stream.write(`${this.line}\n`);
    }
  }

  /** Writes a line above the bar. A file's name may hold anything, so control characters are left out. */
  say(message: string): void {
    this.clear();
    this.stream.write(`${message.replace(/\p{Cc}/gu, "�")}\n`);
    if (this.stream.isTTY) this.draw(this.line);
  }

  clear(): void {
    if (this.stream.isTTY) this.draw("");
  }

  private draw(line: string): void {
    this.stream.cursorTo(0);
    this.stream.write(line.slice(0, (this.stream.columns || 80) - 1));
    this.stream.clearLine(1);
  }
}

function duration(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
