import { FLAG_CUES, matchesCue } from "../../ontology/statusCues.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Reading, ReadTrigger } from "./reading.js";

/** Raises the flags that a trigger's sentence spells out. */
export function applyCues(text: PlacedText, reading: Reading): Reading {
  const flagged = new Map(
    reading.triggers.map((trigger): [ReadTrigger, ReadTrigger] => {
      const around = text.around(trigger);
      const cues = FLAG_CUES.filter((cue) => (cue.types?.includes(trigger.type) ?? true) && matchesCue(cue, around));
      return [
        trigger,
        { ...trigger, flags: { ...trigger.flags, ...Object.fromEntries(cues.map(({ flag }) => [flag, 1])) } },
      ];
    }),
  );
  return {
    ...reading,
    triggers: [...flagged.values()],
    roles: reading.roles.map((link) => ({ ...link, head: flagged.get(link.head)! })),
  };
}
