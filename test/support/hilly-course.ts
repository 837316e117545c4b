import { gateAt, straightCourse, WALKER } from './straight-course.js';

const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];

/** The straight course on one mesh of 2 × `cells`² triangles, which is level under the racer and hilly beside it. */
export function hillyCourse(cells: number) {
  const points: number[] = [];
  const triangles: number[] = [];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const [x, z] = [(400 * column) / cells - 20, (400 * row) / cells - 200];
      const y = Math.abs(z) < 20 ? 0 : 3 * Math.sin(x / 9) * Math.cos(z / 7);
      points.push(...[x, y, z].map((meters) => Math.round(meters * 1000) / 1000 || 0));
      const corner = row * (cells + 1) + column;
      if (row < cells && column < cells) {
        triangles.push(corner, corner + 1, corner + cells + 1, corner + 1, corner + cells + 2, corner + cells + 1);
      }
    }
  }
  return straightCourse({
    tuning: WALKER,
    gates: [gateAt(20)],
    geometrySummary: { solids: 1, movers: 0, originSum: { x: 0, y: 0, z: 0 }, sizeSum: cells },
    geometry: {
      shapes: [{ type: 'mesh', points, triangles }],
      solids: [{ shape: 0, transform: IDENTITY }],
      movers: [],
    },
  });
}
