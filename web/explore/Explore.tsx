import type { VNode } from "preact";
import { usePage } from "../api/list.js";
import { EventsOverTimeDocument, FactsOverTimeDocument } from "../api/operations.generated.js";
import { queryOf } from "../api/request.js";
import { useQuery } from "../api/useLoad.js";
import { Choice } from "../parts/forms.js";
import { Empty, Loaded } from "../parts/states.js";
import { oneOf, Tabs } from "../parts/Tabs.js";
import { Title } from "../parts/Title.js";
import { ViewTools } from "../parts/ViewTools.js";
import { counted } from "../parts/words.js";
import { go, link, type Params, refiltered } from "../shell/route.js";
import { unitFor } from "./bars.js";
import { Chart } from "./Chart.js";
import { Filters } from "./Filters.js";
import { CRITERIA, filterOf, statementList, statementRows } from "./question.js";
import { StatementTable } from "./StatementTable.js";

const KINDS = { facts: "Facts", events: "Events" };

export function Explore({ params }: { params: Params }): VNode {
  const kind = oneOf(KINDS, params.kind);
  const filter = filterOf(params);
  const orderBy = params.order === "date" ? "DATE" : undefined;
  const load = usePage(statementList(kind, filter, orderBy), 25, params.after);
  const overTime = [
    kind === "facts" ? FactsOverTimeDocument : EventsOverTimeDocument,
    { filter, unit: unitFor(params.from, params.to) },
  ] as const;
  const counts = useQuery(...overTime);
  const filtered = CRITERIA.some((name) => params[name]);
  const clear = filtered && <a href={link("explore", { kind: params.kind })}>Clear the filters</a>;
  const tools = (
    <ViewTools
      name={kind}
      rows={() => statementRows(kind, filter, orderBy)}
      queries={{ "the table": load.query, "the chart": queryOf(...overTime) }}
    />
  );
  return (
    <>
      <Title about="What the stored documents say. What several of them report is listed once." tools={tools}>
        Explore
      </Title>
      <Tabs
        label="Facts or events"
        tabs={KINDS}
        chosen={kind}
        address={(kind) => refiltered({ kind, type: undefined })}
      />
      <Filters kind={kind} params={params} />
      <Loaded load={load}>
        {(page) =>
          page.totalCount === 0 && !orderBy ? (
            filtered ? (
              <Empty title={`No ${kind} match`}>{clear}</Empty>
            ) : (
              <Empty title={`No ${kind} yet`}>
                They come from stored documents. <a href={link("read")}>Read and store a text</a> to begin.
              </Empty>
            )
          ) : (
            <>
              <Loaded load={counts}>{({ counts }) => <Chart kind={kind} groups={counts.groups} />}</Loaded>
              <div class="spread">
                <div class="tools">
                  <h2 aria-live="polite">
                    {counted(page.totalCount ?? 0, kind.slice(0, -1))}
                    {orderBy && " with a date"}
                  </h2>
                  {clear}
                </div>
                <div class="beside">
                  <Choice
                    label="Order"
                    value={params.order}
                    onChange={(order) => go(refiltered({ order }))}
                    options={[
                      ["", "Most reported first"],
                      ["date", "Earliest first"],
                    ]}
                  />
                </div>
              </div>
              <StatementTable page={page} open={params.open} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
