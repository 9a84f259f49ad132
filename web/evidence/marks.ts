import type { Box } from "./layOutWay.js";

// A long text has thousands of marks, so they are lit in the DOM and never rendered again.

export function marksAttribute(ids: readonly string[]): string {
  return ids.map(encodeURIComponent).join(" ");
}

/** The elements of a mention, a trigger, a chain or an event. */
export function elementsOf(text: Element, id: string): HTMLElement[] {
  return [...text.querySelectorAll<HTMLElement>(`[data-marks~="${encodeURIComponent(id)}"]`)];
}

export function sentenceElement(text: ParentNode, index: number): HTMLElement | null {
  return text.querySelector(`[data-sentence="${index}"]`);
}

/** Adds a class, and gives the way to take it off again. */
export function flag(elements: readonly (Element | null)[], name: string): () => void {
  for (const element of elements) element?.classList.add(name);
  return () => elements.forEach((element) => element?.classList.remove(name));
}

/** Where the first line of a mark lies within the text. */
export function boxOf(text: Element, id: string): Box | null {
  const origin = text.getBoundingClientRect();
  const rects = elementsOf(text, id).map((element) => element.getBoundingClientRect());
  const [first] = rects;
  if (!first) return null;
  const last = rects.findLast(({ top }) => Math.abs(top - first.top) < 5)!;
  return {
    left: first.left - origin.left,
    right: last.right - origin.left,
    top: first.top - origin.top,
    bottom: first.bottom - origin.top,
  };
}
