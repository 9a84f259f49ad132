import type { Star } from "./Neighbourhood.js";

/** In pixels, along a ring. */
const ROOM = 52;
const SMALLEST = 140;

/**
 * Puts each entity on a ring by its distance from the first, within the wedge of the one that led to it. The same
 * address so gives the same picture, and an expansion keeps the order. `stretch` is a ring's width to its height.
 */
export function rings(stars: readonly Star[], stretch: number): Map<string, { x: number; y: number }> {
  const root = stars[0]!.entity.id;
  const children = new Map<string, string[]>([[root, []]]);
  for (const { entity, neighbours } of stars) {
    const fresh = neighbours.map((one) => one.entity.id).filter((id) => !children.has(id));
    for (const id of fresh) children.set(id, []);
    children.set(entity.id, fresh);
  }
  const radius = (depth: number): number => (depth === 0 ? 0 : 0.3 + 0.7 * depth);
  const below = (id: string, depth: number): number =>
    children.get(id)!.reduce((sum, child) => sum + wedge(child, depth + 1), 0);
  // An entity needs less of the circle on a wider ring.
  const wedge = (id: string, depth: number): number => Math.max(1 / radius(depth), below(id, depth));

  const whole = below(root, 0);
  const unit = Math.max(SMALLEST, (whole * ROOM) / (2 * Math.PI));
  const positions = new Map([[root, { x: 0, y: 0 }]]);
  function place(parent: string, depth: number, from: number): void {
    children.get(parent)!.forEach((id, k, all) => {
      const middle = from + wedge(id, depth) / 2;
      // Names are wider than the room on a ring, so every other one stands back.
      const distance = unit * radius(depth) + (k % 2 === 1 && all.length > 6 ? 44 : 0);
      const angle = (2 * Math.PI * middle) / Math.max(whole, 3) - 1;
      positions.set(id, { x: stretch * distance * Math.cos(angle), y: distance * Math.sin(angle) });
      place(id, depth + 1, middle - below(id, depth) / 2);
      from += wedge(id, depth);
    });
  }
  place(root, 1, 0);
  return positions;
}
