import type { VNode } from "preact";
import { type EntityCardFragment, EntityDocument } from "../api/operations.generated.js";
import { useQuery } from "../api/useLoad.js";
import { Empty, Loaded } from "../parts/states.js";
import { oneOf, Tabs } from "../parts/Tabs.js";
import { Title } from "../parts/Title.js";
import { counted, entityTypeName } from "../parts/words.js";
import { link, type Params } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { EntityDocuments, EntityFacts, Timeline } from "./entityLists.js";
import { Neighbourhood } from "./Neighbourhood.js";

const TABS = { facts: "Facts", timeline: "Timeline", documents: "Documents", neighbourhood: "Neighbourhood" };
const PARTS = { facts: EntityFacts, timeline: Timeline, documents: EntityDocuments, neighbourhood: Neighbourhood };

export function EntityView({ params }: { params: Params }): VNode {
  const id = params.id ?? "";
  const load = useQuery(EntityDocument, { id });
  const tab = oneOf(TABS, params.tab);
  const Part = PARTS[tab];
  return (
    <>
      {!load.data?.entity && <Title>Entity</Title>}
      <Loaded load={load}>
        {({ entity }) =>
          entity ? (
            <>
              <Heading entity={entity} />
              <div class="tabbed">
                <Tabs
                  label="About this entity"
                  tabs={TABS}
                  chosen={tab}
                  address={(tab) => link("entity", { id, tab })}
                />
                <Part id={id} params={params} />
              </div>
            </>
          ) : (
            <NoEntity />
          )
        }
      </Loaded>
    </>
  );
}

export function NoEntity(): VNode {
  return (
    <Empty title="This entity is not here">
      It may have been merged into another, or its documents deleted. <a href={link("entities")}>Look for it by name</a>
      .
    </Empty>
  );
}

export function EntitySummary({ entity }: { entity: EntityCardFragment }): VNode {
  const { type, mentionCount, documentCount, collection, externalId } = entity;
  return (
    <>
      <span class="mark mention" data-type={type}>
        {entityTypeName(type)}
      </span>{" "}
      · {counted(mentionCount, "mention")} in {counted(documentCount, "document")} in&nbsp;“{collection}”
      {externalId && ` · ${externalId}`}
    </>
  );
}

function Heading({ entity }: { entity: EntityCardFragment }): VNode {
  const tools = useMayWrite() && (
    <a class="button" href={link("review", { tab: "entities", entity: entity.id })}>
      Merge or split
    </a>
  );
  return (
    <>
      <Title about={<EntitySummary entity={entity} />} tools={tools}>
        {entity.name}
      </Title>
      {entity.aliases.length > 0 && (
        <div class="tools">
          <span class="muted">Also called</span>
          <ul class="badges" aria-label="Aliases">
            {entity.aliases.map((alias) => (
              <li key={alias} class="badge alias">
                {alias}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
