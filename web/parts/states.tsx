import type { ComponentChildren, VNode } from "preact";
import type { Load } from "../api/useLoad.js";

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry: () => void }): VNode {
  return (
    <div class="empty failure" role="alert">
      <strong>That did not work</strong>
      <p>{error.message}</p>
      <button onClick={retry}>Try again</button>
    </div>
  );
}

interface LoadedProps<T> {
  readonly load: Load<T>;
  readonly waiting?: string;
  readonly children: (data: T) => ComponentChildren;
}

export function Loaded<T>({ load, waiting = "Loading…", children }: LoadedProps<T>): VNode {
  if (load.error) return <Failure error={load.error} retry={load.reload} />;
  return (
    <div class="loaded" aria-busy={load.busy}>
      {load.data === undefined ? (
        <p class="empty waiting" role="status">
          {waiting}
        </p>
      ) : (
        children(load.data)
      )}
    </div>
  );
}
