import { type Course, courseSchema } from '../../course/course.js';
import type { Tuning } from '../../course/tuning.js';
import { type State, stateAt } from '../../protocol/state.js';
import { findingsIn } from './honest-runs.js';

const TRIAL_SECONDS = 30;
const TICK_RATE = 60;
const FLOOR_METERS = 1e6;
const HOVER_SECONDS = 2;
/** On the ground between two hovers or high jumps, so that one which a budget pays for goes on passing. */
const REST_SECONDS = 3;

/** A cheat as the speed at which it runs, and what it does with its height. */
export interface Cheat {
  speed: number;
  jumpSpeed?: number;
  /** At the top of each jump. */
  hovers?: boolean;
  /** Jumps again whenever it has fallen back to where it last jumped, and so never lands. */
  flaps?: boolean;
}

/** An open floor, where no wall or zone excuses anything. */
const FIELD: Course = courseSchema.parse({
  format: 'ghostline-course',
  version: 1,
  name: 'trial',
  tickRate: TICK_RATE,
  start: { x: 0, y: 0, z: 0 },
  gates: [
    {
      ...{ center: { x: -10, y: 0, z: 0 }, forward: { x: -1, y: 0, z: 0 }, up: { x: 0, y: 1, z: 0 } },
      ...{ width: 1, height: 1, respawn: { x: -10, y: 0, z: 0 } },
    },
  ],
  body: { radius: 0.4, below: 0, above: 1.8 },
  geometry: {
    shapes: [{ type: 'box', size: { x: FLOOR_METERS, y: 2, z: 100 } }],
    solids: [{ shape: 0, transform: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0] }],
    movers: [],
  },
});

function statesOf({ speed, jumpSpeed = 0, hovers = false, flaps = false }: Cheat, gravity: number): State[] {
  const states = [stateAt(FIELD.start)];
  let [y, rise, hoverSeconds, jumpAt] = [0, 0, 0, 0];
  for (let tick = 1; tick <= TRIAL_SECONDS * TICK_RATE; tick++) {
    const sim = tick / TICK_RATE;
    const before = y;
    rise -= gravity / TICK_RATE;
    if (y === 0 && sim >= jumpAt) [rise, hoverSeconds] = [jumpSpeed, hovers ? HOVER_SECONDS : 0];
    else if (flaps && rise < -0.5 * jumpSpeed) rise = jumpSpeed;
    else if (rise < 0 && hoverSeconds > 0) [rise, hoverSeconds] = [0, hoverSeconds - 1 / TICK_RATE];
    y = Math.max(0, y + rise / TICK_RATE);
    if (y === 0 && before > 0) jumpAt = sim + REST_SECONDS;
    if (y === 0) rise = 0;
    const velocity = { x: speed, y: (y - before) * TICK_RATE, z: 0 };
    states.push({ ...stateAt({ x: speed * sim, y, z: 0 }), sim, velocity, grounded: y === 0 || before === 0 });
  }
  return states;
}

/** The seconds until the referee first strikes the cheat under `tuning`, or null if it never does. */
export function secondsToCatch(cheat: Cheat, tuning: Tuning, gravity: number): number | null {
  const run = { race: '', racer: '', course: FIELD, states: statesOf(cheat, gravity), leaps: new Set<State>() };
  return findingsIn([run], tuning)[0]?.sim ?? null;
}
