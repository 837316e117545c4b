import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapOf } from '../../../mock-server/src/workbench/api/course-map.js';
import { outlineAround } from '../../../mock-server/src/workbench/api/outline.js';
import { gateAt, straightCourse } from '../../support/straight-course.js';

const at = (x, y, z) => [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, z];
const box = { type: 'box', size: { x: 2, y: 4, z: 6 } };
const geometry = {
  shapes: [box],
  solids: [
    { shape: 0, transform: at(10, 20, 30) },
    { shape: 0, transform: at(0, 0, 0), mover: 0 },
  ],
  movers: [{ name: 'lift', seconds: 2, loops: true, poses: [at(0, 0, 0), [0, 1, 0, -1, 0, 0, 0, 0, 1, 1, 2, 3]] }],
};
const text = (spots) => spots.join(' ');

test('a 3D course is seen from above', () => {
  const { view, solids, gates } = mapOf(straightCourse({ geometry }));
  expect([view, text(solids[0].outline), solids[0].height]).toEqual(['top', '9,27 11,27 11,33 9,33', 22]);
  expect(gates.map(({ outline }) => text(outline))).toEqual(['20,-2 20,2', '40,-2 40,2', '60,-2 60,2']);
});

test('a gate is drawn with its alternatives', () => {
  const { gates } = mapOf(straightCourse({ version: 2, gates: [gateAt(20, { alternatives: [gateAt(25)] })] }));
  expect(gates[0].alternatives.map(({ outline }) => text(outline))).toEqual(['25,-2 25,2']);
});

test('a 2D course is seen from the side, with up at the top', () => {
  const { view, solids, movers } = mapOf(straightCourse({ geometry, pixelsPerMeter: 32 }));
  expect([view, text(solids[0].outline)]).toEqual(['side', '9,-22 11,-22 11,-18 9,-18']);
  expect(movers[0].poses[1]).toEqual([0, -1, 1, 0, 1, -2]);
});

test('of a huge mesh, the largest triangles are drawn', () => {
  const points = [0, 0, 0, 1, 0, 0, 0, 0, 1, 90, 0, 0];
  const triangles = [...Array(5000).fill([0, 1, 2]).flat(), 0, 3, 2];
  const mesh = {
    shapes: [{ type: 'mesh', points, triangles }],
    solids: [{ shape: 0, transform: at(0, 0, 0) }],
    movers: [],
  };
  const { solids } = mapOf(straightCourse({ geometry: mesh }));
  expect(solids).toHaveLength(4000);
  expect(solids.map(({ outline }) => text(outline))).toContain('0,0 90,0 0,1');
});

test('an outline has every spot on its inner side', () => {
  const coordinate = fc.integer({ min: -20, max: 20 });
  const property = fc.property(fc.array(fc.tuple(coordinate, coordinate), { minLength: 2 }), (spots) => {
    const outline = outlineAround(spots);
    expect(outline.length).toBeGreaterThan(1);
    outline.forEach(([ax, ay], index) => {
      const [bx, by] = outline[(index + 1) % outline.length];
      expect(spots.filter(([x, y]) => (bx - ax) * (y - ay) < (by - ay) * (x - ax))).toEqual([]);
    });
  });
  fc.assert(property, { seed: 1 });
});
