import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export function onSubmit(act: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

/** Runs one piece of work at a time, and keeps its failure to be shown beside the button. */
export function useAction(): { run: (work: () => Promise<unknown>) => void; busy: boolean; problem: VNode | null } {
  const [state, setState] = useState<{ busy?: boolean; error?: Error }>({});
  const running = useRef(false);
  function run(work: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    void work()
      .then(
        () => setState({}),
        (error: Error) => setState({ error }),
      )
      .finally(() => (running.current = false));
  }
  const problem = state.error ? (
    <p class="problem" role="alert">
      {state.error.message}
    </p>
  ) : null;
  return { run, busy: state.busy ?? false, problem };
}

interface FieldProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly onChange: (value: string) => void;
}

export type Options = readonly (readonly [value: string, label: string])[];

function optionsOf(options: Options): VNode[] {
  return options.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

/** A value that is not on offer, as from an old address, is shown as it is. */
export function Choice(props: FieldProps & { options: Options; groups?: readonly [string, Options][] }): VNode {
  const { label, value = "", onChange, options, groups = [] } = props;
  const offered = [...options, ...groups.flatMap(([, members]) => members)].some(([one]) => one === value);
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {optionsOf(offered ? options : [...options, [value, value]])}
        {groups.map(([name, members]) => (
          <optgroup key={name} label={name}>
            {optionsOf(members)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** Takes effect on Enter or on leaving it, and at once when it is cleared. */
export function TextFilter({ label, value = "", onChange, hint }: FieldProps & { hint?: string }): VNode {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  function take(text: string, done: boolean): void {
    setTyped(text);
    if ((done || text === "") && text.trim() !== value) onChange(text.trim());
  }
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="search"
        value={typed}
        placeholder={hint}
        onInput={(event) => take(event.currentTarget.value, false)}
        onChange={(event) => take(event.currentTarget.value, true)}
      />
    </label>
  );
}

export function Tick(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}
