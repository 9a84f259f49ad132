import { createClient } from "graphql-ws";
import { useLayoutEffect, useState } from "preact/hooks";
import { authorization } from "../api/key.js";
import {
  FollowJobDocument,
  type FollowJobSubscription,
  type JobProgressFragment,
} from "../api/operations.generated.js";
import { queryOf, revision } from "../api/request.js";

/** It connects for the first subscription, and hangs up after the last. */
const client = createClient({
  url: new URL("graphql", location.href).href.replace(/^http/, "ws"),
  connectionParams: authorization,
  lazyCloseTimeout: 1000,
});

export function isOpen({ state }: JobProgressFragment): boolean {
  return state === "QUEUED" || state === "RUNNING";
}

/** The job as the server last pushed it. Where a proxy lets no WebSocket through, the list's own refresh moves it on. */
export function useLiveJob(listed: JobProgressFragment, follow: boolean): JobProgressFragment {
  const [pushed, setPushed] = useState<JobProgressFragment>();
  useLayoutEffect(() => {
    if (!follow) return;
    const { query } = queryOf(FollowJobDocument, listed);
    const stop = client.subscribe<FollowJobSubscription>(
      { query, variables: { id: listed.id } },
      {
        next({ data }) {
          setPushed(data?.job);
          if (data && !isOpen(data.job)) revision.value++;
        },
        error: () => setPushed(undefined),
        complete() {},
      },
    );
    return () => {
      stop();
      setPushed(undefined);
    };
  }, [listed.id, follow]);
  return pushed ?? listed;
}
