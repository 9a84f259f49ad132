import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Cell, useCell } from "../api/cell.js";
import { type Draft, isTable, previewFiles } from "../api/upload.js";
import { ChooseFiles, type Upload, UploadDialog } from "../jobs/UploadDialog.js";
import { onSubmit, useAction } from "../parts/forms.js";
import { withoutParameters } from "../parts/words.js";
import { go, link } from "../shell/route.js";
import { useOwnCollection } from "../shell/session.js";
import { LONGEST_TRIAL } from "./loadReading.js";
import { StoreDialog } from "./StoreDialog.js";

/** It outlives the form, so that Back finds the text as it was typed. */
const typed = new Cell({ text: "", date: "" });

export function Composer(): VNode {
  const { text, date } = useCell(typed);
  const collection = useOwnCollection();
  const { run, busy, problem } = useAction();
  const [upload, setUpload] = useState<Upload>();
  const [long, setLong] = useState<Draft>();

  function read(draft: Draft): void {
    if (Array.from(draft.text).length > LONGEST_TRIAL) setLong(draft);
    else go(link("read", { draft: Date.now().toString(36) }), draft);
  }
  /** One document is tried like a pasted text. More can only be stored, which the user is asked. */
  async function take(given: readonly File[]): Promise<void> {
    const preview = given.length === 1 ? await previewFiles(given, collection) : undefined;
    if (preview?.total !== 1) return setUpload({ files: given });
    const { place, document, error } = preview.items[0]!;
    if (error && given.some(isTable)) return setUpload({ files: given, fault: error.message });
    if (!document) throw new Error(`${place}: ${withoutParameters(error!.message)}`);
    read({ ...document, date: document.date ?? (date || undefined) });
  }
  const dragging = useDroppedFiles((given) => run(() => take(given)));

  return (
    <>
      <form
        class={dragging ? "card composer dragging" : "card composer"}
        onSubmit={onSubmit(() => read({ text, date: date || undefined }))}
      >
        <textarea
          aria-label="Text to read"
          placeholder="Paste an English text here, or drop files: text, Markdown, HTML, PDF, Word, CSV or JSON Lines."
          required
          value={text}
          onInput={(event) => (typed.value = { date, text: event.currentTarget.value })}
        />
        {problem}
        <div class="spread">
          <label class="beside" title="It gives “last year” and “on Monday” their dates.">
            Written on
            <input
              type="date"
              value={date}
              onInput={(event) => (typed.value = { text, date: event.currentTarget.value })}
            />
          </label>
          <div class="tools">
            <ChooseFiles onChoose={(given) => run(() => take(given))}>{busy ? "Opening…" : "Choose files"}</ChooseFiles>
            <button class="primary">Read the text</button>
          </div>
        </div>
        <small>Nothing is stored until you ask.</small>
      </form>
      {upload && <UploadDialog {...upload} onClose={() => setUpload(undefined)} />}
      {long && (
        <StoreDialog draft={long} onClose={() => setLong(undefined)}>
          A text of more than {LONGEST_TRIAL.toLocaleString("en")} characters has to be stored before it is shown.
        </StoreDialog>
      )}
    </>
  );
}

/** The whole page takes them, since a browser would leave it for a file that lands beside the box. */
function useDroppedFiles(take: (files: readonly File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") take([...event.dataTransfer.files]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, stop);
    return () => stop.abort();
  }, [take]);
  return dragging;
}
