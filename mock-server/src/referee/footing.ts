import { Box3 } from 'three';
import type { Body } from '../course/body.js';
import type { Course } from '../course/course.js';
import { type Solids, solidsOf } from '../course/solids.js';
import type { Tuning } from '../course/tuning.js';
import { distance, horizontalLength, lerp, subtract, type Vector } from '../course/vector.js';
import { REACH_METERS } from './reach.js';
import { KERB_METERS } from './walls.js';

/** For a course with no tuning. */
const USUAL_SPEED = 10;
const STRIDE_METERS = 1;
const LONGEST_RUN_METERS = 64;
/** A game drops its racer from a marker that is about this high, even one that cannot jump. */
const HOP_METERS = { least: 1.5, most: 4 };

const column = new Box3();

/** The least time in which a racer gets from one point to another by itself. */
export function runSeconds({ tuning }: Course, from: Vector, to: Vector): number {
  const way = subtract(to, from);
  if (!tuning) return distance(from, to) / USUAL_SPEED;
  const verticalSpeed = Math.max(tuning.maxHorizontalSpeed, way.y > 0 ? tuning.maxRiseSpeed : tuning.maxFallSpeed);
  const seconds = (meters: number, speed: number): number => (meters > 0 ? meters / speed : 0);
  return Math.max(seconds(horizontalLength(way), tuning.maxHorizontalSpeed), seconds(Math.abs(way.y), verticalSpeed));
}

function hopMeters({ maxRiseSpeed, gravity }: Tuning): number {
  return Math.min(HOP_METERS.most, Math.max(HOP_METERS.least, maxRiseSpeed ** 2 / (2 * gravity)));
}

function hasSurfaceWithin(solids: Solids, body: Body, point: Vector, meters: number, sim: number): boolean {
  const { x, y, z } = point;
  const bottom = y - body.below - meters;
  column.min.set(x - body.radius, bottom, z - body.radius);
  column.max.set(x + body.radius, y, z + body.radius);
  if (solids.still.touches(column.expandByScalar(0.1))) return true;
  return solids.raycast({ x, y: y + KERB_METERS, z }, { x, y: bottom, z }, sim) !== null;
}

/** Whether a racer at `point` stands on something, as far as the referee can know. */
export function isOnGround(course: Course, body: Body, point: Vector, sim: number): boolean {
  const solids = solidsOf(course);
  return !solids || hasSurfaceWithin(solids, body, point, REACH_METERS, sim);
}

/** Whether a racer could go straight from one place to another, walls aside, and never be more than a hop off the ground. */
export function canRun(course: Course, body: Body, from: Vector, to: Vector, sim: number): boolean {
  const { tuning } = course;
  const solids = tuning && solidsOf(course);
  if (!tuning || !solids || tuning.gravity === 0) return true;
  const meters = distance(from, to);
  if (meters > LONGEST_RUN_METERS) return false;
  const strides = Math.max(1, Math.ceil(meters / STRIDE_METERS));
  for (let stride = strides; stride >= 0; stride--) {
    if (!hasSurfaceWithin(solids, body, lerp(from, to, stride / strides), hopMeters(tuning), sim)) return false;
  }
  return true;
}
