import { BoxGeometry, type BufferGeometry, CapsuleGeometry, CylinderGeometry, PlaneGeometry, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import type { Shape } from './geometry.js';

/** Nine numbers a triangle, its corners counter-clockwise from the front. */
export type Triangles = ArrayLike<number>;

const PLANE_SIZE_METERS = 60_000;
const FLAT_METERS = 0.002;

function cornersOf(geometry: BufferGeometry): Triangles {
  return geometry.toNonIndexed().getAttribute('position').array;
}

function capsule(radius: number, height: number, segments: number): Triangles {
  return cornersOf(new CapsuleGeometry(radius, Math.max(0, height - 2 * radius), segments / 4, segments));
}

function plane(normal: Vector3, distance: number): Triangles {
  if (normal.lengthSq() === 0) return [];
  const { x, y, z } = normal.normalize().clone().multiplyScalar(distance);
  return cornersOf(new PlaneGeometry(PLANE_SIZE_METERS, PLANE_SIZE_METERS).lookAt(normal).translate(x, y, z));
}

function isFlat(points: Vector3[], origin: Vector3): boolean {
  const offsets = points.map((point) => point.clone().sub(origin));
  const longest = (vectors: Vector3[]) => vectors.reduce((a, b) => (b.lengthSq() > a.lengthSq() ? b : a));
  const axis = longest(offsets);
  const normal = longest(offsets.map((offset) => offset.clone().cross(axis))).normalize();
  return offsets.every((offset) => Math.abs(offset.dot(normal)) < FLAT_METERS);
}

function hull(numbers: number[]): Triangles {
  const points = Array.from({ length: numbers.length / 3 }, (_, at) => new Vector3().fromArray(numbers, 3 * at));
  const first = points[0];
  if (!first) return [];
  // A hull needs volume, and Godot accepts a flat convex shape.
  const thicken = (point: Vector3) =>
    [0, 1, 2].map((axis) => point.clone().setComponent(axis, point.getComponent(axis) + FLAT_METERS));
  if (isFlat(points, first)) points.push(...points.flatMap(thicken));
  try {
    return new ConvexHull()
      .setFromPoints(points)
      .faces.flatMap(({ edge }) => [edge, edge.next, edge.next.next].flatMap((side) => side.head().point.toArray()));
  } catch {
    // Points too ill-conditioned for a hull enclose nothing that a racer could meet.
    return [];
  }
}

function mesh(points: number[], corners: number[]): Triangles {
  const triangles = new Float32Array(3 * corners.length);
  for (let at = 0; at < corners.length; at++) {
    // Read backwards, which turns Godot's clockwise order around.
    const corner = corners[corners.length - 1 - at] ?? 0;
    for (let axis = 0; axis < 3; axis++) triangles[3 * at + axis] = points[3 * corner + axis] ?? 0;
  }
  return triangles;
}

/** A shape's surface. A round one gets `segments` sides, a multiple of 4, and lies just inside the true shape. */
export function trianglesOf(shape: Shape, segments: number): Triangles {
  switch (shape.type) {
    case 'box':
      return cornersOf(new BoxGeometry(Math.abs(shape.size.x), Math.abs(shape.size.y), Math.abs(shape.size.z)));
    case 'sphere':
      return capsule(shape.radius, 0, segments);
    case 'capsule':
      return capsule(shape.radius, shape.height, segments);
    case 'cylinder':
      return cornersOf(new CylinderGeometry(shape.radius, shape.radius, shape.height, segments));
    case 'plane':
      return plane(new Vector3().copy(shape.normal), shape.distance);
    case 'convex':
      return hull(shape.points);
    case 'mesh':
      return mesh(shape.points, shape.triangles);
  }
}
