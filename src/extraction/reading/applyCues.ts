import { matchesCue } from "../../ontology/cue.js";
import { FLAG_CUES } from "../../ontology/statusCues.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Reading, ReadTrigger } from "./reading.js";

/** Sets the flags that a trigger's sentence spells out. */
export function applyCues(text: PlacedText, reading: Reading): Reading {
  const flagged = new Map(
    reading.triggers.map((trigger): [ReadTrigger, ReadTrigger] => {
      const around = text.around(trigger);
      const cues = FLAG_CUES.filter((cue) => (cue.types?.includes(trigger.type) ?? true) && matchesCue(cue, around));
      return [trigger, { ...trigger, flags: cues.reduce((flags, { sets }) => ({ ...flags, ...sets }), trigger.flags) }];
    }),
  );
  return {
    ...reading,
    triggers: [...flagged.values()],
    roles: reading.roles.map((link) => ({ ...link, head: flagged.get(link.head)! })),
  };
}
