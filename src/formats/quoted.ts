const LONGEST = 40;
const MOST_LISTED = 20;

/** Values from a file, made short and printable for a message. */
export function quoted(one: string | readonly string[]): string {
  const values = [one].flat();
  const shown = values
    .slice(0, MOST_LISTED)
    .map((value) => JSON.stringify(value.length > LONGEST ? `${value.slice(0, LONGEST)}…` : value));
  return [...shown, ...(values.length > MOST_LISTED ? ["…"] : [])].join(", ");
}
