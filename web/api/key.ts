import { Cell } from "./cell.js";

/** The query page keeps it under the same name, so one sign-in serves both. It lasts as long as the tab. */
const STORED_AS = "throughline:key";

/** Set while the server wants a key: `refused` where it had been given one. */
export const keyWanted = new Cell<"missing" | "refused" | null>(null);

export function authorization(): Record<string, string> {
  const key = sessionStorage.getItem(STORED_AS);
  return key ? { Authorization: `Bearer ${key}` } : {};
}

export function signIn(key: string): void {
  sessionStorage.setItem(STORED_AS, key);
  keyWanted.value = null;
}

export function keyRefused(): void {
  keyWanted.value ??= sessionStorage.getItem(STORED_AS) ? "refused" : "missing";
  sessionStorage.removeItem(STORED_AS);
}

/** Reloads, so that nothing which the key could see stays in the page. */
export function signOut(): void {
  sessionStorage.removeItem(STORED_AS);
  history.replaceState(null, "", location.pathname);
  location.reload();
}
