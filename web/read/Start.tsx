import type { VNode } from "preact";
import { allOf, listOf, usePage } from "../api/list.js";
import { DocumentsDocument } from "../api/operations.generated.js";
import { TextFilter } from "../parts/forms.js";
import { Empty, Loaded } from "../parts/states.js";
import { Title } from "../parts/Title.js";
import { ViewTools } from "../parts/ViewTools.js";
import { go, link, type Params, refiltered } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { Composer } from "./Composer.js";
import { documentRow, DocumentTable } from "./DocumentTable.js";
import { EXAMPLES } from "./examples.js";

export function Start({ params }: { params: Params }): VNode {
  const mayWrite = useMayWrite();
  const filter = { collection: params.collection, text: params.words };
  const list = listOf(DocumentsDocument, { filter }, ({ documents }) => documents);
  const load = usePage(list, 20, params.after);
  return (
    <>
      <Title about="See who did what in a text, and the words that say so.">Read</Title>
      {params.draft && mayWrite && (
        <p class="note">That text was never stored, so its address works only in the tab where it was read.</p>
      )}
      {mayWrite ? (
        <div class="start">
          <Composer />
          <section class="examples" aria-labelledby="examples">
            <h2 id="examples">Or try an example</h2>
            {[...EXAMPLES].map(([example, { title, text }]) => (
              <a key={example} class="card" href={link("read", { example })}>
                <strong>{title}</strong>
                <span class="muted">{text.replace(/^.{0,60}\n\n/, "").slice(0, 130)}</span>
              </a>
            ))}
          </section>
        </div>
      ) : (
        <p class="note">Your key is read-only. It opens stored documents, and cannot have new texts read.</p>
      )}
      <section class="stack" aria-labelledby="stored">
        <div class="spread">
          <h2 id="stored">Stored documents</h2>
          <ViewTools
            name="documents"
            rows={async () => (await allOf(list)).map(documentRow)}
            queries={{ "the list": load.query }}
          />
        </div>
        <div class="filters">
          <TextFilter label="Words in the text" value={params.words} onChange={(words) => go(refiltered({ words }))} />
        </div>
        <Loaded load={load}>
          {(page) =>
            page.totalCount ? (
              <DocumentTable page={page} />
            ) : params.words ? (
              <Empty title="No document has all these words">Words match whole, in any order.</Empty>
            ) : (
              <Empty title="Nothing is stored yet">
                {mayWrite && "Read a text and store it, or drop several files above."}
              </Empty>
            )
          }
        </Loaded>
      </section>
    </>
  );
}
