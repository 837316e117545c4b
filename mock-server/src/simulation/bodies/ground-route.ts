import { distance, horizontalLength, lerp, subtract, type Vector } from '../../course/vector.js';
import { Heap } from '../heap.js';
import { isFloor, raise, type Terrain } from './terrain.js';

const MAX_CELLS = 6000;
const CLEARANCE_METERS = 1;
const KNEE_METERS = 0.6;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((z) => (x || z ? [{ x, z }] : [])));

interface Cell {
  foot: Vector;
  meters: number;
  from: Cell | null;
}

/** The floor within `reachMeters` above or below a point. */
export function floorNear(terrain: Terrain, point: Vector, reachMeters: number): Vector | null {
  const hit = terrain.raycast(raise(point, reachMeters), raise(point, -reachMeters), 0);
  return hit && isFloor(hit) ? hit.point : null;
}

/** Where one short move along the ground ends, if there is floor there and no wall on the way. */
function stride(terrain: Terrain, from: Vector, x: number, z: number): Vector | null {
  const meters = Math.hypot(x - from.x, z - from.z) || 1;
  const to = floorNear(terrain, { x, y: from.y, z }, KNEE_METERS + meters / 2);
  if (!to) return null;
  const across = { x: ((from.z - z) / meters) * CLEARANCE_METERS, z: ((x - from.x) / meters) * CLEARANCE_METERS };
  const knee = raise(from, KNEE_METERS);
  const isBlocked = (side: number): boolean =>
    terrain.raycast(knee, { x: x + side * across.x, y: to.y + KNEE_METERS, z: z + side * across.z }, 0) !== null;
  return [0, 1, -1].some(isBlocked) ? null : to;
}

function isInSight(terrain: Terrain, from: Vector, to: Vector, strideMeters: number): boolean {
  const count = Math.ceil(distance(from, to) / strideMeters);
  let foot: Vector | null = from;
  for (let index = 1; foot && index <= count; index++) {
    const { x, z } = lerp(from, to, index / count);
    foot = stride(terrain, foot, x, z);
  }
  return foot !== null && Math.abs(foot.y - to.y) < KNEE_METERS;
}

/** Keeps only the corners of a path that was found backwards from `last`. */
function cornersOf(terrain: Terrain, last: Cell, strideMeters: number): Vector[] {
  const corners: Vector[] = [];
  let anchor = last.foot;
  for (let cell = last.from; cell?.from; cell = cell.from) {
    if (isInSight(terrain, cell.from.foot, anchor, strideMeters)) continue;
    anchor = cell.foot;
    corners.unshift(raise(anchor, terrain.rideMeters));
  }
  return corners;
}

/** The corners of a way along the ground between two points. None where it is straight, or cannot be found. */
export function groundRoute(terrain: Terrain, from: Vector, to: Vector): Vector[] {
  const start = floorNear(terrain, raise(from, -1), 2);
  const goal = floorNear(terrain, raise(to, -1), 2);
  const strideMeters = Math.max(1.5, Math.min(4, distance(from, to) / 30));
  if (!start || !goal || isInSight(terrain, start, goal, strideMeters)) return [];
  const open = new Heap<Cell>();
  const seen = new Set<string>();
  open.push(0, { foot: start, meters: 0, from: null });
  for (let cell = open.pop(); cell && seen.size < MAX_CELLS; cell = open.pop()) {
    const isNear = horizontalLength(subtract(goal, cell.foot)) < 2 * strideMeters;
    if (isNear && isInSight(terrain, cell.foot, goal, strideMeters)) {
      return cornersOf(terrain, { foot: goal, meters: 0, from: cell }, strideMeters);
    }
    for (const step of NEIGHBOURS) {
      const x = cell.foot.x + step.x * strideMeters;
      const z = cell.foot.z + step.z * strideMeters;
      const key = [x - start.x, cell.foot.y / 2, z - start.z].map((meters) => Math.round(meters / strideMeters)).join();
      const foot = seen.has(key) ? null : stride(terrain, cell.foot, x, z);
      if (!foot) continue;
      seen.add(key);
      const meters = cell.meters + distance(cell.foot, foot);
      open.push(meters + 1.2 * distance(foot, goal), { foot, meters, from: cell });
    }
  }
  return [];
}
