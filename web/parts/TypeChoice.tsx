import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { groupBy } from "../../src/text/groupBy.js";
import { Session } from "../shell/session.js";
import { Choice } from "./forms.js";
import { useTypeName } from "./words.js";

interface Props {
  readonly of: "relations" | "events";
  readonly value: string | undefined;
  readonly onChange: (type: string) => void;
  readonly required?: boolean;
}

/** The server's types, by family. */
export function TypeChoice({ of, value, onChange, required }: Props): VNode {
  const { eventTypes, relationTypes } = useContext(Session).ontology;
  const typeName = useTypeName();
  const types =
    of === "events"
      ? eventTypes.map(({ name }) => ({ name, family: name.includes(".") ? name.split(".")[0]! : "Other" }))
      : relationTypes.map(({ name, wikidata }) => ({ name, family: wikidata ? "Wikidata properties" : "Relations" }));
  return (
    <Choice label="Type" value={value} onChange={onChange} options={required ? [] : [["", "Any type"]]}>
      {[...groupBy(types, ({ family }) => family)].map(([family, members]) => (
        <optgroup key={family} label={family}>
          {members
            .map(({ name }) => ({ name, label: typeName(name) }))
            .sort((a, b) => a.label.localeCompare(b.label))
            .map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
        </optgroup>
      ))}
    </Choice>
  );
}
