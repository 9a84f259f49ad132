import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type IngestOutcome, StoreDocumentDocument } from "../api/operations.generated.js";
import { mutate, revision } from "../api/request.js";
import type { Draft } from "../api/upload.js";
import { CollectionField } from "../parts/CollectionField.js";
import { Dialog } from "../parts/Dialog.js";
import { onSubmit, useAction } from "../parts/forms.js";
import { notice } from "../shell/notices.js";
import { go, link, route } from "../shell/route.js";
import { useOwnCollection } from "../shell/session.js";

const OUTCOMES: Readonly<Record<IngestOutcome, string>> = {
  CREATED: "Stored.",
  REPLACED: "Stored, in place of an earlier version.",
  UPDATED: "It was stored already. Its details are updated.",
  UNCHANGED: "It was stored already.",
};

export function StoreDialog({
  draft,
  onClose,
  children,
}: {
  draft: Draft;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const [title, setTitle] = useState(
    draft.title ?? draft.text.trim().split("\n", 1)[0]!.split(/\s+/, 8).join(" ").slice(0, 100),
  );
  const [collection, setCollection] = useState(useOwnCollection());
  const { run, busy, problem } = useAction();
  async function store(): Promise<void> {
    const { document, outcome } = await mutate(StoreDocumentDocument, {
      input: { ...draft, title: title.trim() || null, collection },
    });
    go(link("read", { document: document!.id, collection: route.value.params.collection && collection }));
    revision.value++;
    notice.value = { text: OUTCOMES[outcome!] };
  }
  return (
    <Dialog title="Store this text" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => run(store))}>
        <p class="muted">{children}</p>
        <label class="field">
          <span>Title</span>
          <input value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
        </label>
        <CollectionField value={collection} onChange={setCollection} />
        {problem}
        <button class="primary">{busy ? "Storing…" : "Store"}</button>
      </form>
    </Dialog>
  );
}
