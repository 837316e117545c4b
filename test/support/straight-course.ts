import { courseSchema } from '../../mock-server/src/course/course.js';
import { stateAt } from '../../mock-server/src/protocol/state.js';

export const SPEED = 10;

export const WALKER = { maxHorizontalSpeed: SPEED, maxRiseSpeed: 10, maxFallSpeed: 30, gravity: 20, airControl: 10 };

export function gateAt(x: number, overrides = {}) {
  const center = { x, y: 0, z: 0 };
  const [forward, up] = [
    { x: 1, y: 0, z: 0 },
    { x: 0, y: 1, z: 0 },
  ];
  return { center, forward, up, width: 4, height: 4, respawn: center, ...overrides };
}

/** Three gates along +X, which a racer at SPEED passes after 2, 4 and 6 s. */
export function straightOutline(overrides = {}) {
  const gates = [20, 40, 60].map((x) => gateAt(x));
  const start = { x: 0, y: 0, z: 0 };
  return { format: 'ghostline-course', version: 1, name: 'straight', tickRate: 60, start, gates, ...overrides };
}

export const straightCourse = (overrides = {}) => courseSchema.parse(straightOutline(overrides));

/** A racer walking along +X, by default at SPEED since the start. */
export function walking(sim: number, { x = SPEED * sim, z = 0, ...overrides } = {}) {
  return { ...stateAt({ x, y: 0, z }), sim, velocity: { x: SPEED, y: 0, z: 0 }, ...overrides };
}
