import { type Course, gateAfter } from '../../course/course.js';
import { solidsOf } from '../../course/solids.js';
import { add, cross, distance, dot, length, scale, subtract, type Vector } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import { InputError } from '../../text/input-error.js';
import { isFloor, raise } from '../bodies/terrain.js';
import { glide } from '../runs/rejoin.js';
import { firstViolationOn, gatesPassedAlong, isCutAt, metersAlong, STILL, type Track } from '../runs/track.js';

const GATES_TRIED = 8;
const CLEARANCE_METERS = 0.75;
/** A detour swings out over this many times its width. The gentler adds less speed, and the sharper needs less room. */
const DETOUR_SLOPES = [4, 8, 2];
/** Of each leg, this many points are tried as the ends of a short cut. */
const CUT_POINTS = 16;
const LEAST_SAVED_METERS = 1;
const CORNER_METERS = 1;
const USUAL_MIDDLE_METERS = 0.3;

/** The track swung out by `aside` at the state `index`, and less and less up to `reachMeters` before and after it. */
function swung(track: Track, index: number, aside: Vector, reachMeters: number): Track {
  const meters = metersAlong(track);
  const middle = meters[index] ?? 0;
  const reach = Math.min(reachMeters, middle);
  return track.map((state, at) => {
    const share = Math.abs((meters[at] ?? 0) - middle) / reach;
    if (!(share < 1)) return state;
    return { ...state, position: add(state.position, scale(aside, (1 + Math.cos(Math.PI * share)) / 2)) };
  });
}

/** A run that goes round one gate, in a way that the referee has no other fault with. */
export function roundAGate(course: Course, track: Track): Track {
  const passed = gatesPassedAlong(course, track);
  for (let skipped = 0; skipped < Math.min(GATES_TRIED, course.gates.length); skipped++) {
    const gate = gateAfter(course, skipped);
    const index = passed.indexOf(skipped + 1);
    const crossing = track[index];
    if (!crossing) break;
    const isFlat = course.pixelsPerMeter !== null;
    const [axis, size] = isFlat ? [gate.up, gate.height] : [cross(gate.forward, gate.up), gate.width];
    const offCenter = dot(subtract(crossing.position, gate.center), axis);
    const shifts = [1, -1].map((side) => side * (size / 2 + CLEARANCE_METERS) - offCenter);
    for (const shift of shifts.sort((a, b) => Math.abs(a) - Math.abs(b))) {
      for (const slope of DETOUR_SLOPES) {
        const detour = swung(track, index, scale(axis, shift), slope * Math.abs(shift));
        // A run that turns back, or respawns, may come through the gate after all.
        const fallsShort = (gatesPassedAlong(course, detour).at(-1) ?? 0) < (passed.at(-1) ?? 0);
        if (fallsShort && !firstViolationOn(course, detour)) return detour;
      }
    }
  }
  throw new InputError(
    'The cheat "skip" finds no room to take this run round a gate. Leave it out, or use another run.',
  );
}

/** Whether a wall stands across the line, and across those beside it too: grazing a corner is no cheat. */
function isWalledOff(course: Course, from: Vector, to: Vector): boolean {
  const walls = solidsOf(course)?.blocking;
  const across = { x: from.z - to.z, y: 0, z: to.x - from.x };
  const aside = scale(across, course.pixelsPerMeter === null ? CORNER_METERS / (length(across) || 1) : 0);
  return [STILL, raise(STILL, CORNER_METERS), aside, scale(aside, -1)].every((shift) => {
    const hit = walls?.raycast(add(from, shift), add(to, shift));
    return hit && !isFloor({ ...hit, mover: null });
  });
}

/** The two states of one leg between which a straight line goes through a wall, and saves the most. */
function bestShortCut(course: Course, track: Track): { from: number; to: number; share: number } | null {
  const [meters, passed] = [metersAlong(track), gatesPassedAlong(course, track)];
  const middle = course.body ? (course.body.above - course.body.below) / 2 : USUAL_MIDDLE_METERS;
  const pointAt = (index: number): Vector => raise((track[index] as State).position, middle);
  const stretches: number[][] = [];
  for (const [index, { grounded, mover }] of track.entries()) {
    if (passed[index] !== passed[index - 1] || isCutAt(track, index)) stretches.push([]);
    if (grounded && !mover) stretches.at(-1)?.push(index);
  }
  let [best, mostSaved]: [ReturnType<typeof bestShortCut>, number] = [null, LEAST_SAVED_METERS];
  for (const stretch of stretches) {
    const points = stretch.filter((_, at) => at % Math.ceil(stretch.length / CUT_POINTS) === 0);
    for (const [at, from] of points.entries()) {
      for (const to of points.slice(at + 1)) {
        const [around, straight] = [(meters[to] ?? 0) - (meters[from] ?? 0), distance(pointAt(from), pointAt(to))];
        if (around - straight <= mostSaved || !isWalledOff(course, pointAt(from), pointAt(to))) continue;
        [best, mostSaved] = [{ from, to, share: straight / around }, around - straight];
      }
    }
  }
  return best;
}

/** A run that takes one short cut through a wall, at its own speed. */
export function throughAWall(course: Course, track: Track): Track {
  const cut = bestShortCut(course, track);
  if (!cut) {
    throw new InputError(
      'The cheat "wall-clip" finds no wall that this run goes round between two gates. Leave it out, or use another run.',
    );
  }
  const [from, to] = [track[cut.from] as State, track[cut.to] as State];
  const savedSeconds = (to.sim - from.sim) * (1 - cut.share);
  const rest = track.slice(cut.to).map((state) => ({ ...state, sim: state.sim - savedSeconds }));
  return [...track.slice(0, cut.from + 1), ...glide(from.position, from.sim, rest[0] as State), ...rest];
}
