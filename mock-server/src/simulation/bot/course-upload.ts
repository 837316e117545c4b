import { deflateSync } from 'node:zlib';
import type { Course } from '../../course/course.js';
import { asVersion1 } from '../../course/version-1.js';
import { canGrow } from '../../protocol/fields.js';

const CHUNK_BYTES = 16_000;
const outlines = new WeakMap<Course, Uint8Array[]>();

const asSent = (course: Course, version: number): { geometry: unknown } =>
  canGrow({ version }) ? course : asVersion1(course);

/** `version` is the protocol's. */
export function outlineOf(course: Course, version: number): Uint8Array {
  const byVersion = outlines.get(course) ?? [];
  outlines.set(course, byVersion);
  byVersion[version] ??= deflateSync(JSON.stringify({ ...asSent(course, version), geometry: undefined }));
  return byVersion[version];
}

export function geometryChunksOf(course: Course, version: number): Uint8Array[] {
  const bytes = deflateSync(JSON.stringify(asSent(course, version).geometry));
  return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
}
