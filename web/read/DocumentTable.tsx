import type { VNode } from "preact";
import type { Page } from "../api/list.js";
import type { DocumentPageFragment } from "../api/operations.generated.js";
import type { Row } from "../parts/csvFile.js";
import { Pager } from "../parts/Pager.js";
import { Table } from "../parts/Table.js";
import { documentName } from "../parts/words.js";
import { link } from "../shell/route.js";

type Document = DocumentPageFragment["nodes"][number];

export function documentRow({ id, title, date, url, collection, externalId }: Document): Row {
  return { id, title, date, url, collection, external_id: externalId };
}

/** With `entity`, a document opens with that entity's mentions lit. */
export function DocumentTable({ page, entity }: { page: Page<Document>; entity?: string }): VNode {
  return (
    <>
      <Table label="Documents" columns={["Title", "Date", "Collection"]}>
        {page.nodes.map((document) => (
          <tr key={document.id}>
            <td class="wide">
              <a href={link("read", { document: document.id, entity })}>{documentName(document)}</a>{" "}
              {!document.extracted && <span class="badge">Not read yet</span>}
            </td>
            <td>{document.date ?? <span class="muted">Undated</span>}</td>
            <td>{document.collection}</td>
          </tr>
        ))}
      </Table>
      <Pager page={page} />
    </>
  );
}
