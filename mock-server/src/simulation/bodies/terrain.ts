import type { Course } from '../../course/course.js';
import { solidsOf } from '../../course/solids.js';
import { distance, type Vector } from '../../course/vector.js';

export interface Hit {
  point: Vector;
  normal: Vector;
  mover: number | null;
}

/** A course as a body feels it. */
export interface Terrain {
  course: Course;
  raycast(from: Vector, to: Vector, sim: number): Hit | null;
  /** How far the racer's origin is above its foot. */
  rideMeters: number;
  radiusMeters: number;
  heightMeters: number;
  /** Whether waiting here may open a way. */
  isNearMover(point: Vector): boolean;
}

/** The gap that a foot keeps from the floor, so that the next ray starts outside it. */
export const SKIN_METERS = 0.02;
const MAX_RIDE_METERS = 1;
const USUAL_RADIUS_METERS = 0.4;
const USUAL_HEIGHT_METERS = 1.3;
const MOVER_REACH_METERS = 12;
const MOVER_SAMPLES = 8;

export const raise = ({ x, y, z }: Vector, meters: number): Vector => ({ x, y: y + meters, z });
export const isFloor = (hit: Hit): boolean => hit.normal.y > 0.6;

/** Where a course does not give its racer's size, its respawn points are about as high as the racer's origin. */
function rideHeight(course: Course, raycast: Terrain['raycast']): number {
  const heights = [course.start, ...course.gates.map((gate) => gate.respawn)].map((point) => {
    const floor = raycast(raise(point, 0.2), raise(point, -MAX_RIDE_METERS), 0);
    return floor ? point.y - floor.point.y : MAX_RIDE_METERS;
  });
  return Math.max(0, Math.min(...heights) - SKIN_METERS);
}

/** Null for a course without solids. */
export function terrainOf(course: Course): Terrain | null {
  const solids = solidsOf(course);
  if (!solids || !course.geometry) return null;
  const raycast: Terrain['raycast'] = (from, to, sim) => solids.raycast(from, to, sim);
  const moverPlaces = course.geometry.movers.flatMap(({ poses }) =>
    poses
      .filter((_, index) => index % Math.ceil(poses.length / MOVER_SAMPLES) === 0)
      .map((pose) => ({ x: pose[9] ?? 0, y: pose[10] ?? 0, z: pose[11] ?? 0 })),
  );
  return {
    course,
    raycast,
    rideMeters: course.body?.below ?? rideHeight(course, raycast),
    radiusMeters: course.body?.radius ?? USUAL_RADIUS_METERS,
    heightMeters: course.body ? course.body.below + course.body.above : USUAL_HEIGHT_METERS,
    isNearMover: (point) => moverPlaces.some((place) => distance(place, point) < MOVER_REACH_METERS),
  };
}
