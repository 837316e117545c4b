import { box, courseWith, FLOOR, placedAt, v, zone } from '../referee/scripted-racer.js';
import { gateAt, WALKER } from '../support/straight-course.js';

const SIZE = v(4, 4, 4);

/** The straight course, with one of everything that a course can hold beside it. */
export const FULL_COURSE = courseWith(
  [
    FLOOR,
    box(v(30, 1, 9), SIZE),
    box(v(0, 0, 20), SIZE, { mover: 0 }),
    box(v(9, 0, 30), v(1, 1, 1), { kind: 'loose' }),
  ],
  {
    tuning: WALKER,
    timeLimitSeconds: 12,
    gates: [20, 40, 60].map((x) => gateAt(x)),
    geometrySummary: { solids: 3, movers: 1, originSum: v(), sizeSum: 1 },
    movers: [{ name: 'lift', seconds: 2, loops: true, poses: [v(), v(0, 3), v()].map(placedAt) }],
    zones: [
      zone(v(5, 0, 9), SIZE, { kind: 'gravity', gravityScale: 0.2 }),
      zone(v(10, 0, 9), SIZE, { kind: 'wind', acceleration: v(3, 1) }),
      zone(v(15, 0, 9), SIZE, { kind: 'boost', velocity: v(5), seconds: 1 }),
      zone(v(20, 0, 9), SIZE, { kind: 'teleporter', exit: v(35) }),
    ],
  },
);

for (const shape of [
  { type: 'sphere', radius: 1 },
  { type: 'capsule', radius: 1, height: 3 },
  { type: 'cylinder', radius: 1, height: 3 },
  { type: 'plane', normal: v(0, 1), distance: -50 },
  { type: 'convex', points: [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1] },
  { type: 'mesh', points: [0, 0, 0, 1, 0, 0, 0, 1, 0], triangles: [0, 1, 2] },
]) {
  const { shapes, solids } = FULL_COURSE.geometry;
  solids.push({ shape: shapes.push(shape) - 1, transform: placedAt(v(40, 0, 15)), kind: 'fixed' });
}

export const FULL_OUTLINE = { ...FULL_COURSE, geometry: null };
