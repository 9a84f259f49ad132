import type { VNode } from "preact";
import { allOf, listOf } from "../api/list.js";
import { EntityChainsDocument, EntityDocument } from "../api/operations.generated.js";
import { useQuery } from "../api/useLoad.js";
import { EntityPicker } from "../entity/EntityPicker.js";
import { EntitySummary, NoEntity } from "../entity/EntityView.js";
import type { Row } from "../parts/csvFile.js";
import { Empty, Loaded } from "../parts/states.js";
import { ViewTools } from "../parts/ViewTools.js";
import { documentName } from "../parts/words.js";
import { go, link, type Params, refiltered } from "../shell/route.js";
import { Merge } from "./Merge.js";
import { CHAINS_A_PAGE, Split } from "./Split.js";

export function MergeOrSplit({ params }: { params: Params }): VNode {
  const id = params.entity;
  const chains = listOf(EntityChainsDocument, { id: id ?? "" }, ({ entity }) => entity?.chains);
  const load = useQuery(EntityDocument, { id: id ?? "" });
  const rows = async (): Promise<Row[]> =>
    (await allOf(chains)).map(({ id, name, document, namingMention }) => ({
      id,
      name,
      document: documentName(document),
      sentence: namingMention.sentence.text,
    }));
  return (
    <>
      {id && (
        <ViewTools
          name="appearances"
          rows={rows}
          queries={{ "its appearances": chains.query(CHAINS_A_PAGE, params.after) }}
        />
      )}
      <div class="filters">
        <EntityPicker
          label="Entity to correct"
          collection={params.collection}
          onPick={({ id }) => go(refiltered({ entity: id }))}
        />
      </div>
      {id ? (
        <Loaded key={id} load={load}>
          {({ entity }) =>
            entity?.id === id ? (
              <>
                <div>
                  <h2>
                    <a href={link("entity", { id })}>{entity.name}</a>
                  </h2>
                  <p class="muted">
                    <EntitySummary entity={entity} />
                  </p>
                </div>
                <div key={id} class="halves">
                  <Merge entity={entity} />
                  <Split entity={entity} chains={chains} after={params.after} />
                </div>
              </>
            ) : (
              !load.busy && <NoEntity />
            )
          }
        </Loaded>
      ) : (
        <Empty title="Find an entity by its name">
          Merge it with others that are the same thing, or split off the documents that mean something else.
        </Empty>
      )}
    </>
  );
}
