import { useLayoutEffect, useState } from "preact/hooks";
import { useCell } from "./cell.js";
import type { Operation } from "./gql.js";
import { queryOf, request, revision } from "./request.js";

export interface Load<T> {
  /** The last answer. It stays while the next is on its way, and when loading the same again fails. */
  readonly data: T | undefined;
  readonly error: Error | undefined;
  readonly busy: boolean;
  /** Whether `data` is the answer for an earlier key. */
  readonly outdated: boolean;
  readonly reload: () => void;
}

/** Loads again when `key` or the store changes. A late answer to an earlier question is dropped. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, key: unknown): Load<T> {
  const [attempt, setAttempt] = useState(0);
  const subject = JSON.stringify([key]);
  const question = `${subject} ${attempt} ${useCell(revision)}`;
  const [answer, setAnswer] = useState<{ subject?: string; question?: string; data?: T; error?: Error }>({});
  useLayoutEffect(() => {
    const stop = new AbortController();
    load(stop.signal).then(
      (data) => stop.signal.aborted || setAnswer({ subject, question, data }),
      (error: Error) =>
        stop.signal.aborted ||
        setAnswer((last) => ({ subject, question, error, data: last.subject === subject ? last.data : undefined })),
    );
    return () => stop.abort();
  }, [question]);
  const outdated = answer.subject !== subject;
  return {
    data: answer.data,
    error: outdated ? undefined : answer.error,
    busy: answer.question !== question,
    outdated,
    reload: () => setAttempt((n) => n + 1),
  };
}

export function useQuery<Data, Variables extends object>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
): Load<Data> {
  return useLoad((signal) => request(operation, variables, signal), queryOf(operation, variables));
}
