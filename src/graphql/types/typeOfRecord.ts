import type { Kind } from "../../store/records.js";

/** The name of the GraphQL type that shows a record. */
export function typeOfRecord({ kind }: { kind: Kind }): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1);
}
