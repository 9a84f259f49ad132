import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { EntitiesDocument, type EntityCardFragment } from "../api/operations.generated.js";
import { request } from "../api/request.js";
import { useLoad } from "../api/useLoad.js";
import { counted, entityTypeName } from "../parts/words.js";

interface Props {
  readonly label: string;
  readonly collection: string | undefined;
  readonly onPick: (entity: EntityCardFragment) => void;
}

const OFFERED = 8;

/** A combobox that finds entities by the beginnings of their names. */
export function EntityPicker({ label, collection, onPick }: Props): VNode {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const open = /[\p{L}\p{N}]/u.test(typed);
  const variables = { filter: { prefix: typed, collection }, first: OFFERED };
  const {
    data: found = [],
    busy,
    error,
  } = useLoad(
    async (signal) => (open ? (await request(EntitiesDocument, variables, signal)).entities.nodes : []),
    variables,
  );
  function pick(entity: EntityCardFragment | undefined): void {
    if (!entity) return;
    setTyped("");
    onPick(entity);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.length > 0) setActive((active + step + found.length) % found.length);
    else if (event.key === "Enter" && !busy) pick(found[active]);
    else if (event.key === "Escape") setTyped("");
    else return;
    event.preventDefault();
  }
  const listed = open && found.length > 0;
  return (
    <div class="field picker">
      <label for={id}>{label}</label>
      <input
        id={id}
        role="combobox"
        autocomplete="off"
        placeholder="Type a name"
        aria-autocomplete="list"
        aria-expanded={listed}
        aria-busy={busy}
        aria-controls={listed ? `${id}-list` : undefined}
        aria-activedescendant={listed ? `${id}-${active}` : undefined}
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setTyped("")}
      />
      {listed && (
        // A press must not take the focus, which would close the list before the click.
        <ul
          id={`${id}-list`}
          class="popup"
          role="listbox"
          aria-label="Entities found"
          onMouseDown={(event) => event.preventDefault()}
        >
          {found.map((entity, k) => (
            <li
              key={entity.id}
              id={`${id}-${k}`}
              role="option"
              aria-selected={k === active}
              onClick={() => pick(entity)}
            >
              {entity.name}
              <small>
                {entityTypeName(entity.type)} · {counted(entity.documentCount, "document")}
                {!collection && ` · ${entity.collection}`}
              </small>
            </li>
          ))}
        </ul>
      )}
      {open && !listed && !busy && (
        <p class="popup muted" role="status">
          {error?.message ?? "No entity has such a name."}
        </p>
      )}
    </div>
  );
}
