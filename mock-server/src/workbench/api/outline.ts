import type { Spot } from './types.js';

const turn = ([ax, ay]: Spot, [bx, by]: Spot, [cx, cy]: Spot): number => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

function halfHull(sorted: Spot[]): Spot[] {
  const half: Spot[] = [];
  for (const spot of sorted) {
    while (half.length > 1 && turn(half.at(-2) as Spot, half.at(-1) as Spot, spot) <= 0) half.pop();
    half.push(spot);
  }
  return half.slice(0, -1);
}

/** The convex outline of some spots. */
export function outlineAround(spots: Spot[]): Spot[] {
  const sorted = spots.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...halfHull(sorted), ...halfHull(sorted.reverse())];
}
