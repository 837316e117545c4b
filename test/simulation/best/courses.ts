import { readFileSync } from 'node:fs';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import { gateAt, straightOutline, WALKER } from '../../support/straight-course.js';

export const demoCourse = (name) =>
  courseSchema.parse(
    JSON.parse(readFileSync(new URL(`../../../mock-server/courses/${name}.json`, import.meta.url), 'utf8')),
  );

export const vector = (x, y = 0, z = 0) => ({ x, y, z });

export function zone(center, size, effect) {
  return { name: effect.kind, center, size, forward: vector(1), up: vector(0, 1), ...effect };
}

/** Boxes as [size, place, kind, openedBy]. */
function geometryOf(boxes) {
  return {
    shapes: boxes.map(([size]) => ({ type: 'box', size })),
    solids: boxes.map(([, { x, y, z }, kind, openedBy], shape) => ({
      shape,
      transform: [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, z],
      kind,
      openedBy,
    })),
    movers: [],
  };
}

/** A floor along +X with gates at 20, 40 and 60 m, which takes 6 s at the tuning's speed. `boxes: null` has no solids. */
export function road({ boxes = [], tuning = {}, ...overrides } = {}) {
  return courseSchema.parse(
    straightOutline({
      version: 2,
      gates: [20, 40, 60].map((x) => gateAt(x, { height: 12 })),
      tuning: { ...WALKER, maxCarrySpeed: 0, ...tuning },
      body: { radius: 0.5, below: 0, above: 1.9 },
      geometry: boxes && geometryOf([[vector(200, 2, 60), vector(30, -1)], ...boxes]),
      ...overrides,
    }),
  );
}
