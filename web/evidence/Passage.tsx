import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { SourceFragment } from "../api/operations.generated.js";
import { documentName } from "../parts/words.js";
import { link } from "../shell/route.js";
import { MarkedText } from "./MarkedText.js";
import { excerptOf } from "./paragraphs.js";
import { wayOf } from "./way.js";

/** The sentences behind a relation or an event, and the way to its document. */
export function Passage({ source, children }: { source: SourceFragment; children?: ComponentChildren }): VNode {
  const { id, evidence, document } = source;
  const shown = useMemo(
    () => ({
      paragraphs: excerptOf(evidence),
      focus: { way: wayOf(source), sentences: evidence.map(({ index }) => index) },
    }),
    [source],
  );
  return (
    <figure class="passage">
      <MarkedText {...shown} />
      <figcaption>
        <a href={link("read", { document: document.id, chosen: id })}>Open in “{documentName(document)}”</a>
        {document.date && <span class="muted">{document.date}</span>}
        {children}
      </figcaption>
    </figure>
  );
}
