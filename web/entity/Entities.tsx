import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { allOf, type List, listOf, usePage } from "../api/list.js";
import {
  EntitiesDocument,
  type EntityCardFragment,
  type EntityOrder,
  type EntityType,
} from "../api/operations.generated.js";
import type { Row } from "../parts/csvFile.js";
import { Choice, TextFilter } from "../parts/forms.js";
import { Pager } from "../parts/Pager.js";
import { Empty, Loaded } from "../parts/states.js";
import { Table } from "../parts/Table.js";
import { Title } from "../parts/Title.js";
import { ViewTools } from "../parts/ViewTools.js";
import { counted, entityTypeName } from "../parts/words.js";
import { go, link, type Params, refiltered } from "../shell/route.js";
import { Session } from "../shell/session.js";

export function Entities({ params }: { params: Params }): VNode {
  const { entityTypes } = useContext(Session).ontology;
  const filter = { collection: params.collection, prefix: params.name, type: params.type as EntityType | undefined };
  const list = (orderBy?: EntityOrder): List<EntityCardFragment> =>
    listOf(EntitiesDocument, { filter, orderBy }, ({ entities }) => entities);
  const load = usePage(list(), 25, params.after);
  const rows = async (): Promise<Row[]> =>
    (await allOf(list("ID")))
      .sort((a, b) => b.mentionCount - a.mentionCount)
      .map(({ id, name, type, aliases, collection, externalId, documentCount, mentionCount }) => ({
        ...{ id, name, type, aliases: aliases.join(" | "), collection },
        ...{ external_id: externalId, documents: documentCount, mentions: mentionCount },
      }));
  return (
    <>
      <Title
        about="The people, organizations and places of the stored documents, the most mentioned first."
        tools={<ViewTools name="entities" rows={rows} queries={{ "the list": load.query }} />}
      >
        Entities
      </Title>
      <div class="filters" role="search" aria-label="Filters">
        <TextFilter
          label="Name"
          hint="Or its beginning"
          value={params.name}
          onChange={(name) => go(refiltered({ name }))}
        />
        <Choice
          label="Type"
          value={params.type}
          onChange={(type) => go(refiltered({ type }))}
          options={[["", "Any type"], ...entityTypes.map(({ name }) => [name, entityTypeName(name)] as const)]}
        />
      </div>
      <Loaded load={load}>
        {(page) =>
          page.totalCount ? (
            <>
              <Table label="Entities" columns={["Name", "Type", "Found in", "Mentioned"]}>
                {page.nodes.map(({ id, name, type, aliases, documentCount, mentionCount }) => (
                  <tr key={id}>
                    <td class="wide">
                      <a href={link("entity", { id })}>{name}</a>{" "}
                      <small class="aside">{aliases.slice(0, 3).join(", ")}</small>
                    </td>
                    <td>
                      <span class="mark mention" data-type={type}>
                        {entityTypeName(type)}
                      </span>
                    </td>
                    <td>{counted(documentCount, "document")}</td>
                    <td>{counted(mentionCount, "time")}</td>
                  </tr>
                ))}
              </Table>
              <Pager page={page} />
            </>
          ) : params.name || params.type ? (
            <Empty title="No entities match">
              <a href={link("entities")}>Clear the filters</a>
            </Empty>
          ) : (
            <Empty title="No entities yet">
              They come from stored documents. <a href={link("read")}>Read and store a text</a> to begin.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
