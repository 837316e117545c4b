import { classesSchema } from '../course/classes.js';
import { courseDifference } from '../course/compare.js';
import type { Course } from '../course/course.js';
import type { Geometry } from '../course/geometry.js';
import { type PackedCourse, unpackCourse } from '../course/packed-course.js';
import { tuningSchema } from '../course/tuning.js';
import type { Queries } from './database/tables.js';
import { nextNumber } from './queries/rows.js';

/** A course that goes back to a shape older than this many changes counts as changed again. */
const REVISIONS_COMPARED = 50;
const SUM_TOLERANCE = 0.01;
/** Of a sum, for the rounding of its 32-bit terms. */
const SUM_PRECISION = 1e-7;
const WEIGHTS = 7;
const SUMS_KEPT = 1000;

/** By the packed course's key. */
const sums = new Map<string, number>();

/** Moves with any number in the geometry, such as a mover's path, but unlike a hash hardly with their rounding. */
function sumOf(geometry: Geometry): number {
  let count = 0;
  const add = (value: unknown): number => {
    if (typeof value === 'number') return Math.abs(value + 1) * (1 + (count++ % WEIGHTS) / WEIGHTS);
    if (typeof value !== 'object' || !value) return 0;
    return (Array.isArray(value) ? value : Object.values(value)).reduce((sum: number, item) => sum + add(item), 0);
  };
  return add(geometry);
}

export const isSameSum = (a: number, b: number): boolean => Math.abs(a - b) <= SUM_TOLERANCE + SUM_PRECISION * b;

/** A tuning that was stored before one of its fields existed has that field's default, so its best times carry on. */
export function storedCourse(json: string): Course {
  const course: Course = JSON.parse(json);
  const classes = course.classes && classesSchema.parse(course.classes);
  return { ...course, tuning: course.tuning && tuningSchema.parse(course.tuning), classes };
}

/** All that decides a course's revision. */
export interface CourseShape {
  /** Without its geometry. */
  outline: Course;
  geometrySum: number;
}

/** Slow for a large geometry, so it runs on the database's thread, and before a write takes the lock. */
export function shapeOf(course: PackedCourse): CourseShape {
  if (sums.size >= SUMS_KEPT) sums.clear();
  if (!sums.has(course.key)) {
    const { geometry } = unpackCourse(course);
    sums.set(course.key, geometry ? sumOf(geometry) : 0);
  }
  return { outline: course.outline, geometrySum: sums.get(course.key) ?? 0 };
}

/** The row of this course as it is now, if it has one, and the newest revision of its name. */
export async function findCourse(queries: Queries, { outline, geometrySum }: CourseShape) {
  const known = await queries
    .selectFrom('courses')
    .selectAll()
    .where('name', '=', outline.name)
    .orderBy('revision', 'desc')
    .limit(REVISIONS_COMPARED)
    .execute();
  const same = known.find(
    (row) => isSameSum(row.geometrySum, geometrySum) && !courseDifference(storedCourse(row.outline), outline),
  );
  return { same, lastRevision: known[0]?.revision ?? 0 };
}

/** A course that has changed gets a new row, and so best times of its own. */
export async function courseIdOf(queries: Queries, shape: CourseShape): Promise<number> {
  const { outline, geometrySum } = shape;
  const { same, lastRevision } = await findCourse(queries, shape);
  if (same) return same.id;
  const id = await nextNumber(queries, 'courses', 'id');
  const revision = lastRevision + 1;
  await queries
    .insertInto('courses')
    .values({ id, name: outline.name, revision, outline: JSON.stringify(outline), geometrySum })
    .execute();
  return id;
}
