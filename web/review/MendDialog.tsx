import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { allOf, listOf } from "../api/list.js";
import { DocumentChainsDocument, type Status } from "../api/operations.generated.js";
import { useLoad } from "../api/useLoad.js";
import { Dialog } from "../parts/Dialog.js";
import { Choice, onSubmit, Tick, useAction } from "../parts/forms.js";
import { Loaded } from "../parts/states.js";
import { TypeChoice } from "../parts/TypeChoice.js";
import { STATUSES } from "../parts/words.js";
import { type RelationType, Session } from "../shell/session.js";
import { correct } from "./corrections.js";
import { asItIs, type Mended, mendSteps } from "./mendSteps.js";
import type { Relation } from "./Queue.js";
import { RoleFields } from "./RoleFields.js";

interface Props {
  readonly relation: Relation;
  readonly name: string;
  readonly onClose: () => void;
  readonly onMended: () => void;
}

export function MendDialog({ relation, name, onClose, onMended }: Props): VNode {
  const { relationTypes } = useContext(Session).ontology;
  const [mended, setMended] = useState(asItIs(relation));
  const [note, setNote] = useState("");
  const { run, busy, problem } = useAction();
  const { id } = relation.document;
  const chains = useLoad(
    (signal) =>
      allOf(
        listOf(DocumentChainsDocument, { id }, ({ document }) => document?.entityChains),
        signal,
      ),
    id,
  );
  const change = (changes: Partial<Mended>): void => setMended({ ...mended, ...changes });
  const rolesOf = (type: string): RelationType["roles"] =>
    (relationTypes.find(({ name }) => name === type)?.roles ?? []).filter(
      ({ name, retired }) =>
        !retired || (type === relation.type && relation.arguments.some(({ role }) => role === name)),
    );
  const retype = (type: string): void =>
    change({ type, fillers: mended.fillers.filter(({ role }) => rolesOf(type).some(({ name }) => name === role)) });

  async function save(): Promise<void> {
    const steps = mendSteps(relation, mended, note.trim() || undefined);
    if (steps.length === 0) throw new Error("Nothing is changed. If the relation is right as it is, accept it.");
    await correct(`Mended ${name}.`, ...steps);
    onClose();
    onMended();
  }
  return (
    <Dialog title="Mend the relation" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => run(save))}>
        <blockquote>{relation.evidence.map(({ text }) => text).join(" ")}</blockquote>
        <div class="pairs">
          <TypeChoice of="relations" required value={mended.type} onChange={retype} />
          <Choice
            label="Status"
            value={mended.status}
            options={Object.entries(STATUSES)}
            onChange={(status) => change({ status: status as Status, ended: mended.ended && status === "ASSERTED" })}
          />
        </div>
        <Loaded load={chains}>
          {(chains) => (
            <div class="pairs">
              {rolesOf(mended.type).map((role) => (
                <RoleFields
                  key={role.name}
                  {...{ role, chains }}
                  fillers={mended.fillers.filter((one) => one.role === role.name)}
                  onChange={(own) =>
                    change({ fillers: [...mended.fillers.filter((one) => one.role !== role.name), ...own] })
                  }
                />
              ))}
            </div>
          )}
        </Loaded>
        {mended.status === "ASSERTED" && (
          <Tick checked={mended.ended} onChange={(ended) => change({ ended })}>
            The text says that it is over
          </Tick>
        )}
        <label class="field">
          <span>Note (optional)</span>
          <input value={note} onInput={(event) => setNote(event.currentTarget.value)} />
        </label>
        <div class="stack footer">
          {problem}
          <button class="primary">{busy ? "Saving…" : "Save"}</button>
        </div>
      </form>
    </Dialog>
  );
}
