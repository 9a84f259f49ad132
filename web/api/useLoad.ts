import { useLayoutEffect, useState } from "preact/hooks";
import { useCell } from "./cell.js";
import { type Operation, queryOf, request, revision } from "./request.js";

export interface Load<T> {
  /** The last answer, which stays while the next is on its way. */
  readonly data: T | undefined;
  readonly error: Error | undefined;
  readonly busy: boolean;
  readonly reload: () => void;
}

/** Loads again when `key` or the store changes. A late answer to an earlier question is dropped. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, key: unknown): Load<T> {
  const [attempt, setAttempt] = useState(0);
  const question = JSON.stringify([key, attempt, useCell(revision)]);
  const [answer, setAnswer] = useState<{ question?: string; data?: T; error?: Error }>({});
  useLayoutEffect(() => {
    const stop = new AbortController();
    load(stop.signal).then(
      (data) => stop.signal.aborted || setAnswer({ question, data }),
      (error: Error) => stop.signal.aborted || setAnswer({ question, error }),
    );
    return () => stop.abort();
  }, [question]);
  const busy = answer.question !== question;
  return { data: answer.data, error: busy ? undefined : answer.error, busy, reload: () => setAttempt((n) => n + 1) };
}

export function useQuery<Data, Variables extends object>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
): Load<Data> {
  return useLoad((signal) => request(operation, variables, signal), queryOf(operation, variables));
}
