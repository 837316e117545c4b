import type { Course } from '../course/course.js';
import type { Tuning } from '../course/tuning.js';
import { isNearZone } from '../course/zone-effects.js';
import type { State } from '../protocol/state.js';
import { createMovementJudge } from './movement.js';
import type { Fault } from './violation.js';

/** One racer's states through one race, in order. */
export interface HonestRun {
  course: Course;
  states: State[];
}

const UNLIMITED = 1e4;
const LOOSEST: Tuning = {
  maxHorizontalSpeed: UNLIMITED,
  maxRiseSpeed: UNLIMITED,
  maxFallSpeed: UNLIMITED,
  gravity: 0,
  airControl: UNLIMITED,
  airJumps: 0,
  impulseTokens: 500,
  impulseRefillSeconds: 1,
};
const USUAL_GRAVITY = 9.8;
const USUAL_FALL_SPEED = 60;
const MOST_AIR_JUMPS = 8;
const ZONE_MARGIN_METERS = 3;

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

/** The weakest gravity that shows often in free flight. */
function gravityIn(runs: HonestRun[]): number {
  const pulls = runs.flatMap(({ course, states }) =>
    states.flatMap((next, at) => {
      const previous = states[at - 1];
      if (!previous || next.grounded || previous.cuts !== next.cuts || next.sim - previous.sim < 0.08) return [];
      if (course.zones.some((zone) => isNearZone(zone, next.position, ZONE_MARGIN_METERS))) return [];
      const pull = (previous.velocity.y - next.velocity.y) / (next.sim - previous.sim);
      return pull > 1 ? [pull] : [];
    }),
  );
  return pulls.sort((a, b) => a - b)[Math.floor(pulls.length / 5)] ?? USUAL_GRAVITY;
}

/**
 * A tuning that the runs keep to, with room for other honest runs. Each limit is found by asking the referee, so
 * movers, zones and stairs inflate none. Faults that no limit explains, such as a wall passed, are left standing.
 */
export function learnTuning(runs: HonestRun[]): Tuning {
  const tuning = { ...LOOSEST };
  const count = (changes: Partial<Tuning>): number =>
    runs.reduce((sum, run) => sum + faultsIn(run, { ...tuning, ...changes }).length, 0);
  const unexplained = count({});
  const passes = (changes: Partial<Tuning>): boolean => count(changes) <= unexplained;
  const least = (key: keyof Tuning, floor: number): number => {
    let [low, high] = [floor, tuning[key]];
    while (high > 1.01 * low) {
      const middle = Math.sqrt(low * high);
      if (passes({ [key]: middle })) high = middle;
      else low = middle;
    }
    return high;
  };
  const withRoom = (value: number, factor: number): number => Math.min(UNLIMITED, Math.ceil(10 * value * factor) / 10);

  tuning.maxHorizontalSpeed = withRoom(least('maxHorizontalSpeed', 0.5), 1.12);
  tuning.airJumps = MOST_AIR_JUMPS;
  tuning.gravity = Math.floor(9.5 * gravityIn(runs)) / 10;
  // A fall that the game caps below the usual speeds shows as a fault until the limit comes down to it.
  const fall = withRoom(least('maxFallSpeed', 1), 1.1);
  const roomyFall = Math.max(USUAL_FALL_SPEED, fall);
  tuning.maxFallSpeed = count({ maxFallSpeed: fall }) < count({ maxFallSpeed: roomyFall }) ? fall : roomyFall;
  while (tuning.gravity > 0 && !passes({})) tuning.gravity = Math.floor(8 * tuning.gravity) / 10;
  while (tuning.airJumps > 0 && passes({ airJumps: tuning.airJumps - 1 })) tuning.airJumps--;
  // Spare air jumps would hide a rise limit that is too low.
  const fastestRise = runs
    .flatMap(({ states }) => states.filter((state) => !state.grounded).map((state) => state.velocity.y))
    .sort((a, b) => b - a);
  const usualRise = fastestRise[Math.floor(fastestRise.length / 50)] ?? 0;
  tuning.maxRiseSpeed = withRoom(Math.max(least('maxRiseSpeed', 1), usualRise), 1.4);
  tuning.impulseTokens = Math.max(4, Math.ceil(least('impulseTokens', 1)));
  tuning.airControl = withRoom(least('airControl', 1), 2);
  tuning.impulseTokens = Math.min(1000, 2 * tuning.impulseTokens);
  return tuning;
}
