import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { revision } from "../api/request.js";
import { uploadFiles } from "../api/upload.js";
import { CollectionField } from "../parts/CollectionField.js";
import { Dialog } from "../parts/Dialog.js";
import { onSubmit, useAction } from "../parts/forms.js";
import { counted } from "../parts/words.js";
import { go, link, route } from "../shell/route.js";
import { useOwnCollection } from "../shell/session.js";

const NAMED = 6;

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

export function UploadDialog({ files, onClose }: { files: readonly File[]; onClose: () => void }): VNode {
  const [collection, setCollection] = useState(useOwnCollection());
  const { run, busy, problem } = useAction();
  async function upload(): Promise<void> {
    const open = await uploadFiles(files, collection);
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
        {problem}
        <button class="primary">{busy ? "Sending…" : "Store"}</button>
      </form>
    </Dialog>
  );
}
