import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MarkedSentenceFragment } from "../api/operations.generated.js";
import { Arrows } from "./Arrows.js";
import { type Drawing, layOutWay } from "./layOutWay.js";
import { boxOf, elementsOf, flag, marksAttribute, sentenceElement } from "./marks.js";
import type { Paragraph } from "./paragraphs.js";
import { segmentsOf } from "./segments.js";
import type { Way } from "./way.js";

interface Props {
  readonly paragraphs: readonly Paragraph[];
  /** What to draw, with the sentences that stay bright. */
  readonly focus?: { readonly way: Way; readonly sentences: readonly number[] } | undefined;
  /** A chain or an event to light while the pointer is on no other. */
  readonly lit?: string | undefined;
  readonly labelled?: boolean;
  /** Given all that the clicked words are: a pack's event may have the trigger of a built-in one. */
  readonly onChoose?: (groups: string[]) => void;
}

export function MarkedText({ paragraphs, focus, lit, labelled, onChoose }: Props): VNode {
  const text = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<string>();
  const [drawing, setDrawing] = useState<Drawing>();
  const content = useMemo(() => <Paragraphs paragraphs={paragraphs} />, [paragraphs]);

  const group = pointed ?? lit;
  useLayoutEffect(() => (group ? flag(elementsOf(text.current!, group), "lit") : undefined), [group, content]);

  useLayoutEffect(() => {
    if (!focus) return setDrawing(undefined);
    const [root, { way, sentences }] = [text.current!, focus];
    const ids = [...new Set([...(way.start ? [way.start] : []), ...way.hops.flatMap(({ from, to }) => [from, to])])];
    const undo = [
      flag(
        sentences.map((index) => sentenceElement(root, index)),
        "evidence",
      ),
      flag(
        ids.flatMap((id) => elementsOf(root, id)),
        "on-way",
      ),
    ];
    function draw(): void {
      const boxes = ids.flatMap((id) => [boxOf(root, id)].flatMap((box) => (box ? [[id, box] as const] : [])));
      setDrawing(layOutWay(way, new Map(boxes), root.clientWidth));
    }
    draw();
    const observer = new ResizeObserver(draw);
    observer.observe(root);
    return () => {
      observer.disconnect();
      for (const unflag of undo) unflag();
    };
  }, [focus, content, labelled]);

  const groupsAt = ({ target }: Event): string[] =>
    (target as HTMLElement).dataset.groups?.split(" ").map(decodeURIComponent) ?? [];
  return (
    <div
      ref={text}
      class={`text${focus ? " focused" : ""}${labelled ? " labelled" : ""}${onChoose ? " choosable" : ""}`}
      // Not on mouseover, which would flash every chain that scrolls past a resting pointer.
      onMouseMove={(event) => setPointed(groupsAt(event)[0])}
      onMouseLeave={() => setPointed(undefined)}
      onClick={(event) => {
        const chosen = groupsAt(event);
        if (chosen.length > 0 && getSelection()?.isCollapsed) onChoose?.(chosen);
      }}
    >
      {content}
      {drawing && <Arrows {...drawing} />}
    </div>
  );
}

function Paragraphs({ paragraphs }: Pick<Props, "paragraphs">): VNode {
  return (
    <>
      {paragraphs.map((parts, k) => (
        <p key={k}>{parts.map((part) => (typeof part === "string" ? part : sentence(part)))}</p>
      ))}
    </>
  );
}

function sentence(marked: MarkedSentenceFragment): VNode {
  return (
    <span data-sentence={marked.index}>
      {segmentsOf(marked).map(({ text, marks, ending }) => {
        const [inner] = marks;
        if (!inner) return text;
        const alike = marks.filter(({ start, end }) => start === inner.start && end === inner.end);
        return (
          <span
            class={inner.entityType ? "mark mention" : "mark trigger"}
            title={alike.map(({ label, name }) => (name ? `${label}: ${name}` : `Event: ${label}`)).join("\n")}
            data-type={inner.entityType}
            data-groups={marksAttribute(alike.map(({ group }) => group))}
            data-marks={marksAttribute(marks.flatMap(({ id, group }) => [id, group]))}
            data-ending={ending || undefined}
          >
            {text}
          </span>
        );
      })}
    </span>
  );
}
