import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onCancel={onClose}>
      <div class="stack">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
      <button class="quiet close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}
