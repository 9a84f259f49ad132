import type { VNode } from "preact";
import { allOf, listOf, type Page, usePage } from "../api/list.js";
import { OneRelationDocument, QueueDocument, type QueueQuery } from "../api/operations.generated.js";
import { request } from "../api/request.js";
import { useLoad } from "../api/useLoad.js";
import { statementRow } from "../evidence/statementRow.js";
import { confidenceOptions } from "../explore/Filters.js";
import { shareIn } from "../explore/question.js";
import type { Row } from "../parts/csvFile.js";
import { Choice } from "../parts/forms.js";
import { Pager, placeAfter, placeBefore } from "../parts/Pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { TypeChoice } from "../parts/TypeChoice.js";
import { useShortcuts } from "../parts/useShortcuts.js";
import { ViewTools } from "../parts/ViewTools.js";
import { counted, documentName, percent, useTypeName } from "../parts/words.js";
import { reportFailure } from "../shell/notices.js";
import { adjust, go, link, type Params, refiltered, route } from "../shell/route.js";
import { undoLast } from "./corrections.js";
import { Verdict } from "./Verdict.js";

export type Relation = QueueQuery["relations"]["nodes"][number];

const PAGE = 25;
const DOUBTFUL = "0.7";

export function Queue({ params }: { params: Params }): VNode {
  const { at, after, type, below = DOUBTFUL } = params;
  const filter = { collection: params.collection, type, reviewed: false, maxConfidence: shareIn(below) };
  const list = listOf(QueueDocument, { filter }, ({ relations }) => relations);
  const load = usePage(list, PAGE, after);
  // A link may lead to a relation that is not in the queue, or not on this page of it.
  const outside = load.data && !load.data.nodes.some(({ id }) => id === at) ? at : undefined;
  const linked = useLoad(async (signal) => {
    const node = outside ? (await request(OneRelationDocument, { id: outside }, signal)).node : null;
    return node?.__typename === "Relation" ? node : null;
  }, outside);
  useShortcuts({ u: () => void undoLast().catch(reportFailure) });
  const rows = async (): Promise<Row[]> =>
    (await allOf(list)).map((one) =>
      statementRow(one, {
        document: documentName(one.document),
        evidence: one.evidence.map(({ text }) => text).join(" "),
      }),
    );
  return (
    <>
      <ViewTools name="doubtful-relations" rows={rows} queries={{ "the queue": load.query }} />
      <div class="filters" role="search" aria-label="Filters">
        <TypeChoice of="relations" value={type} onChange={(type) => go(refiltered({ type }))} />
        <Choice
          label="Confidence"
          value={below}
          onChange={(below) => go(refiltered({ below }))}
          options={[
            ...confidenceOptions((share) => `Up to ${share}`, below).filter(([step]) => step !== "1"),
            ["1", "Any"],
          ]}
        />
      </div>
      <Loaded
        load={{
          ...load,
          // Without the relation of the link, another would stand in its place.
          data: linked.error && !linked.data ? undefined : load.data,
          error: load.error ?? linked.error,
          busy: load.busy || linked.busy,
        }}
      >
        {(page) => <Desk {...{ page, params }} linked={outside ? linked.data : null} busy={load.busy || linked.busy} />}
      </Loaded>
    </>
  );
}

interface DeskProps {
  readonly page: Page<Relation>;
  readonly params: Params;
  readonly linked: Relation | null | undefined;
  readonly busy: boolean;
}

function Desk({ page, params, linked, busy }: DeskProps): VNode {
  const typeName = useTypeName();
  const { nodes } = page;
  const place = nodes.findIndex(({ id }) => id === params.at);
  const current = linked ?? nodes[Math.max(place, 0)];
  const index = linked ? -1 : Math.max(place, 0);
  function step(by: 1 | -1): void {
    const near = nodes[index + by];
    const turned = near ? null : by > 0 ? placeAfter(page, params) : placeBefore(params);
    if (near) adjust({ at: near.id });
    else if (turned) go(refiltered(turned));
  }
  if (!current) {
    return page.totalCount ? (
      <Empty title="That was the end of the queue">
        <a href={refiltered({})}>Go back to the {counted(page.totalCount, "relation")} that you passed over</a>
      </Empty>
    ) : (
      <Empty title="Nothing is waiting">
        No unreviewed relation is this doubtful. Raise the confidence to check surer ones, or{" "}
        <a href={link("read")}>store more texts</a>.
      </Empty>
    );
  }
  function onSettled(): void {
    // The user may have gone elsewhere while the correction was on its way.
    if (route.value.params.at !== current?.id) return;
    const next = nodes[index + 1];
    adjust(next ? { at: next.id } : { at: undefined, ...(!linked && placeAfter(page, params)) });
  }
  return (
    <div class="desk">
      {params.at && place < 0 && !linked && !busy && (
        <p class="note">The relation of that link is gone. This is the first in the queue.</p>
      )}
      <Verdict relation={current} {...{ busy, step, onSettled }} />
      <section class="queue" aria-labelledby="waiting">
        <h2 id="waiting">{counted(page.totalCount ?? 0, "relation")} waiting</h2>
        {nodes.length > 0 && (
          <ol class="card">
            {nodes.map((relation) => (
              <li key={relation.id} ref={relation === current ? keepInView : undefined}>
                <button aria-current={relation === current} onClick={() => adjust({ at: relation.id })}>
                  <span class="spread">
                    <strong>{typeName(relation.type)}</strong> <small>{percent(relation.confidence)}</small>
                  </span>
                  <small>{relation.arguments.map(({ name }) => name).join(" · ")}</small>
                </button>
              </li>
            ))}
          </ol>
        )}
        <Pager page={page} />
      </section>
    </div>
  );
}

/** Scrolls the list, and not the page. */
function keepInView(item: HTMLElement | null): void {
  const list = item?.parentElement;
  list?.scrollTo(0, item!.offsetTop - list.clientHeight / 2);
}
