import { Fragment, type VNode } from "preact";
import type { Page } from "../api/list.js";
import type { PooledFragment } from "../api/operations.generated.js";
import { Arguments, Badges, Confidence } from "../evidence/claims.js";
import { Pager } from "../parts/Pager.js";
import { Table } from "../parts/Table.js";
import { counted, useTypeName } from "../parts/words.js";
import { adjust } from "../shell/route.js";
import { Evidence } from "./Evidence.js";

const COLUMNS = ["Type", "Who and what", "Date", "Status", "Confidence", "Sources"];

export function OpenButton({
  statement: { id, type },
  open,
}: {
  statement: PooledFragment;
  open: string | undefined;
}): VNode {
  return (
    <button
      class="cover opener"
      aria-expanded={id === open}
      onClick={() => adjust({ open: id === open ? undefined : id })}
    >
      {useTypeName()(type)}
    </button>
  );
}

/** Facts or events. A row opens its evidence. */
export function StatementTable({ page, open }: { page: Page<PooledFragment>; open: string | undefined }): VNode {
  return (
    <>
      <Table label="Statements" class="statements" columns={COLUMNS}>
        {page.nodes.map((statement) => (
          <Fragment key={statement.id}>
            <tr class={statement.id === open ? "openable open" : "openable"}>
              <td>
                <OpenButton {...{ statement, open }} />
              </td>
              <td class="wide">
                <Arguments of={statement} />
              </td>
              <td>{statement.date?.iso}</td>
              <td>
                <Badges of={statement} />
              </td>
              <td>
                <Confidence value={statement.confidence} />
              </td>
              <td class="muted">{counted(statement.documentCount, "document")}</td>
            </tr>
            {statement.id === open && (
              <tr class="opened">
                <td colSpan={COLUMNS.length}>
                  <Evidence id={statement.id} />
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </Table>
      <Pager page={page} />
    </>
  );
}
