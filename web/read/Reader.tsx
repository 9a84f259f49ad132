import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ReadingFragment } from "../api/operations.generated.js";
import { useLoad } from "../api/useLoad.js";
import { MarkedText } from "../evidence/MarkedText.js";
import { elementsOf } from "../evidence/marks.js";
import { paragraphsOf } from "../evidence/paragraphs.js";
import { wayOf } from "../evidence/way.js";
import { Empty, Loaded } from "../parts/states.js";
import { oneOf } from "../parts/Tabs.js";
import { Title } from "../parts/Title.js";
import { useShortcuts } from "../parts/useShortcuts.js";
import { ViewTools } from "../parts/ViewTools.js";
import { counted, documentName } from "../parts/words.js";
import { adjust, link, type Params } from "../shell/route.js";
import { type Findings, findingRows, findingsOf } from "./findings.js";
import { Legend } from "./Legend.js";
import { loadReading, readingQuery, type Subject } from "./loadReading.js";
import { SidePanel } from "./SidePanel.js";
import { StoreDialog } from "./StoreDialog.js";

interface Props {
  readonly subject: Subject;
  readonly params: Params;
}

export function Reader({ subject, params }: Props): VNode {
  const load = useLoad((signal) => loadReading(subject, signal), null);
  const back = <a href={link("read")}>Back to the documents</a>;
  return (
    <>
      {!load.data && <Title tools={back}>Read</Title>}
      <Loaded load={load} waiting={typeof subject === "string" ? "Opening the document…" : "Reading the text…"}>
        {(reading) =>
          reading ? (
            <Reading {...{ reading, subject, params }} />
          ) : (
            <Empty title="This document is not here">
              It may have been deleted, or be in a collection that your key does not reach.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Reading({ reading, subject, params }: Props & { reading: ReadingFragment }): VNode {
  const findings = useMemo(() => findingsOf(reading), [reading]);
  const paragraphs = useMemo(() => paragraphsOf(reading.text, reading.sentences.nodes), [reading]);
  const [pointed, setPointed] = useState<string>();
  const [storing, setStoring] = useState(false);
  const sheet = useRef<HTMLElement>(null);

  const wanted =
    params.chosen ?? (params.entity && findings.entities.find(({ entityId }) => entityId === params.entity)?.id);
  const lists = Object.keys(findings) as (keyof Findings)[];
  const list = lists.find((name) => findings[name].some(({ id }) => id === wanted)) ?? oneOf(findings, params.list);
  const chosen = findings[list].find(({ id }) => id === wanted);
  const focus = useMemo(() => {
    if (!chosen || !("arguments" in chosen)) return undefined;
    const way = wayOf(chosen, "mentions" in chosen ? chosen.mentions[0]?.id : undefined);
    return { way, sentences: chosen.evidence.map(({ index }) => index) };
  }, [chosen]);

  // What was clicked in the text is in view already.
  const clicked = useRef<string>();
  useLayoutEffect(() => {
    if (chosen && clicked.current !== chosen.id) {
      elementsOf(sheet.current!, focus?.way.start ?? chosen.id)[0]?.scrollIntoView({ block: "nearest" });
    }
    clicked.current = undefined;
  }, [chosen?.id]);
  const choose = (id?: string, name = list): void =>
    adjust({ chosen: id, list: id ? undefined : name, entity: undefined });
  useShortcuts({ escape: chosen && (() => choose()) });
  /** Each click takes the next of the things that the words are, and the last one clears the choice. */
  function chooseInText(groups: readonly string[]): void {
    const stated = (group: string): string | undefined =>
      findings.relations.find((relation) => "events" in relation && relation.events.some(({ id }) => id === group))?.id;
    const at = groups.findIndex((group) => chosen && [group, stated(group)].includes(chosen.id));
    const next = groups[at + 1];
    clicked.current = next && ((list !== "events" && stated(next)) || next);
    choose(clicked.current);
  }

  const draft = typeof subject === "string" ? undefined : subject;
  const about = [
    reading.date,
    counted(reading.text.match(/\S+/g)?.length ?? 0, "word"),
    draft ? "not stored" : `in ${reading.collection}`,
  ];
  const tools = (
    <>
      <ViewTools
        name={list}
        rows={() => findingRows(findings[list], reading)}
        queries={{ "the text": readingQuery(subject) }}
      />
      {draft && (
        <button class="primary" onClick={() => setStoring(true)}>
          Store…
        </button>
      )}
    </>
  );
  const source = /^https?:\/\//i.test(reading.url ?? "") && (
    <>
      {" "}
      ·{" "}
      <a href={reading.url!} target="_blank" rel="noreferrer">
        original
      </a>
    </>
  );
  return (
    <>
      <Title
        about={
          <>
            {about.filter(Boolean).join(" · ")}
            {source}
          </>
        }
        tools={tools}
      >
        {draft ? (draft.title ?? "Your text") : documentName(reading)}
      </Title>
      {reading.sentences.nodes.length === 0 && (
        <p class="note">This document has not been read yet. Opening it with a key that may write reads it.</p>
      )}
      {params.chosen && !chosen && (
        <p class="note">What this link points to is no longer in the document. It may have been rejected.</p>
      )}
      <div class="reader">
        <article ref={sheet} class="card sheet" aria-label="The text">
          <MarkedText
            {...{ paragraphs, focus }}
            lit={pointed ?? (focus ? undefined : chosen?.id)}
            labelled={Boolean(params.labels)}
            onChoose={chooseInText}
          />
          <Legend reading={reading} drawn={Boolean(focus)} labelled={Boolean(params.labels)} />
        </article>
        <SidePanel {...{ findings, list, choose }} chosen={chosen?.id} stored={!draft} onPoint={setPointed} />
      </div>
      {storing && draft && (
        <StoreDialog draft={draft} onClose={() => setStoring(false)}>
          Its entities and facts will be linked with those of the other documents in the collection.
        </StoreDialog>
      )}
    </>
  );
}
