import type { Course } from '../../course/course.js';
import { distance, horizontalLength, length, lerp, scale, subtract, type Vector } from '../../course/vector.js';
import { CUT_MODULUS, type State } from '../../protocol/state.js';
import { raise, type Terrain, terrainOf } from '../bodies/terrain.js';
import { BEAT_SECONDS } from '../bot/state-picker.js';
import { gatesPassedAlong, isCutAt, moversAt, STILL, type Track } from './track.js';

/** A point to rejoin at lies this soon after the checkpoint, or after a respawn of the run's own. */
const REJOIN_SECONDS = 3;
/** A metre above the floor is as bad as this many more to walk. */
const AIR_METERS = 20;
const FLOOR_REACH_METERS = 4;
const SLOWEST_SPEED = 2;
const SPEED_SHARE = 0.5;
const MAX_MOVER_WAIT_SECONDS = 45;

/** The straight way from one point to a state, at a steady speed, on the ground. It ends just before that state. */
export function glide(from: Vector, fromSim: number, to: State): State[] {
  const seconds = to.sim - fromSim;
  const velocity = scale(subtract(to.position, from), 1 / seconds);
  const steps = Math.ceil(seconds / BEAT_SECONDS);
  return Array.from({ length: steps - 1 }, (_, index) => ({
    ...to,
    sim: fromSim + (seconds * (index + 1)) / steps,
    position: lerp(from, to.position, (index + 1) / steps),
    velocity,
    grounded: true,
    resting: false,
    mover: null,
    values: null,
    move: undefined,
    atGoal: undefined,
  }));
}

/** How far a point is above the floor, if there is one. */
function clearance(terrain: Terrain | null, point: Vector): number | null {
  const floor = terrain?.raycast(raise(point, 0.2), raise(point, -FLOOR_REACH_METERS), 0);
  return floor ? point.y - floor.point.y : null;
}

function joinIndex(course: Course, terrain: Terrain | null, track: Track, passed: number, from: Vector): number {
  const passedAt = gatesPassedAlong(course, track);
  let best = { index: passedAt.indexOf(passed), cost: Number.POSITIVE_INFINITY };
  let since = track[best.index]?.sim ?? 0;
  for (let index = best.index; passedAt[index] === passed; index++) {
    const { sim, position, grounded, mover } = track[index] as State;
    if (isCutAt(track, index)) since = sim;
    if (sim - since > REJOIN_SECONDS || !grounded || mover) continue;
    const cost = distance(from, position) + AIR_METERS * (clearance(terrain, position) ?? FLOOR_REACH_METERS);
    if (cost < best.cost) best = { index, cost };
  }
  return best.index;
}

/** The least delay, from `least` up, at which the movers still ahead are as the run met them. The first count most. */
function inStepWithMovers(course: Course, rest: Track, least: number): number {
  const met = new Set(rest.flatMap((state) => moversAt(course, state)));
  const movers = [...met].flatMap((index) => course.geometry?.movers[index] ?? []);
  let periods = movers.filter(({ loops }) => loops).map(({ seconds }) => seconds);
  for (; periods[0] !== undefined; periods = periods.slice(0, -1)) {
    const [first] = periods;
    for (let turns = Math.ceil(least / first); turns * first <= least + MAX_MOVER_WAIT_SECONDS; turns++) {
      const delay = turns * first;
      if (periods.every((each) => Math.abs(delay - each * Math.round(delay / each)) < 1 / course.tickRate))
        return delay;
    }
  }
  return least;
}

/**
 * The rest of a track for a racer who was put down at `at` with `passed` gates. It waits there until the movers come
 * round, and then goes to the nearest point of the run. Empty if the run never has that many gates.
 */
export function rejoin(course: Course, track: Track, passed: number, at: Vector, sim: number): Track {
  const terrain = terrainOf(course);
  const index = joinIndex(course, terrain, track, passed, at);
  const join = track[index];
  if (!join) return [];
  const [own, wanted] = [clearance(terrain, at), clearance(terrain, join.position)];
  const rise = own !== null && wanted !== null ? wanted - own : join.position.y - at.y;
  const foot = Math.abs(rise) < FLOOR_REACH_METERS ? raise(at, rise) : at;
  const topSpeed = course.tuning?.maxHorizontalSpeed || Number.POSITIVE_INFINITY;
  const speed = Math.min(SPEED_SHARE * topSpeed, Math.max(SLOWEST_SPEED, horizontalLength(join.velocity)));
  const glideSeconds = BEAT_SECONDS + length(subtract(join.position, foot)) / speed;
  const rest = track.slice(index);
  const delay = inStepWithMovers(course, rest, sim + 2 * BEAT_SECONDS + glideSeconds - join.sim);
  const later = rest.map((state) => ({ ...state, sim: state.sim + delay }));
  const setOffSim = join.sim + delay - glideSeconds;
  const body = track.findLast((state, at) => at <= index && state.body)?.body;
  const standing = {
    ...join,
    body,
    move: undefined,
    position: foot,
    velocity: STILL,
    grounded: true,
    resting: false,
    mover: null,
  };
  // A marker may hang in the air, and a game puts its racer on the floor below.
  const put = { ...standing, sim, position: at, cuts: (join.cuts + (foot.y === at.y ? 0 : 1)) % CUT_MODULUS };
  return [put, ...glide(foot, sim, { ...standing, sim: setOffSim }), { ...standing, sim: setOffSim }].concat(
    glide(foot, setOffSim, later[0] as State),
    later,
  );
}
