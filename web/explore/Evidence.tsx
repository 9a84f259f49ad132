import type { VNode } from "preact";
import { EvidenceDocument } from "../api/operations.generated.js";
import { useQuery } from "../api/useLoad.js";
import { Confidence, StatusBadge } from "../evidence/claims.js";
import { Passage } from "../evidence/Passage.js";
import { Pager, usePlace } from "../parts/Pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { counted, plain } from "../parts/words.js";
import { link } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";

/** Why a fact or an event is believed: each source's sentences, and where the sources differ. */
export function Evidence({ id }: { id: string }): VNode {
  const place = usePlace();
  const mayWrite = useMayWrite();
  return (
    <Loaded load={useQuery(EvidenceDocument, { id, after: place[0].after })}>
      {({ node }) =>
        node && "sources" in node ? (
          <>
            {node.disagreements.map(({ role, values }) => (
              <p key={role} class="note">
                The sources disagree on the {plain(role)}:{" "}
                {values
                  .map(({ name, documentCount }) => `${name} (${counted(documentCount, "document")})`)
                  .join(" or ")}
                .
              </p>
            ))}
            {new Set(node.history.map(({ status }) => status)).size > 1 && (
              <ol class="history" aria-label="How it was reported">
                {node.history
                  .filter(({ status }, k) => status !== node.history[k - 1]?.status)
                  .map(({ date, status }, k) => (
                    <li key={k}>
                      {date ?? "Undated"} <StatusBadge status={status} />
                    </li>
                  ))}
              </ol>
            )}
            {node.sources.nodes.map((source) => (
              <Passage key={source.id} source={source}>
                <StatusBadge status={source.status} />
                <Confidence value={source.confidence} />
                {mayWrite && node.__typename === "Fact" && <a href={link("review", { at: source.id })}>Review it</a>}
              </Passage>
            ))}
            <Pager page={node.sources} local={place} />
          </>
        ) : (
          <Empty title="It is no longer there" />
        )
      }
    </Loaded>
  );
}
