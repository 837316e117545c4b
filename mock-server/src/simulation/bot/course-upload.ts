import { deflateSync } from 'node:zlib';
import type { Course } from '../../course/course.js';

const CHUNK_BYTES = 16_000;
const outlines = new WeakMap<Course, Uint8Array>();

export function outlineOf(course: Course): Uint8Array {
  const outline = outlines.get(course) ?? deflateSync(JSON.stringify({ ...course, geometry: undefined }));
  outlines.set(course, outline);
  return outline;
}

export function geometryChunksOf(course: Course): Uint8Array[] {
  const bytes = deflateSync(JSON.stringify(course.geometry));
  return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
}
