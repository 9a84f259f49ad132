import type { VNode } from "preact";
import { Arguments, Badges, Confidence } from "../evidence/claims.js";
import { sentenceElement } from "../evidence/marks.js";
import { counted, entityTypeName, useTypeName } from "../parts/words.js";
import { link } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import type { Chain, Statement } from "./findings.js";

interface Props {
  readonly item: Statement | Chain;
  readonly chosen: boolean;
  readonly stored: boolean;
  readonly choose: (id?: string) => void;
  readonly onPoint: (id?: string) => void;
}

const MOST_JUMPS = 12;

/** Its heading is the button, which covers the whole card. */
export function FindingCard({ item, chosen, stored, choose, onPoint }: Props): VNode {
  const [typeName, mayWrite] = [useTypeName(), useMayWrite()];
  const isStatement = "arguments" in item;
  const [point, leave] = [() => onPoint(item.id), () => onPoint()];
  const sentences = isStatement
    ? item.evidence.map(({ index }) => index)
    : [...new Set(item.mentions.map(({ sentence }) => sentence))];
  return (
    <li class={chosen ? "card finding chosen" : "card finding"} onMouseEnter={point} onMouseLeave={leave}>
      <div class="spread">
        <button
          class="cover"
          aria-pressed={chosen}
          onClick={() => choose(chosen ? undefined : item.id)}
          onFocus={point}
          onBlur={leave}
        >
          {isStatement ? typeName(item.type) : item.name}
        </button>
        {isStatement ? (
          <Confidence value={item.confidence} />
        ) : (
          <small class="mark mention" data-type={item.type}>
            {entityTypeName(item.type)}
          </small>
        )}
      </div>
      {isStatement ? (
        <>
          <Arguments of={item} explained />
          <Badges of={item} />
        </>
      ) : (
        <small>
          {counted(item.mentions.length, "mention")}:{" "}
          {[...new Set(item.mentions.map(({ text }) => text))].slice(0, 8).join(", ")}
        </small>
      )}
      {chosen && (
        <div class="jumps">
          <small>{sentences.length === 1 ? "Sentence" : "Sentences"}</small>
          {sentences.slice(0, MOST_JUMPS).map((index) => (
            <button
              key={index}
              aria-label={`Go to sentence ${index + 1}`}
              onClick={() => sentenceElement(document, index)?.scrollIntoView({ block: "center" })}
            >
              {index + 1}
            </button>
          ))}
          {sentences.length > MOST_JUMPS && <small>and {sentences.length - MOST_JUMPS} more</small>}
          {"entityId" in item && item.entityId && <a href={link("entity", { id: item.entityId })}>Open the entity</a>}
          {"ended" in item && stored && mayWrite && <a href={link("review", { at: item.id })}>Review it</a>}
        </div>
      )}
    </li>
  );
}
