import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { ReadingFragment } from "../api/operations.generated.js";
import { Tick } from "../parts/forms.js";
import { entityTypeName } from "../parts/words.js";
import { adjust } from "../shell/route.js";
import { Session } from "../shell/session.js";

export function Legend({
  reading,
  drawn,
  labelled,
}: {
  reading: ReadingFragment;
  drawn: boolean;
  labelled: boolean;
}): VNode {
  const { entityTypes } = useContext(Session).ontology;
  const present = useMemo(
    () => new Set(reading.sentences.nodes.flatMap(({ mentions }) => mentions.map(({ type }) => type))),
    [reading],
  );
  return (
    <div class="legend">
      <ul aria-label="Legend">
        {entityTypes
          .filter(({ name }) => present.has(name))
          .map(({ name, description }) => (
            <li key={name} class="mark mention" data-type={name} title={description}>
              {entityTypeName(name)}
            </li>
          ))}
        <li class="mark trigger" title="The words that state an event.">
          Event
        </li>
        {drawn && <li class="stroke role">fills a role</li>}
        {drawn && <li class="stroke same">is the same</li>}
      </ul>
      <Tick checked={labelled} onChange={(on) => adjust({ labels: on ? "on" : undefined })}>
        Name the types
      </Tick>
    </div>
  );
}
