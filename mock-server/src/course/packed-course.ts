import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Course } from './course.js';
import { type Geometry, geometrySchema } from './geometry.js';

/** A course that is quick to copy to another thread, where its geometry would take a long pause. */
export interface PackedCourse {
  /** The same for equal courses, in any room. */
  key: string;
  outline: Course;
  geometry: Uint8Array | null;
}

const packedGeometries = new WeakMap<Geometry, Uint8Array>();
const packedCourses = new WeakMap<Course, PackedCourse>();

/** Spares packing a geometry that was read from `deflated`. */
export function keepPacked(geometry: Geometry, deflated: Uint8Array): void {
  packedGeometries.set(geometry, deflated);
}

/** As deflated JSON. */
export function packGeometry(geometry: Geometry): Uint8Array {
  const deflated = packedGeometries.get(geometry) ?? deflateSync(JSON.stringify(geometry));
  keepPacked(geometry, deflated);
  return deflated;
}

function pack(course: Course): PackedCourse {
  const outline = { ...course, geometry: null };
  const geometry = course.geometry && packGeometry(course.geometry);
  const key = createHash('sha256')
    .update(JSON.stringify(outline))
    .update(geometry ?? '')
    .digest('hex');
  return { key, outline, geometry };
}

export function packCourse(course: Course): PackedCourse {
  const packed = packedCourses.get(course) ?? pack(course);
  packedCourses.set(course, packed);
  return packed;
}

export function unpackCourse({ outline, geometry }: PackedCourse): Course {
  return { ...outline, geometry: geometry && geometrySchema.parse(JSON.parse(inflateSync(geometry).toString())) };
}
