import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Empty } from "../parts/states.js";
import { capitalised, entityTypeName, useTypeName } from "../parts/words.js";
import { FindingCard } from "./FindingCard.js";
import type { Findings } from "./findings.js";

interface Props {
  readonly findings: Findings;
  readonly list: keyof Findings;
  readonly chosen: string | undefined;
  readonly stored: boolean;
  readonly choose: (id?: string, list?: keyof Findings) => void;
  readonly onPoint: (id?: string) => void;
}

const PAGE = 50;

export function SidePanel({ findings, list, chosen, stored, choose, onPoint }: Props): VNode {
  const [words, setWords] = useState("");
  const [turned, setTurned] = useState(0);
  const cards = useRef<HTMLUListElement>(null);
  const typeName = useTypeName();
  const sought = words.toLowerCase().split(/\s+/);
  const matching = findings[list].filter((item) => {
    const text = (
      "arguments" in item
        ? [typeName(item.type), ...item.arguments.map(({ name }) => name)]
        : [entityTypeName(item.type), item.name]
    )
      .join(" ")
      .toLowerCase();
    return item.id === chosen || sought.every((word) => text.includes(word));
  });
  const at = matching.findIndex(({ id }) => id === chosen);
  const first = at < 0 ? turned : at - (at % PAGE);

  // Only the panel scrolls: on a narrow screen it lies below the text, which must stay in view.
  useLayoutEffect(() => {
    const [panel, card] = [cards.current, cards.current?.querySelector<HTMLElement>(".chosen")];
    if (!card) return;
    setTurned(first);
    const lowest = card.offsetTop + card.offsetHeight - panel!.clientHeight + 4;
    panel!.scrollTo(0, Math.min(card.offsetTop - 4, Math.max(panel!.scrollTop, lowest)));
  }, [chosen]);
  function turn(to: number, name = list): void {
    setTurned(to);
    choose(undefined, name);
    cards.current?.scrollTo(0, 0);
  }
  const long = findings[list].length > 12;

  return (
    <section class="side" aria-label="What was found">
      <div class="switch" role="group" aria-label="List">
        {(Object.keys(findings) as (keyof Findings)[]).map((name) => (
          <button
            key={name}
            aria-pressed={name === list}
            onClick={() => {
              setWords("");
              turn(0, name);
            }}
          >
            {capitalised(name)} <span class="muted">{findings[name].length.toLocaleString("en")}</span>
          </button>
        ))}
      </div>
      {(long || words) && (
        <input
          type="search"
          aria-label={`Find among the ${list}`}
          placeholder="Find a name or a type"
          value={words}
          onInput={(event) => {
            setWords(event.currentTarget.value);
            turn(0);
          }}
        />
      )}
      {matching.length === 0 && <Empty title={words ? "None of them matches" : `No ${list} were found`} />}
      <ul ref={cards} class="findings">
        {matching.slice(first, first + PAGE).map((item) => (
          <FindingCard key={item.id} {...{ item, stored, choose, onPoint }} chosen={item.id === chosen} />
        ))}
      </ul>
      {matching.length > PAGE && (
        <div class="pager">
          <span class="muted">
            {first + 1}–{Math.min(first + PAGE, matching.length)} of {matching.length.toLocaleString("en")}
          </span>
          <button disabled={first === 0} onClick={() => turn(first - PAGE)}>
            Previous
          </button>
          <button disabled={first + PAGE >= matching.length} onClick={() => turn(first + PAGE)}>
            Next
          </button>
        </div>
      )}
    </section>
  );
}
