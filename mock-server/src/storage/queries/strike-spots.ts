import { distance, type Vector } from '../../course/vector.js';
import type { StoredViolation, StrikeSpot } from '../result-types.js';
import { groupBy } from './rows.js';

/** A little more than a fast racer covers between two states. */
export const SPOT_RADIUS_METERS = 8;
const LEAST_PLAYERS = 2;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => ({ x, y, z }))));

export interface PlacedViolation extends StoredViolation {
  course: string;
  revision: number;
  raceId: string;
  racerId: number;
  playerId: string;
}

function cellOf({ x, y, z }: Vector, offset: Vector = { x: 0, y: 0, z: 0 }): string {
  const index = (meters: number): number => Math.floor(meters / SPOT_RADIUS_METERS);
  return `${index(x) + offset.x} ${index(y) + offset.y} ${index(z) + offset.z}`;
}

/** Each group lies around one violation in the fullest cell that is left, so that a crowd is not split by a stray. */
function* groupsOf<Each extends PlacedViolation>(violations: Each[]): Generator<Each[]> {
  const cells = groupBy(violations, ({ position }) => cellOf(position));
  const taken = new Set<Each>();
  for (const seed of [...cells.values()].sort((a, b) => b.length - a.length).flat()) {
    if (taken.has(seed)) continue;
    const group = NEIGHBOURS.flatMap((offset) => cells.get(cellOf(seed.position, offset)) ?? []).filter(
      (each) => !taken.has(each) && distance(each.position, seed.position) <= SPOT_RADIUS_METERS,
    );
    for (const each of group) taken.add(each);
    yield group;
  }
}

function describe(
  group: PlacedViolation[],
  { course, revision, reason, raceId, racerId, at }: PlacedViolation,
): StrikeSpot {
  const mean = (axis: keyof Vector): number => group.reduce((sum, each) => sum + each.position[axis], 0) / group.length;
  const strikes = group.filter(({ struck }) => struck).length;
  const checks = [...groupBy(group, ({ check }) => check)].sort(([, a], [, b]) => b.length - a.length);
  return {
    course,
    revision,
    position: { x: mean('x'), y: mean('y'), z: mean('z') },
    radius: SPOT_RADIUS_METERS,
    players: new Set(group.map(({ playerId }) => playerId)).size,
    races: new Set(group.map((each) => each.raceId)).size,
    strikes,
    watched: group.length - strikes,
    checks: checks.map(([check]) => check),
    reason,
    raceId,
    racerId,
    at,
  };
}

/** The spot of each violation that lies in one. `violations` has the newest first. */
export function spotsOf<Each extends PlacedViolation>(violations: Each[]): Map<Each, StrikeSpot> {
  const ages = new Map(violations.map((each, age) => [each, age]));
  const spots = new Map<Each, StrikeSpot>();
  for (const onCourse of groupBy(violations, ({ course, revision }) => `${revision} ${course}`).values()) {
    for (const group of groupsOf(onCourse)) {
      const latest = group.reduce((a, b) => ((ages.get(a) ?? 0) < (ages.get(b) ?? 0) ? a : b));
      const spot = describe(group, latest);
      if (spot.players >= LEAST_PLAYERS) for (const each of group) spots.set(each, spot);
    }
  }
  return spots;
}
