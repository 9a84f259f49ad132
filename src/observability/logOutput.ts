import { metrics } from "./metrics.js";

const MOST_UNREAD_BYTES = 4_000_000;

interface PipeHandle {
  readonly setBlocking?: (blocking: boolean) => void;
}

const { stderr } = process;
// A reader that has left, or a full disk, is no reason to stop serving.
stderr.on("error", () => {});

/** Standard error, which never holds the program up: where a pipe is not read, lines wait, and then are dropped. */
export const logOutput = {
  write(line: string): void {
    if (stderr.writableLength > MOST_UNREAD_BYTES) return metrics.droppedLogLines.inc();
    // Starting a child process that shares the pipe makes it block again, and Node has no public call to undo that.
    if (!stderr.isTTY) (stderr as { _handle?: PipeHandle })._handle?.setBlocking?.(false);
    stderr.write(line);
  },
};
