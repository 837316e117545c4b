import { type Course, courseSchema } from '../../mock-server/src/course/course.js';
import type { Vector } from '../../mock-server/src/course/vector.js';
import { type State, stateAt } from '../../mock-server/src/protocol/state.js';
import { faultsIn } from './faults-in.js';

export const TUNING = {
  maxHorizontalSpeed: 8,
  maxRiseSpeed: 9,
  maxFallSpeed: 40,
  gravity: 20,
  airControl: 10,
  airJumps: 0,
  impulseTokens: 4,
  impulseRefillSeconds: 1,
  maxCarrySpeed: 10,
  minBodySize: 0,
  maxBodySize: 12,
};
export const v = (x = 0, y = 0, z = 0): Vector => ({ x, y, z });
export const placedAt = ({ x, y, z }: Vector) => [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, z];
export const box = (center: Vector, size: Vector, more = {}) => ({ center, size, more });
export const FLOOR = box(v(0, -1, 0), v(2000, 2, 2000));
export const zone = (center: Vector, size: Vector, effect: object) => ({
  name: 'zone',
  center,
  size,
  forward: v(0, 0, -1),
  up: v(0, 1, 0),
  ...effect,
});

export function courseWith(
  boxes: ReturnType<typeof box>[],
  { movers = [] as unknown[], ...more }: Record<string, unknown> = {},
): Course {
  return courseSchema.parse({
    format: 'ghostline-course',
    version: 1,
    name: 'test',
    tickRate: 60,
    start: v(),
    gates: [{ center: v(0, 500, 0), forward: v(1, 0, 0), up: v(0, 1, 0), width: 1, height: 1, respawn: v() }],
    body: { radius: 0.4, below: 0, above: 1.8 },
    geometry: {
      shapes: boxes.map(({ size }) => ({ type: 'box', size })),
      solids: boxes.map(({ center, more: extra }, shape) => ({ shape, transform: placedAt(center), ...extra })),
      movers,
    },
    ...more,
  });
}

export interface Racer {
  sim: number;
  position: Vector;
  velocity: Vector;
  isOnFloor: boolean;
}

interface Script {
  seconds: number;
  /** Sets the velocity before each step, after gravity. */
  control(racer: Racer): void;
  floorAt?(position: Vector, sim: number): number;
  /** Changes each state before it is sent. */
  forge?(state: State): Partial<State>;
  ticks?: number;
  everySeconds?: number;
}

const rounded = ({ x, y, z }: Vector, steps: number) =>
  v(Math.round(x * steps) / steps, Math.round(y * steps) / steps, Math.round(z * steps) / steps);

/** The quantised states of a point that falls onto a height field. Jolts get no states of their own. */
export function play({ seconds, control, floorAt = () => 0, forge, ticks = 60, everySeconds = 0.1 }: Script): State[] {
  const racer: Racer = { sim: 0, position: v(), velocity: v(), isOnFloor: true };
  const states = [stateAt(v())];
  let grounded = false;
  for (let tick = 1; tick <= seconds * ticks; tick++) {
    const from = racer.position;
    racer.sim = tick / ticks;
    racer.velocity.y = Math.max(-TUNING.maxFallSpeed, racer.velocity.y - TUNING.gravity / ticks);
    control(racer);
    const { position, velocity } = racer;
    const to = v(position.x + velocity.x / ticks, position.y + velocity.y / ticks, position.z + velocity.z / ticks);
    const floor = floorAt(to, racer.sim);
    racer.isOnFloor = to.y <= floor;
    if (racer.isOnFloor) [to.y, velocity.y] = [floor, 0];
    racer.position = to;
    grounded ||= racer.isOnFloor;
    if (tick % Math.round(everySeconds * ticks) !== 0) continue;
    const measured = v((to.x - from.x) * ticks, (to.y - from.y) * ticks, (to.z - from.z) * ticks);
    const state = { ...stateAt(rounded(to, 256)), sim: racer.sim, velocity: rounded(measured, 16), grounded };
    states.push({ ...state, ...forge?.(state) });
    grounded = false;
  }
  return states;
}

export function firstFault(course: Course, script: Script, tuning: Partial<typeof TUNING> = {}) {
  const [fault] = faultsIn({ course, states: play(script) }, { ...TUNING, ...tuning });
  return (
    fault && {
      check: fault.check,
      sim: fault.state.sim,
      measured: fault.measured,
      limit: fault.limit,
      reason: fault.reason,
    }
  );
}
