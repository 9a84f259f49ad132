import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCell } from "../api/cell.js";
import { AcceptDocument, RejectDocument } from "../api/operations.generated.js";
import { mutate } from "../api/request.js";
import { Arguments, Badges, Confidence } from "../evidence/claims.js";
import { Passage } from "../evidence/Passage.js";
import { useAction } from "../parts/forms.js";
import { useShortcuts } from "../parts/useShortcuts.js";
import { useTypeName } from "../parts/words.js";
import { adjust } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { correct, done, undoLast } from "./corrections.js";
import { MendDialog } from "./MendDialog.js";
import type { Relation } from "./Queue.js";

interface Props {
  readonly relation: Relation;
  /** While the queue loads, what is shown may not be what a key would act on. */
  readonly busy: boolean;
  readonly step: (by: 1 | -1) => void;
  readonly onSettled: () => void;
}

export function Verdict({ relation, busy, step, onSettled }: Props): VNode {
  const [mayWrite, undoable] = [useMayWrite(), useCell(done).length > 0];
  const [mending, setMending] = useState<Relation>();
  const action = useAction();
  const { id } = relation;
  const card = useRef<HTMLElement>(null);
  // The user may have scrolled far down the last one's evidence.
  useLayoutEffect(() => {
    if (card.current!.getBoundingClientRect().top < 0) card.current!.scrollIntoView();
  }, [id]);
  const type = useTypeName()(relation.type);
  const name = `${type.toLowerCase()} (${relation.arguments
    .slice(0, 2)
    .map(({ name }) => name)
    .join(", ")})`;

  const judge = (verb: string, operation: typeof AcceptDocument) => (): void =>
    action.run(async () => {
      // Undoing comes back to this address.
      adjust({ at: id });
      await correct(`${verb} ${name}.`, () => mutate(operation, { id }));
      onSettled();
    });
  function mend(): void {
    adjust({ at: id });
    setMending(relation);
  }
  const reviewed = "review" in relation && relation.review;
  const waiting = busy || action.busy;
  const buttons = [
    // A second acceptance would only renew the first, and undoing it would take back both.
    {
      key: "a",
      label: "Accept",
      act: judge("Accepted", AcceptDocument),
      shown: mayWrite && !reviewed,
      kind: "primary",
    },
    { key: "r", label: "Reject", act: judge("Rejected", RejectDocument), shown: mayWrite },
    { key: "m", label: "Mend", act: mend, shown: mayWrite },
    { key: "k", label: "Back", act: () => step(-1), shown: true, kind: "quiet apart" },
    { key: "j", label: "Skip", act: () => step(1), shown: true, kind: "quiet" },
  ].filter(({ shown }) => shown);
  useShortcuts(waiting ? {} : Object.fromEntries(buttons.map(({ key, act }) => [key, act])));

  return (
    <section ref={card} class="card verdict" aria-label="The relation under review" aria-busy={waiting}>
      <div class="tools actions">
        {buttons.map(({ key, label, act, kind }) => (
          <button key={key} class={kind} aria-keyshortcuts={key} onClick={() => waiting || act()}>
            {label} <kbd aria-hidden="true">{key.toUpperCase()}</kbd>
          </button>
        ))}
        {mayWrite && (
          <button class="quiet" aria-keyshortcuts="u" disabled={!undoable} onClick={() => action.run(undoLast)}>
            Undo <kbd aria-hidden="true">U</kbd>
          </button>
        )}
      </div>
      {action.problem}
      <div class="stack" aria-live="polite" aria-atomic="true">
        <div class="spread">
          <div class="tools">
            <h2>{type}</h2>
            <Badges of={relation} />
          </div>
          <Confidence value={relation.confidence} />
        </div>
        <Arguments of={relation} explained />
      </div>
      <Passage key={id} source={relation} />
      {mending && (
        <MendDialog relation={mending} name={name} onClose={() => setMending(undefined)} onMended={onSettled} />
      )}
    </section>
  );
}
