import type { Mention } from "../../extraction/documentGraph.js";
import { bestOf } from "../../text/bestOf.js";
import { edgeMatcher } from "../coreference/edgeMatcher.js";
import { spanKey } from "../corpus/spanKey.js";
import type { NaryArgument } from "./naryRelation.js";

/** A predicted argument, with the gold mention on which its name stands. */
export interface Filler extends NaryArgument {
  readonly twin: Mention | undefined;
}

export function fillerFinder(goldMentions: readonly Mention[]): (argument: NaryArgument) => Filler {
  const matchesOf = edgeMatcher(goldMentions);
  return (argument) => {
    // Other boundaries are forgiven within a form, so that "Elco's lawyers" never passes for "Elco".
    const matches = matchesOf(argument).filter(
      ({ match, likeness }) => likeness === 1 || match.form.toLowerCase() === argument.form,
    );
    return { ...argument, twin: matches.length > 0 ? bestOf(matches, ({ likeness }) => [likeness]).match : undefined };
  };
}

/** Whether a reader of the predicted row learns the gold argument. */
export function isSameFiller(filler: Filler, gold: NaryArgument): boolean {
  if (filler.role !== gold.role) return false;
  if (spanKey(filler) === spanKey(gold)) return true;
  if (filler.value && gold.value) return filler.value === gold.value;
  if (gold.form === "value" && filler.name.toLowerCase() === gold.name.toLowerCase()) return true;
  // "The company" is no answer where the text gives its name.
  return filler.twin?.chain === gold.entity && (gold.form !== "name" || filler.twin.form === "NAME");
}
