import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type List, usePage } from "../api/list.js";
import { type EntityCardFragment, type EntityChainsQuery, SplitDocument } from "../api/operations.generated.js";
import { mutate } from "../api/request.js";
import { Tick, useAction } from "../parts/forms.js";
import { Pager } from "../parts/Pager.js";
import { Loaded } from "../parts/states.js";
import { counted, documentName } from "../parts/words.js";
import { useMayWrite } from "../shell/session.js";
import { correct } from "./corrections.js";

interface Props {
  readonly entity: EntityCardFragment;
  readonly chains: List<NonNullable<EntityChainsQuery["entity"]>["chains"]["nodes"][number]>;
  readonly after: string | undefined;
}

export const CHAINS_A_PAGE = 10;

export function Split({ entity, chains, after }: Props): VNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const load = usePage(chains, CHAINS_A_PAGE, after);
  const { run, problem } = useAction();
  const total = load.data?.totalCount;
  async function split(): Promise<void> {
    if (ticked.length === total) throw new Error(`Leave at least one, or nothing would be left of ${entity.name}.`);
    const text = `Split ${counted(ticked.length, "appearance")} off ${entity.name}.`;
    await correct(text, () => mutate(SplitDocument, { id: entity.id, chainIds: ticked }));
    setTicked([]);
  }
  const mayWrite = useMayWrite();
  return (
    <section class="card stack" aria-labelledby="split">
      <h3 id="split">Split</h3>
      <p class="muted">
        {total === 1
          ? "It appears in one place only, so there is nothing to split off."
          : "Tick where the name means something else. Those become a new entity."}
      </p>
      <Loaded load={load}>
        {(page) => (
          <>
            {page.nodes.map(({ id, name, document, namingMention }) => (
              <Tick
                key={id}
                checked={ticked.includes(id)}
                onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
              >
                {namingMention.sentence.text}
                <small>
                  {name}, in “{documentName(document)}”
                </small>
              </Tick>
            ))}
            <Pager page={page} />
          </>
        )}
      </Loaded>
      {problem}
      {mayWrite && (
        <button class="primary" disabled={ticked.length === 0 || total === 1} onClick={() => run(split)}>
          Split off{ticked.length > 0 && ` ${ticked.length}`}
        </button>
      )}
    </section>
  );
}
