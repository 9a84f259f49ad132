import { UserError } from "../../text/userError.js";
import { type PackDefinition, packSchema } from "./packDefinition.js";
import { packFaults } from "./packFaults.js";

const MOST_FAULTS = 10;
const ITEMS: Readonly<Record<PropertyKey, string>> = {
  events: "event",
  relations: "relation",
  rules: "rule",
  roles: "role",
};

/** Checks the content of a pack.json. `source` names it in messages. */
export function parsePack(json: unknown, source: string): PackDefinition {
  const { data, error } = packSchema.safeParse(json, {
    error: ({ input }) => (input === undefined ? "It is missing." : undefined),
  });
  // A misspelt key also leaves the right one missing, and says more.
  const issues = error?.issues.toSorted(
    (a, b) => Number(b.code === "unrecognized_keys") - Number(a.code === "unrecognized_keys"),
  );
  const faults = issues?.map(({ path, message }) => [...placeOf(json, path), message].join(": "));
  refuseFaults(source, faults ?? packFaults(data!));
  return data!;
}

export function refuseFaults(source: string, found: Iterable<string>): void {
  const faults = [...found];
  if (faults.length === 0) return;
  const lines = faults.slice(0, MOST_FAULTS).map((fault) => `${source}: ${fault}`.replace(/\p{Cc}/gu, ""));
  if (faults.length > MOST_FAULTS) lines.push(`… and ${faults.length - MOST_FAULTS} more.`);
  throw new UserError("INVALID_PACK", lines.join("\n"));
}

/** `events.0.roles.1.types` as its author sees it: `event "Recall"`, `role "Cost"`, `"types"`. */
function placeOf(value: unknown, [key, index, ...rest]: readonly PropertyKey[]): string[] {
  if (key === undefined) return [];
  if (typeof index !== "number" || !ITEMS[key])
    return [`"${[key, index, ...rest].filter((step) => typeof step === "string").join(".")}"`];
  const item = (value as Record<PropertyKey, ({ name?: unknown } | null)[]>)[key]![index];
  const name = typeof item?.name === "string" ? JSON.stringify(item.name.slice(0, 64)) : index + 1;
  return [`${ITEMS[key]} ${name}`, ...placeOf(item, rest)];
}
