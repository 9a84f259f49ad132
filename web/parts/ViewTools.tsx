import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Query } from "../api/request.js";
import { notice, reportFailure } from "../shell/notices.js";
import type { Row } from "./csvFile.js";
import { Dialog } from "./Dialog.js";
import { useAction } from "./forms.js";
import { counted } from "./words.js";

interface Props {
  /** Of the file, without its extension. */
  readonly name: string;
  /** All that match, on whichever page. */
  readonly rows: () => Promise<readonly Row[]> | readonly Row[];
  readonly queries: Readonly<Record<string, Query>>;
}

/** What every view offers: its rows as a file, and the queries behind it. */
export function ViewTools({ name, rows, queries }: Props): VNode {
  const [open, setOpen] = useState(false);
  const { run, busy } = useAction();
  async function download(): Promise<void> {
    const [all, { csvFile }] = await Promise.all([rows(), import("./csvFile.js")]);
    if (all.length === 0) return void (notice.value = { text: "There are no rows to download." });
    const href = URL.createObjectURL(csvFile(all));
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
    URL.revokeObjectURL(href);
    notice.value = { text: `Downloaded ${counted(all.length, "row")}.` };
  }
  return (
    <div class="tools">
      <button onClick={() => run(() => download().catch(reportFailure))}>{busy ? "Preparing…" : "Download CSV"}</button>
      <button onClick={() => setOpen(true)}>Show query</button>
      {open && (
        <Dialog title="The GraphQL behind this view" onClose={() => setOpen(false)}>
          <p class="muted">
            Paste a query and its variables into{" "}
            <a href="graphql" target="_blank" rel="opener">
              the query page
            </a>
            , or send them from a program.
          </p>
          {Object.entries(queries).map(([label, { query, variables }]) => (
            <div key={label} class="code-pair">
              <Code label={`Query for ${label}`} text={query} />
              <Code label={`Variables for ${label}`} text={JSON.stringify(variables, null, 2)} />
            </div>
          ))}
        </Dialog>
      )}
    </div>
  );
}

function Code({ label, text }: { label: string; text: string }): VNode {
  const [copied, setCopied] = useState(false);
  const { run, problem } = useAction();
  return (
    <div class="code">
      <div class="spread">
        <h3>{label}</h3>
        {/* Browsers have no clipboard for a page that comes by plain HTTP from another machine. */}
        {isSecureContext && (
          <button
            class="quiet"
            onClick={() => run(() => navigator.clipboard.writeText(text).then(() => setCopied(true)))}
          >
            {copied ? "Copied" : "Copy"}
          </button>
        )}
      </div>
      <textarea readOnly aria-label={label} rows={10} wrap="off" value={text} />
      {problem}
    </div>
  );
}
