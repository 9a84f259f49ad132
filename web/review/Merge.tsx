import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EntitiesDocument, type EntityCardFragment, MergeDocument } from "../api/operations.generated.js";
import { mutate } from "../api/request.js";
import { useQuery } from "../api/useLoad.js";
import { TextFilter, Tick, useAction } from "../parts/forms.js";
import { Loaded } from "../parts/states.js";
import { counted, entityTypeName } from "../parts/words.js";
import { useMayWrite } from "../shell/session.js";
import { correct } from "./corrections.js";

export function Merge({ entity }: { entity: EntityCardFragment }): VNode {
  const words = entity.name.match(/[\p{L}\p{N}]+/gu) ?? [];
  // People share a surname with their doubles, and other things their first word.
  const [sought, setSought] = useState(words.at(entity.type === "PERSON" ? -1 : 0) ?? "");
  const [ticked, setTicked] = useState<readonly EntityCardFragment[]>([]);
  const load = useQuery(EntitiesDocument, {
    filter: { collection: entity.collection, prefix: sought || undefined },
    first: 15,
  });
  const { run, problem } = useAction();
  const isTicked = ({ id }: EntityCardFragment): boolean => ticked.some((one) => one.id === id);
  async function merge(): Promise<void> {
    const text = `Merged ${ticked.map(({ name }) => name).join(", ")} into ${entity.name}.`;
    await correct(text, () => mutate(MergeDocument, { into: entity.id, ids: ticked.map(({ id }) => id) }));
    setTicked([]);
  }
  const mayWrite = useMayWrite();
  return (
    <section class="card stack" aria-labelledby="merge">
      <h3 id="merge">Merge</h3>
      <p class="muted">Tick the entities that are really {entity.name}. Their facts and documents move to it.</p>
      <TextFilter label="Other entities named" value={sought} onChange={setSought} />
      <Loaded load={load}>
        {({ entities: { nodes } }) => {
          const others = [
            ...ticked.filter(({ id }) => !nodes.some((one) => one.id === id)),
            ...nodes.filter(({ id }) => id !== entity.id),
          ];
          if (others.length === 0) return <p class="muted">No other entity has such a name.</p>;
          return others.map((other) => (
            <Tick
              key={other.id}
              checked={isTicked(other)}
              onChange={(on) => setTicked(on ? [...ticked, other] : ticked.filter(({ id }) => id !== other.id))}
            >
              {other.name}
              <small>
                {[
                  entityTypeName(other.type),
                  counted(other.documentCount, "document"),
                  ...other.aliases.slice(0, 3),
                ].join(" · ")}
              </small>
            </Tick>
          ));
        }}
      </Loaded>
      {problem}
      {mayWrite && (
        <button class="primary" disabled={ticked.length === 0} onClick={() => run(merge)}>
          Merge into {entity.name}
        </button>
      )}
    </section>
  );
}
