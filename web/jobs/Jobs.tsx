import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allOf, listOf, usePage } from "../api/list.js";
import { JobsDocument, type JobState } from "../api/operations.generated.js";
import type { Row } from "../parts/csvFile.js";
import { Choice } from "../parts/forms.js";
import { Pager } from "../parts/Pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { Title } from "../parts/Title.js";
import { ViewTools } from "../parts/ViewTools.js";
import { go, type Params, refiltered } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { JobCard, STATES } from "./JobCard.js";
import { ChooseFiles, UploadDialog } from "./UploadDialog.js";

/** Each open job has a subscription, and a WebSocket takes 20. */
const PAGE = 15;
/** No subscription tells of a job that another program starts. */
const REFRESH_MS = 5000;

export function Jobs({ params }: { params: Params }): VNode {
  const list = listOf(
    JobsDocument,
    { collection: params.collection, state: params.state as JobState | undefined },
    ({ jobs }) => jobs,
  );
  const load = usePage(list, PAGE, params.after);
  const [files, setFiles] = useState<readonly File[]>();
  const mayWrite = useMayWrite();
  useEffect(() => {
    const timer = load.busy ? undefined : setInterval(() => document.hidden || load.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [load.busy]);
  const rows = async (): Promise<Row[]> =>
    (await allOf(list)).map(({ createdAt, finishedAt, ...job }) => ({
      ...job,
      created_at: createdAt,
      finished_at: finishedAt,
    }));
  const tools = (
    <>
      <ViewTools name="jobs" rows={rows} queries={{ "the jobs": load.query }} />
      {mayWrite && (
        <ChooseFiles class="primary" onChoose={setFiles}>
          Store files…
        </ChooseFiles>
      )}
    </>
  );
  return (
    <>
      <Title about="Documents that are read and stored in the background, the newest first." tools={tools}>
        Jobs
      </Title>
      <div class="filters">
        <Choice
          label="State"
          value={params.state}
          onChange={(state) => go(refiltered({ state }))}
          options={[["", "Any state"], ...Object.entries(STATES)]}
        />
      </div>
      <Loaded load={load}>
        {(page) =>
          page.totalCount ? (
            <>
              <ul class="stack" aria-label="Jobs">
                {page.nodes.map((job) => (
                  <JobCard key={job.id} listed={job} open={job.id === params.open} />
                ))}
              </ul>
              <Pager page={page} />
            </>
          ) : (
            <Empty title={params.state ? "No job is in this state" : "No jobs yet"}>
              A job begins when you store files. Those of <code>throughline ingest</code> show here while they run.
            </Empty>
          )
        }
      </Loaded>
      {files && <UploadDialog files={files} onClose={() => setFiles(undefined)} />}
    </>
  );
}
