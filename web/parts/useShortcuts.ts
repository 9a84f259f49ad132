import { useLayoutEffect } from "preact/hooks";

/** Single keys, which rest while the user types or a dialog is open. A key that is held down acts once. */
export function useShortcuts(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const act = actions[event.key.toLowerCase()];
      const typing =
        (event.target as Element).matches("input:not([type=checkbox]), select, textarea") ||
        document.querySelector("dialog");
      if (!act || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
