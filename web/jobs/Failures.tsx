import type { VNode } from "preact";
import { allOf, listOf } from "../api/list.js";
import { JobFailuresDocument } from "../api/operations.generated.js";
import { useLoad } from "../api/useLoad.js";
import { Pager, usePlace } from "../parts/Pager.js";
import { Loaded } from "../parts/states.js";
import { ViewTools } from "../parts/ViewTools.js";
import { withoutParameters } from "../parts/words.js";

const PAGE = 10;

export function Failures({ id, count }: { id: string; count: number }): VNode {
  const place = usePlace();
  const { after } = place[0];
  const list = listOf(JobFailuresDocument, { id }, ({ job }) => job?.errors);
  return (
    <Loaded load={useLoad((signal) => list.page(PAGE, after, signal), [id, after, count])}>
      {(page) => (
        <>
          <ul class="failures" aria-label="Failures">
            {page.nodes.map(({ index, place, externalId, message, retryable }) => (
              <li key={index}>
                <strong>{place ?? externalId ?? `Document ${index + 1}`}</strong>{" "}
                <span class="badge">{retryable ? "Can be retried" : "Mend it and send it again"}</span>
                <p>{withoutParameters(message)}</p>
              </li>
            ))}
          </ul>
          <div class="spread">
            <ViewTools
              name="failures"
              rows={async () =>
                (await allOf(list)).map(({ externalId, ...failure }) => ({ ...failure, external_id: externalId }))
              }
              queries={{ "the failures": list.query(PAGE, after) }}
            />
            <Pager page={page} local={place} />
          </div>
        </>
      )}
    </Loaded>
  );
}
