import type { Course } from '../course/course.js';
import { type Tuning, tuningSchema } from '../course/tuning.js';
import { horizontalLength, subtract } from '../course/vector.js';
import { isNearZone } from '../course/zone-effects.js';
import type { State } from '../protocol/state.js';
import { type Move, moveBetween } from './move.js';
import { createMovementJudge } from './movement.js';
import type { Fault } from './violation.js';

/** One racer's states through one race, in order. */
export interface HonestRun {
  course: Course;
  states: State[];
}

const UNLIMITED = 1e4;
/** A field that is not named here is not learned, and keeps its default. */
const LOOSEST = tuningSchema.parse({
  maxHorizontalSpeed: UNLIMITED,
  maxRiseSpeed: UNLIMITED,
  maxFallSpeed: UNLIMITED,
  gravity: 0,
  airControl: UNLIMITED,
  airJumps: 0,
  impulseTokens: 500,
});
const USUAL_GRAVITY = 9.8;
const USUAL_FALL_SPEED = 60;
const MOST_AIR_JUMPS = 8;
const ZONE_MARGIN_METERS = 3;
/** Over a shorter move, rounding swamps an acceleration. */
const STEADY_SECONDS = 0.08;
/** Another run may take a ramp this steep at full speed. */
const RAMP_GRADE = 0.4;

/** Every fault in a run's movement. Cuts are taken on trust. */
export function faultsIn({ course, states }: HonestRun, tuning: Tuning): (Fault & { state: State })[] {
  const judge = createMovementJudge(course, tuning);
  const faults: (Fault & { state: State })[] = [];
  let previous: State | null = null;
  for (const state of states) {
    if (!previous || previous.cuts !== state.cuts) judge.restart(state, previous ? 'teleporter' : 'start');
    else {
      const fault = judge.judge(previous, state);
      if (fault) faults.push({ ...fault, state });
      if (fault) judge.restart(state, 'violation');
    }
    previous = state;
  }
  return faults;
}

/** The moves in which nothing but gravity and the racer's own steering acted. */
function freeMovesIn({ course, states }: HonestRun): Move[] {
  return states.flatMap((next, at) => {
    const previous = states[at - 1];
    if (!previous || next.grounded || previous.cuts !== next.cuts || next.sim <= previous.sim) return [];
    const isInZone = course.zones.some((zone) => isNearZone(zone, next.position, ZONE_MARGIN_METERS));
    return isInZone ? [] : [moveBetween(previous, next)];
  });
}

function quantile(values: number[], share: number): number | undefined {
  return values.sort((a, b) => a - b)[Math.floor(values.length * share)];
}

/** The weakest gravity that shows often. */
function gravityIn(moves: Move[]): number {
  const pulls = moves
    .filter(({ seconds }) => seconds >= STEADY_SECONDS)
    .map(({ previous, next, seconds }) => (previous.velocity.y - next.velocity.y) / seconds)
    .filter((pull) => pull > 1);
  return quantile(pulls, 0.2) ?? USUAL_GRAVITY;
}

/** Tokens would pay for the turns of one calm run, and not for those of a lively one. */
function steeringIn(moves: Move[]): number {
  const accelerations = moves.map(
    ({ previous, next, seconds }) =>
      horizontalLength(subtract(next.velocity, previous.velocity)) / Math.max(STEADY_SECONDS, seconds),
  );
  return quantile(accelerations, 0.98) ?? 0;
}

/**
 * A tuning that the runs keep to, with room for other honest runs. Each limit is found by asking the referee, so
 * movers, zones and stairs inflate none. Faults that no limit explains, such as a wall passed, are left standing.
 */
export function learnTuning(runs: HonestRun[]): Tuning {
  const tuning = { ...LOOSEST };
  const count = (changes: Partial<Tuning>): number =>
    runs.reduce((sum, run) => sum + faultsIn(run, { ...tuning, ...changes }).length, 0);
  const freeMoves = runs.flatMap(freeMovesIn);
  const unexplained = count({});
  const passes = (changes: Partial<Tuning>): boolean => count(changes) <= unexplained;
  const least = (key: Exclude<keyof Tuning, 'moves'>, floor: number): number => {
    let [low, high] = [floor, tuning[key]];
    while (high > 1.01 * low) {
      const middle = Math.sqrt(low * high);
      if (passes({ [key]: middle })) high = middle;
      else low = middle;
    }
    return high;
  };
  const withRoom = (value: number, factor: number): number => Math.min(UNLIMITED, Math.ceil(10 * value * factor) / 10);

  // Short sprints fit in the referee's tolerance, so the least limit that passes can be under the usual speed.
  const speeds = runs.flatMap(({ states }) => states.map(({ velocity }) => horizontalLength(velocity)));
  tuning.maxHorizontalSpeed = withRoom(Math.max(least('maxHorizontalSpeed', 0.5), quantile(speeds, 0.6) ?? 0), 1.1);
  tuning.airJumps = MOST_AIR_JUMPS;
  tuning.gravity = Math.floor(9.5 * gravityIn(freeMoves)) / 10;
  // A fall that the game caps below the usual speeds shows as a fault until the limit comes down to it.
  const fall = withRoom(least('maxFallSpeed', 1), 1.1);
  const roomyFall = Math.max(USUAL_FALL_SPEED, fall);
  tuning.maxFallSpeed = count({ maxFallSpeed: fall }) < count({ maxFallSpeed: roomyFall }) ? fall : roomyFall;
  while (tuning.gravity > 0 && !passes({})) tuning.gravity = Math.floor(8 * tuning.gravity) / 10;
  while (tuning.airJumps > 0 && passes({ airJumps: tuning.airJumps - 1 })) tuning.airJumps--;
  // Spare air jumps would hide a rise limit that is too low.
  const usualRise =
    quantile(
      freeMoves.map(({ next }) => next.velocity.y),
      0.98,
    ) ?? 0;
  const rampRise = RAMP_GRADE * tuning.maxHorizontalSpeed;
  tuning.maxRiseSpeed = withRoom(Math.max(least('maxRiseSpeed', 1), usualRise, rampRise), 1.4);
  tuning.impulseTokens = Math.max(4, Math.ceil(least('impulseTokens', 1)));
  tuning.airControl = withRoom(Math.max(least('airControl', 1), steeringIn(freeMoves)), 2);
  tuning.impulseTokens = Math.min(1000, 2 * tuning.impulseTokens);
  return tuning;
}
