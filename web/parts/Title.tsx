import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface Props {
  readonly children: string;
  readonly about?: ComponentChildren;
  readonly tools?: ComponentChildren;
}

/** A view's heading, which names the browser's tab too. */
export function Title({ children, about, tools }: Props): VNode {
  useLayoutEffect(() => void (document.title = `${children} · Throughline`), [children]);
  return (
    <div class="title">
      <div>
        <h1 title={children}>{children}</h1>
        {about && <p class="muted">{about}</p>}
      </div>
      {tools && <div class="tools">{tools}</div>}
    </div>
  );
}
