import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { groupBy } from "../../src/text/groupBy.js";
import { Session } from "../shell/session.js";
import { Choice, type Options } from "./forms.js";
import { useTypeName } from "./words.js";

interface Props {
  readonly of: "relations" | "events";
  readonly value: string | undefined;
  readonly onChange: (type: string) => void;
  readonly required?: boolean;
}

/** The server's types, by family. Those that a pack has retired can be sought, and are not given to a relation anew. */
export function TypeChoice({ of, value, onChange, required }: Props): VNode {
  const { eventTypes, relationTypes } = useContext(Session).ontology;
  const typeName = useTypeName();
  const types =
    of === "events"
      ? eventTypes.map((type) => ({ ...type, family: type.name.includes(".") ? type.name.split(".")[0]! : "Other" }))
      : relationTypes.map((type) => ({ ...type, family: type.wikidata ? "Wikidata properties" : "Relations" }));
  const offered = types.filter(({ name, retired }) => !(required && retired) || name === value);
  const groups = [...groupBy(offered, ({ family }) => family)].map(([family, members]): [string, Options] => [
    family,
    members
      .map(({ name, retired }) => [name, `${typeName(name)}${retired ? " (retired)" : ""}`] as const)
      .sort(([, a], [, b]) => a.localeCompare(b)),
  ]);
  return <Choice label="Type" {...{ value, onChange, groups }} options={required ? [] : [["", "Any type"]]} />;
}
