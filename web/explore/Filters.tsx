import type { VNode } from "preact";
import { EntityDocument } from "../api/operations.generated.js";
import { useQuery } from "../api/useLoad.js";
import { EntityPicker } from "../entity/EntityPicker.js";
import { Choice, type Options, TextFilter, Tick } from "../parts/forms.js";
import { TypeChoice } from "../parts/TypeChoice.js";
import { percent, STATUSES } from "../parts/words.js";
import { go, type Params, refiltered } from "../shell/route.js";
import { entitiesIn, type Kind } from "./question.js";

/** The usual steps, and any other share that an address names. */
export function confidenceOptions(wording: (share: string) => string, given: string | undefined): Options {
  const steps = new Set([
    "0.5",
    "0.6",
    "0.7",
    "0.8",
    "0.9",
    ...(Number(given) > 0 && Number(given) <= 1 ? [given!] : []),
  ]);
  return [...steps].sort().map((step) => [step, wording(percent(Number(step)))]);
}

export function Filters({ kind, params }: { kind: Kind; params: Params }): VNode {
  const bound = (name: string): { value: string | undefined; onChange: (value: string) => void } => ({
    value: params[name],
    onChange: (value) => go(refiltered({ [name]: value })),
  });
  const entities = entitiesIn(params);
  const setEntities = (ids: readonly string[]): void => go(refiltered({ entity: [...new Set(ids)].join() }));
  return (
    <div class="filters" role="search" aria-label="Filters">
      <TypeChoice of={kind === "facts" ? "relations" : "events"} {...bound("type")} />
      <EntityPicker label="Entity" collection={params.collection} onPick={({ id }) => setEntities([...entities, id])} />

      <TextFilter label="From" hint="2019 or 2019-06" {...bound("from")} />
      <TextFilter label="To" hint="2024-12-31" {...bound("to")} />
      <Choice label="Status" options={[["", "Any status"], ...Object.entries(STATUSES)]} {...bound("status")} />
      <Choice
        label="Confidence"
        options={[["", "Any"], ...confidenceOptions((share) => `${share} or more`, params.confidence)]}
        {...bound("confidence")}
      />
      <TextFilter label="Words in the evidence" {...bound("words")} />
      <div class="tools whole">
        <Tick checked={params.cross === "only"} onChange={(on) => bound("cross").onChange(on ? "only" : "")}>
          Cross-sentence only
        </Tick>
        {entities.map((id) => (
          <EntityChip key={id} id={id} onRemove={() => setEntities(entities.filter((other) => other !== id))} />
        ))}
      </div>
    </div>
  );
}

function EntityChip({ id, onRemove }: { id: string; onRemove: () => void }): VNode {
  const { data } = useQuery(EntityDocument, { id });
  const name = data ? (data.entity?.name ?? "An unknown entity") : "…";
  return (
    <button class="chip" aria-label={`Remove ${name}`} onClick={onRemove}>
      {name} ×
    </button>
  );
}
