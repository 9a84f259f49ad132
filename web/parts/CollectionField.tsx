import type { VNode } from "preact";
import { useContext, useId } from "preact/hooks";
import { Session } from "../shell/session.js";
import { Choice } from "./forms.js";

/** A limited key chooses among its own. Any other may name a new one. */
export function CollectionField({ value, onChange }: { value: string; onChange: (name: string) => void }): VNode {
  const { access, collections } = useContext(Session);
  const id = useId();
  if (access.collections) {
    return (
      <Choice
        label="Into the collection"
        {...{ value, onChange }}
        options={access.collections.map((name) => [name, name])}
      />
    );
  }
  return (
    <label class="field">
      <span>Into the collection</span>
      <input required list={id} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
      <datalist id={id}>
        {collections.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}
