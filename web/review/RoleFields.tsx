import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { EntityType, FillerInput } from "../api/operations.generated.js";
import { Choice } from "../parts/forms.js";
import { capitalised, entityTypeName, plain } from "../parts/words.js";
import type { RelationType } from "../shell/session.js";
import type { Filler } from "./mendSteps.js";

interface Props {
  readonly role: RelationType["roles"][number];
  /** All of the document's. */
  readonly chains: readonly { id: string; name: string; type: EntityType }[];
  readonly fillers: readonly Filler[];
  readonly onChange: (fillers: Filler[]) => void;
}

const OTHER_WORDS = "words";

/** What fills one role: things that the model found in the document, or words that it missed. */
export function RoleFields({ role: { name: role, types, many }, chains, fillers, onChange }: Props): VNode {
  const [adding, setAdding] = useState(false);
  const slots = fillers.length === 0 || adding ? [...fillers, undefined] : fillers;
  const offered = chains
    .filter(({ id, type }) => types.includes(type) || fillers.some(({ chainId }) => chainId === id))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name }) => [id, name] as const);
  function set(at: number, filler: FillerInput | null): void {
    setAdding(false);
    onChange(fillers.toSpliced(at, 1, ...(filler ? [{ ...filler, role }] : [])));
  }
  return (
    <div class="fillers">
      {slots.map((filler, at) => {
        const label = `${capitalised(role)}${at > 0 ? ` ${at + 1}` : ""}`;
        const typed = filler && !filler.chainId;
        return (
          <Fragment key={at}>
            <Choice
              label={label}
              value={typed ? OTHER_WORDS : (filler?.chainId ?? "")}
              options={[["", "None"], ...offered, [OTHER_WORDS, "Other words of the text…"]]}
              onChange={(value) =>
                set(at, value === OTHER_WORDS ? { text: "", type: types[0] } : value ? { chainId: value } : null)
              }
            />
            {typed && (
              <input
                required
                aria-label={`${label}: the words`}
                placeholder="As they stand in the text"
                value={filler.text ?? ""}
                onInput={(event) => set(at, { ...filler, text: event.currentTarget.value })}
              />
            )}
            {typed && types.length > 1 && (
              <Choice
                label={`${label}: what it is`}
                value={filler.type ?? ""}
                options={types.map((type) => [type, entityTypeName(type)])}
                onChange={(type) => set(at, { ...filler, type: type as EntityType })}
              />
            )}
          </Fragment>
        );
      })}
      {many && fillers.length > 0 && (
        <button type="button" class="quiet" onClick={() => setAdding(true)}>
          Add another {plain(role)}
        </button>
      )}
    </div>
  );
}
