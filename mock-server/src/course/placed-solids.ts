import { Box3, Matrix4, Vector3 } from 'three';
import { type Geometry, MAX_TRIANGLES, type Solid } from './geometry.js';
import { type Triangles, trianglesOf } from './shape-triangles.js';
import type { Steps } from './steps.js';

/** A solid as triangles in the world, or in its mover's frame. */
export interface PlacedSolid extends Pick<Solid, 'kind' | 'mover' | 'openedBy'> {
  triangles: Float32Array;
  bounds: Box3;
}

const FEWEST_SEGMENTS = 12;
const MOST_SEGMENTS = 96;
const ROUNDING_ERROR_METERS = 0.08;
const NUMBERS_PER_STEP = 9000;

/** Reads the basis's three columns and the origin. */
export function matrixOf(transform: number[]): Matrix4 {
  const column = (at: number) => new Vector3().fromArray(transform, 3 * at);
  return new Matrix4().makeBasis(column(0), column(1), column(2)).setPosition(column(3));
}

function segmentsFor(radius: number): number {
  const needed = Math.PI * Math.sqrt(radius / ROUNDING_ERROR_METERS);
  return Math.min(MOST_SEGMENTS, Math.max(FEWEST_SEGMENTS, 4 * Math.ceil(needed / 4)));
}

function* transformed(local: Triangles, matrix: Matrix4, bounds: Box3): Steps<Float32Array> {
  const placed = new Float32Array(local.length);
  const isMirrored = matrix.determinant() < 0;
  const corner = new Vector3();
  for (let at = 0; at < local.length; at += 3) {
    if (at > 0 && at % NUMBERS_PER_STEP === 0) yield;
    // A mirror turns a triangle inside out, and reversing its corners turns it back.
    corner.fromArray(local, isMirrored ? local.length - 3 - at : at);
    corner.applyMatrix4(matrix).toArray(placed, at);
    bounds.expandByPoint(corner.fromArray(placed, at));
  }
  return placed;
}

/** Every solid that has a surface. */
export function* placeSolids({ shapes, solids }: Geometry): Steps<PlacedSolid[]> {
  const made = new Map<string, Triangles>();
  const placed: PlacedSolid[] = [];
  // Large round shapes get more sides than they count as, for as long as this lasts.
  let spareTriangles = MAX_TRIANGLES;
  for (const { shape: shapeIndex, transform, kind, mover, openedBy } of solids) {
    yield;
    const shape = shapes[shapeIndex];
    if (!shape) continue;
    const matrix = matrixOf(transform);
    const radius = 'radius' in shape && spareTriangles > 0 ? shape.radius * matrix.getMaxScaleOnAxis() : 0;
    const segments = segmentsFor(radius);
    const key = `${shapeIndex} ${segments}`;
    const local = made.get(key) ?? trianglesOf(shape, segments);
    made.set(key, local);
    if (local.length === 0) continue;
    if (segments > FEWEST_SEGMENTS) spareTriangles -= local.length / 9;
    const bounds = new Box3();
    const triangles = yield* transformed(local, matrix, bounds);
    placed.push({ kind, mover, openedBy, triangles, bounds });
  }
  return placed;
}
