import type { VNode } from "preact";
import type { ClaimFragment, PooledFragment, Review, Status } from "../api/operations.generated.js";
import { percent, plain, STATUSES } from "../parts/words.js";
import { link } from "../shell/route.js";

type Statement = ClaimFragment | PooledFragment;
export type Argument = Statement["arguments"][number];

const SIGNS: Readonly<Record<Status, string>> = { ASSERTED: "✓", PLANNED: "→", UNCERTAIN: "?", DENIED: "✕" };
const REVIEWS: Readonly<Record<Review, string>> = { ACCEPTED: "Accepted", ADDED: "Added", CORRECTED: "Mended" };

export function StatusBadge({ status }: { status: Status }): VNode {
  return (
    <span class="badge" data-status={status}>
      <span aria-hidden="true">{SIGNS[status]}</span>
      {STATUSES[status]}
    </span>
  );
}

export function Badges({ of }: { of: Statement }): VNode {
  const review = "review" in of && of.review ? REVIEWS[of.review] : "reviewed" in of && of.reviewed && "Reviewed";
  const others = [
    "ended" in of && of.ended && "Ended",
    "disputed" in of && of.disputed && "Disputed",
    review,
    of.crossSentence && "Cross-sentence",
  ];
  return (
    <span class="badges">
      <StatusBadge status={of.status} />
      {others.map(
        (text) =>
          text && (
            <span key={text} class="badge">
              {text}
            </span>
          ),
      )}
    </span>
  );
}

export function Confidence({ value }: { value: number }): VNode {
  return (
    <span class="confidence" title="Confidence">
      <span class="gauge">
        <span style={{ width: percent(value) }} />
      </span>
      <span class="unseen">Confidence </span>
      {percent(value)}
    </span>
  );
}

export function valueOf({ date, money }: Argument): string | undefined {
  return date?.iso ?? (money ? `${money.currency ?? ""} ${money.amount.toLocaleString("en")}`.trim() : undefined);
}

function howReached(argument: Argument): string | undefined {
  if (!("via" in argument)) return undefined;
  const { via, mention, eventMention } = argument;
  if (via === "IMPLICIT") return "from another sentence";
  const words = via === "EVENT_COREFERENCE" ? eventMention?.text : via === "LOCAL" ? undefined : mention.text;
  return words && `through “${words}”`;
}

/** Who and what a statement is about. With `explained`, also how each was reached. */
export function Arguments({ of, explained }: { of: Statement; explained?: boolean }): VNode {
  if (of.arguments.length === 0) return <p class="muted">No participants were found.</p>;
  return (
    <dl class={explained ? "arguments explained" : "arguments"}>
      {of.arguments.map((argument: Argument, k) => {
        const { role, entity } = argument;
        // Away from its text, "today" says nothing.
        const name = explained ? argument.name : (argument.date?.iso ?? argument.name);
        const notes = explained
          ? [valueOf(argument), howReached(argument)].filter((note) => note && note !== name)
          : [];
        return (
          <div key={k}>
            <dt>{plain(role)}</dt>
            <dd>
              {entity ? <a href={link("entity", { id: entity.id })}>{name}</a> : <span>{name}</span>}
              {notes.map((note) => (
                <small key={note}> {note}</small>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
