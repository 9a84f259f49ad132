import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { revision } from "../api/request.js";
import type { Load } from "../api/useLoad.js";
import { Failure } from "./Failure.js";

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

interface LoadedProps<T> {
  readonly load: Load<T>;
  readonly waiting?: string;
  readonly children: (data: T) => ComponentChildren;
}

/** Whether what is shown still belongs to the last page or filter. */
export const Outdated = createContext(false);
/** One warning serves for all that lies within. */
const Warned = createContext(false);

/** A failure to load the same again leaves what is shown, with whatever the user has begun in it. */
export function Loaded<T>({ load, waiting = "Loading…", children }: LoadedProps<T>): VNode {
  const { data, error, busy, outdated } = load;
  const [brief, warned] = [data !== undefined, useContext(Warned)];
  return (
    <div class="loaded" aria-busy={busy}>
      {/* What else was asked for at the time has most likely failed too. */}
      {error && !(brief && warned) && <Failure {...{ error, busy, brief }} retry={() => revision.value++} />}
      {data !== undefined ? (
        <Outdated.Provider value={outdated}>
          <Warned.Provider value={warned || Boolean(error)}>{children(data)}</Warned.Provider>
        </Outdated.Provider>
      ) : (
        !error && (
          <p class="empty waiting" role="status">
            {waiting}
          </p>
        )
      )}
    </div>
  );
}
