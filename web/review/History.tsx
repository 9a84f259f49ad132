import type { VNode } from "preact";
import { allOf, listOf, usePage } from "../api/list.js";
import { CorrectionsDocument } from "../api/operations.generated.js";
import { revision } from "../api/request.js";
import type { Row } from "../parts/csvFile.js";
import { useAction } from "../parts/forms.js";
import { Pager } from "../parts/Pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { Table } from "../parts/Table.js";
import { ViewTools } from "../parts/ViewTools.js";
import { documentName, moment } from "../parts/words.js";
import { notice } from "../shell/notices.js";
import { link, type Params } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { undo } from "./corrections.js";

const PAGE = 25;

/** "Accept marriage(spouse: …)" reads better with a space. */
function worded({ action, description }: { action: string; description: string }): string {
  return action.includes("RELATION") ? description.replace(/(?<=\w)\((?=\w+: )/g, " (") : description;
}

export function History({ params }: { params: Params }): VNode {
  const list = listOf(CorrectionsDocument, { collection: params.collection }, ({ corrections }) => corrections);
  const load = usePage(list, PAGE, params.after);
  const { run, problem } = useAction();
  const mayWrite = useMayWrite();
  const rows = async (): Promise<Row[]> =>
    (await allOf(list)).map(({ id, action, description, note, madeAt, inEffect, collection }) => ({
      id,
      action,
      description,
      note,
      made_at: madeAt,
      in_effect: inEffect,
      collection,
    }));
  async function takeBack(id: string, description: string): Promise<void> {
    await undo(id);
    revision.value++;
    notice.value = { text: `Undone: ${description}` };
  }
  return (
    <>
      <ViewTools name="corrections" rows={rows} queries={{ "the corrections": load.query }} />
      {problem}
      <Loaded load={load}>
        {(page) => {
          if (page.totalCount === 0)
            return (
              <Empty title="No corrections yet">
                What you accept, reject, mend, merge or split is listed here, to be undone at any time.
              </Empty>
            );
          const nodes = page.nodes.map((one) => ({ ...one, description: worded(one) }));
          return (
            <>
              <Table label="Corrections" columns={["Correction", "Made", ...(mayWrite ? ["Take back"] : [])]}>
                {nodes.map(({ id, description, note, madeAt, inEffect, entity, document }) => (
                  <tr key={id}>
                    <td class="wide">
                      <p>
                        {description}{" "}
                        {!inEffect && (
                          <span class="badge" title="What it corrects is not there at present.">
                            Dormant
                          </span>
                        )}
                      </p>
                      {note && <p class="muted">{note}</p>}
                      {document && (
                        <small>
                          <a href={link("read", { document: document.id })}>{documentName(document)}</a>
                        </small>
                      )}
                      {entity && (
                        <small>
                          <a href={link("entity", { id: entity.id })}>Open the entity</a>
                        </small>
                      )}
                    </td>
                    <td>{moment(madeAt)}</td>
                    {mayWrite && (
                      <td>
                        <button
                          aria-label={`Undo: ${description}`}
                          onClick={() => run(() => takeBack(id, description))}
                        >
                          Undo
                        </button>
                      </td>
                    )}
                  </tr>
                ))}
              </Table>
              <Pager page={page} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
