import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Cell, useCell } from "../api/cell.js";

interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  readonly undo?: () => void;
}

const SHOWN_MS = 10_000;

export const notice = new Cell<Notice | null>(null);

export function reportFailure({ message }: Error): void {
  notice.value = { text: message, failed: true };
}

/** Says what the last action did. A failure stays until it is dismissed. */
export function Notices(): VNode {
  const shown = useCell(notice);
  const dismiss = (): void => void (notice.value = null);
  useEffect(() => {
    const timer = shown?.failed ? undefined : setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <section class="notices" aria-label="Messages" aria-live="polite">
      {shown && (
        <div class={shown.failed ? "notice failed" : "notice"}>
          <p>{shown.text}</p>
          {shown.undo && <button onClick={shown.undo}>Undo</button>}
          <button class="quiet" aria-label="Dismiss" onClick={dismiss}>
            ×
          </button>
        </div>
      )}
    </section>
  );
}
