import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { revision } from "../api/request.js";
import { isTable, uploadFiles } from "../api/upload.js";
import { CollectionField } from "../parts/CollectionField.js";
import { Dialog } from "../parts/Dialog.js";
import { Choice, onSubmit, useAction } from "../parts/forms.js";
import { counted, withoutParameters } from "../parts/words.js";
import { go, link, route } from "../shell/route.js";
import { useOwnCollection } from "../shell/session.js";

const NAMED = 6;
const COLUMNS = { textColumn: "Text", titleColumn: "Title", dateColumn: "Date", idColumn: "Id", urlColumn: "URL" };

export function ChooseFiles(props: {
  onChoose: (files: readonly File[]) => void;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  function onChange(): void {
    const files = [...input.current!.files!];
    // So that the same file can be chosen again.
    input.current!.value = "";
    if (files.length > 0) props.onChoose(files);
  }
  return (
    <>
      <button type="button" class={props.class} onClick={() => input.current!.click()}>
        {props.children}
      </button>
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}

export interface Upload {
  readonly files: readonly File[];
  /** What a preview found wrong, which naming a column may mend. */
  readonly fault?: string;
}

export function UploadDialog({ files, fault, onClose }: Upload & { onClose: () => void }): VNode {
  const [settings, setSettings] = useState<Record<string, string>>({});
  const set = (name: string, value: string): void => setSettings({ ...settings, [name]: value });
  const [collection, setCollection] = useState(useOwnCollection());
  const { run, busy, problem } = useAction();
  async function upload(): Promise<void> {
    const given = Object.entries(settings).filter(([, value]) => value !== "");
    const open = await uploadFiles(files, { ...Object.fromEntries(given), collection });
    onClose();
    go(link("jobs", { open, collection: route.value.params.collection && collection }));
    revision.value++;
  }
  return (
    <Dialog title={`Store the documents of ${counted(files.length, "file")}`} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => run(upload))}>
        <p class="muted">They are read in the background, as a job that you can follow.</p>
        <ul class="badges">
          {files.slice(0, NAMED).map(({ name }, k) => (
            <li key={k} class="badge alias">
              {name}
            </li>
          ))}
          {files.length > NAMED && <li class="muted">and {files.length - NAMED} more</li>}
        </ul>
        <CollectionField value={collection} onChange={setCollection} />
        {fault && <p class="note">{withoutParameters(fault)}</p>}
        {files.some(isTable) && (
          <details open={Boolean(fault)}>
            <summary>Columns and dates</summary>
            <div class="filters">
              {Object.entries(COLUMNS).map(([name, label]) => (
                <label key={name} class="field">
                  <span>{label} column</span>
                  <input
                    placeholder="Found by its name"
                    value={settings[name] ?? ""}
                    onInput={(event) => set(name, event.currentTarget.value)}
                  />
                </label>
              ))}
              <Choice
                label="Date order"
                value={settings.dateOrder}
                onChange={(order) => set("dateOrder", order)}
                options={[
                  ["", "Not known"],
                  ["dmy", "Day first"],
                  ["mdy", "Month first"],
                ]}
              />
            </div>
          </details>
        )}
        {problem}
        <button class="primary">{busy ? "Sending…" : "Store"}</button>
      </form>
    </Dialog>
  );
}
