import type { VNode } from "preact";
import { allOf, listOf, usePage } from "../api/list.js";
import { EntityDocumentsDocument, TimelineDocument } from "../api/operations.generated.js";
import { Arguments, Badges } from "../evidence/claims.js";
import { Evidence } from "../explore/Evidence.js";
import { pooledRow, statementList, statementRows } from "../explore/question.js";
import { OpenButton, StatementTable } from "../explore/StatementTable.js";
import { Pager } from "../parts/Pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { ViewTools } from "../parts/ViewTools.js";
import { documentRow, DocumentTable } from "../read/DocumentTable.js";
import type { Params } from "../shell/route.js";

export interface PartProps {
  readonly id: string;
  readonly params: Params;
}

const PAGE = 25;

export function EntityFacts({ id, params }: PartProps): VNode {
  const filter = { arguments: [{ entityId: id }] };
  const load = usePage(statementList("facts", filter), PAGE, params.after);
  return (
    <>
      <ViewTools name="facts" rows={() => statementRows("facts", filter)} queries={{ "the facts": load.query }} />
      <Loaded load={load}>
        {(page) =>
          page.totalCount ? (
            <StatementTable page={page} open={params.open} />
          ) : (
            <Empty title="No facts about it">Its documents mention it, and no relation was found for it.</Empty>
          )
        }
      </Loaded>
    </>
  );
}

export function Timeline({ id, params: { after, open } }: PartProps): VNode {
  const list = listOf(TimelineDocument, { id }, ({ entity }) => entity?.timeline);
  const load = usePage(list, PAGE, after);
  return (
    <>
      <ViewTools
        name="timeline"
        rows={async () => (await allOf(list)).map(pooledRow)}
        queries={{ "the timeline": load.query }}
      />
      <Loaded load={load}>
        {(page) =>
          page.totalCount ? (
            <>
              <ol class="timeline" aria-label="Timeline">
                {page.nodes.map((statement) => (
                  <li key={statement.id}>
                    <div class="when">
                      {statement.date?.iso ?? (
                        <>
                          {statement.firstReported} <small>reported</small>
                        </>
                      )}
                    </div>
                    <div class="card">
                      <div class="openable stack">
                        <div class="spread">
                          <span>
                            <OpenButton {...{ statement, open }} />{" "}
                            <small>{statement.__typename === "Fact" ? "fact" : "event"}</small>
                          </span>
                          <Badges of={statement} />
                        </div>
                        <Arguments of={statement} />
                      </div>
                      {statement.id === open && <Evidence id={statement.id} />}
                    </div>
                  </li>
                ))}
              </ol>
              <Pager page={page} />
            </>
          ) : (
            <Empty title="Nothing about it has a date">
              A fact or an event is placed by its own date, or by that of its document.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

export function EntityDocuments({ id, params }: PartProps): VNode {
  const list = listOf(EntityDocumentsDocument, { id }, ({ entity }) => entity?.documents);
  const load = usePage(list, PAGE, params.after);
  return (
    <>
      <ViewTools
        name="documents"
        rows={async () => (await allOf(list)).map(documentRow)}
        queries={{ "the documents": load.query }}
      />
      <Loaded load={load}>{(page) => <DocumentTable page={page} entity={id} />}</Loaded>
    </>
  );
}
