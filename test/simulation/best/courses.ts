import { readFileSync } from 'node:fs';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import type { Vector } from '../../../mock-server/src/course/vector.js';
import { gateAt, straightOutline, WALKER } from '../../support/straight-course.js';

export const demoCourse = (name: string) =>
  courseSchema.parse(
    JSON.parse(readFileSync(new URL(`../../../mock-server/courses/${name}.json`, import.meta.url), 'utf8')),
  );

export const vector = (x: number, y = 0, z = 0) => ({ x, y, z });

export function zone(center: Vector, size: Vector, effect: { kind: string } & Record<string, unknown>) {
  return { name: effect.kind, center, size, forward: vector(1), up: vector(0, 1), ...effect };
}

export type Box = [size: Vector, place: Vector, kind?: string | undefined, openedBy?: number[]];

interface Road extends Record<string, unknown> {
  boxes?: Box[] | null;
  tuning?: object;
}

function geometryOf(boxes: Box[]) {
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
export function road({ boxes = [], tuning = {}, ...overrides }: Road = {}) {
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
