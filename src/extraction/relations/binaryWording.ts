import { BINARY_CUES, NO_LONGER } from "../../ontology/statusCues.js";
import { contains, inTextOrder } from "../../text/span.js";
import type { Mention, Status } from "../documentGraph.js";
import type { Entities } from "../graph/entities.js";
import type { PlacedText } from "../graph/placedText.js";

/** Further apart, or across a clause, the words between two mentions are about something else. */
const ONE_CLAUSE = /^(?:\s+(?!(?:and|but|who|which|when|because|after|before|while)\b)[^\s,;:()"“”]+){0,7}\s+$/;
const WORDS_BEFORE = 80;

/** What the wording around a binary relation's two mentions says of it: "does not own", "her former husband". */
export function binaryWording(
  text: PlacedText,
  entities: Entities,
  pair: readonly [Mention, Mention],
): { status: Status; over: boolean } {
  const [first, second] = pair.toSorted(inTextOrder) as [Mention, Mention];
  if (first.sentence !== second.sentence) return { status: "ASSERTED", over: false };
  const before = ({ start, sentence }: Mention): string =>
    text
      .slice({ start: Math.max(text.sentences[sentence]!.start, start - WORDS_BEFORE), end: start })
      .replace(/\s+/g, " ");
  const gap = first.end < second.start ? text.slice({ start: first.end, end: second.start }) : "";
  const between = ONE_CLAUSE.test(gap) ? gap.replace(/\s+/g, " ") : "";
  const cue = BINARY_CUES.find((one) => one.between.test(between) || (between && one.before?.test(before(first))));

  const isFormer = (one: Mention, other: Mention): boolean =>
    one.type === "JOB"
      ? NO_LONGER.title.test(before(one))
      : entities
          .mentionsIn(one.chain, one.sentence)
          .some((description) => contains(description, other) && NO_LONGER.description.test(description.text));
  return {
    status: cue?.status ?? "ASSERTED",
    over: NO_LONGER.between.test(between) || isFormer(first, second) || isFormer(second, first),
  };
}
