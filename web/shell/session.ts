import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SessionQuery } from "../api/operations.generated.js";
import { route } from "./route.js";

export type RelationType = SessionQuery["ontology"]["relationTypes"][number];

/** What the key may do, and the server's types. Views are shown only once it is loaded. */
export const Session = createContext<SessionQuery & { readonly collections: readonly string[] }>(null!);

export function useMayWrite(): boolean {
  return useContext(Session).access.write;
}

/** Where new documents go, unless the user names another collection. */
export function useOwnCollection(): string {
  const { collections } = useContext(Session).access;
  return (
    route.value.params.collection ?? (!collections || collections.includes("default") ? "default" : collections[0]!)
  );
}
