import fc from 'fast-check';
import { expect, test } from 'vitest';
import { geometrySchema } from '../../mock-server/src/course/geometry.js';
import { solidsOf } from '../../mock-server/src/course/solids.js';
import { zonesAt } from '../../mock-server/src/course/zone-effects.js';
import { box, courseWith, FLOOR, placedAt, v, zone } from '../referee/scripted-racer.js';

const geometryOf = (shape: object, transform = placedAt(v())) => ({
  shapes: [shape],
  solids: [{ shape: 0, transform }],
  movers: [],
});
const solidsWith = (shape: object, transform?: number[]) =>
  solidsOf(courseWith([], { geometry: geometryOf(shape, transform) }));
const dropOn = (shape: object, transform?: number[]) =>
  solidsWith(shape, transform)?.raycast(v(0.01, 60, 0.02), v(0.01, -60, 0.02), 0);
const QUAD = [-1, 1, -1, 1, 1, -1, 1, 1, 1, -1, 1, 1];

test.each([
  ['box', { type: 'box', size: v(2, 2, 2) }, 1],
  ['sphere', { type: 'sphere', radius: 50 }, 50],
  ['capsule', { type: 'capsule', radius: 1, height: 6 }, 3],
  ['cylinder', { type: 'cylinder', radius: 1, height: 6 }, 3],
  ['plane', { type: 'plane', normal: v(0, 1, 0), distance: 2 }, 2],
  ['convex shape', { type: 'convex', points: [...QUAD, 0, -1, 0] }, 1],
  ['flat convex shape', { type: 'convex', points: QUAD }, 1],
  ['clockwise mesh', { type: 'mesh', points: QUAD, triangles: [0, 1, 2, 0, 2, 3] }, 1],
])('a ray meets the top of a %s, also when it is mirrored and scaled', (_name, shape, top) => {
  expect(dropOn(shape)?.point.y).toBeCloseTo(top, 1);
  const hit = dropOn(shape, [-2, 0, 0, 0, 0.5, 0, 0, 0, 1, 0, 3, 0]);
  expect(hit?.point.y).toBeCloseTo(top / 2 + 3, 1);
  expect(hit?.normal.y).toBeGreaterThan(0.9);
});

test('a mover is met where it is at that sim, in every loop', () => {
  const lift = { name: 'lift', seconds: 4, loops: true, poses: [0, 8, 0].map((y) => placedAt(v(0, y))) };
  const solids = solidsOf(courseWith([FLOOR, box(v(), v(2, 1, 2), { mover: 0 })], { movers: [lift] }));
  for (const sim of [1, 3, 401]) {
    expect(solids?.raycast(v(0, 20), v(0, -20), sim)).toMatchObject({ mover: 0, point: { y: expect.closeTo(4.5) } });
  }
  expect(solids?.raycast(v(5, 20), v(5, -20), 1)).toMatchObject({ mover: null, point: { y: 0 } });
});

test('solids are built once for a geometry, and not at all for an empty one', () => {
  const course = courseWith([FLOOR]);
  expect(solidsOf({ ...course })).toBe(solidsOf(course));
  expect(solidsOf(courseWith([]))).toBeNull();
});

test('degenerate shapes and transforms break nothing', () => {
  const number = fc.constantFrom(0, 0, 1, -1, 1e-9, 0.5, 1e6);
  const vector = fc.record({ x: number, y: number, z: number });
  const points = fc.array(fc.tuple(number, number, number), { maxLength: 12 }).map((list) => list.flat());
  const shape = fc.oneof(
    fc.record({ type: fc.constant('convex'), points }),
    fc.record({ type: fc.constant('box'), size: vector }),
    fc.record({ type: fc.constant('plane'), normal: vector, distance: number }),
    fc.record({ type: fc.constant('capsule'), radius: fc.constantFrom(1e-9, 1e6), height: fc.constantFrom(1e-9, 1) }),
  );
  fc.assert(
    fc.property(
      shape,
      fc.oneof(fc.constant(placedAt(v())), fc.array(number, { minLength: 12, maxLength: 12 })),
      (made, transform) => {
        const { shapes, solids } = geometryOf(made, transform);
        const floor = { shape: 1, transform: placedAt(v(0, -50)) };
        const geometry = {
          shapes: [...shapes, { type: 'box', size: v(9, 2, 9) }],
          solids: [...solids, { ...solids[0], mover: 0 }, floor],
          movers: [{ name: '', seconds: 1, loops: true, poses: [transform] }],
        };
        const hit = solidsOf(courseWith([], { geometry }))?.raycast(v(0, 60), v(0, -60), 0.5);
        expect(hit?.point.y).toBeGreaterThanOrEqual(-49);
      },
    ),
    { seed: 3, numRuns: 100 },
  );
});

const BOX = geometryOf({ type: 'box', size: v(1, 1, 1) });
test.each([
  [{ ...BOX, shapes: [] }, 'there are only 0 shapes'],
  [{ ...BOX, solids: [{ ...BOX.solids[0], mover: 0 }] }, 'there are only 0 movers'],
  [geometryOf({ type: 'mesh', points: QUAD, triangles: [0, 1, 4] }), "past the mesh's 4 points"],
  [geometryOf({ type: 'mesh', points: QUAD, triangles: [0, 1] }), 'three corners'],
  [geometryOf({ type: 'convex', points: [1, 2] }), 'three numbers'],
  [{ ...BOX, solids: Array(17_000).fill(BOX.solids[0]) }, '204000 triangles are past the limit of 200000'],
])('bad geometry is refused with its cause (%#)', (geometry, cause) => {
  expect(geometrySchema.safeParse(geometry).error?.issues[0]?.message).toContain(cause);
});

test('a turned zone holds the points of its own box', () => {
  const turned = { ...zone(v(), v(2, 2, 10), { kind: 'gravity', gravityScale: 0.5 }), forward: v(1, 0, 0) };
  const course = courseWith([], { zones: [turned] });
  expect(zonesAt(course, v(4.9, 0, 0.9))).toHaveLength(1);
  expect(zonesAt(course, v(0.9, 0, 4.9))).toHaveLength(0);
});
