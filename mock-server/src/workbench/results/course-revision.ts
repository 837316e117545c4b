import { courseDifference } from '../../course/compare.js';
import type { Course } from '../../course/course.js';
import type { Geometry } from '../../course/geometry.js';
import { tuningSchema } from '../../course/tuning.js';
import type { Database } from './database.js';

/** A course that goes back to a shape older than this many changes counts as changed again. */
const REVISIONS_COMPARED = 50;
const SUM_TOLERANCE = 0.01;
/** Of a sum, for the rounding of its 32-bit terms. */
const SUM_PRECISION = 1e-7;
const WEIGHTS = 7;

const sums = new WeakMap<Geometry, number>();

/** Moves with any number in the geometry, such as a mover's path, but unlike a hash hardly with their rounding. */
function sumOf(geometry: Geometry): number {
  let count = 0;
  const add = (value: unknown): number => {
    if (typeof value === 'number') return Math.abs(value + 1) * (1 + (count++ % WEIGHTS) / WEIGHTS);
    if (typeof value !== 'object' || !value) return 0;
    return (Array.isArray(value) ? value : Object.values(value)).reduce((sum: number, item) => sum + add(item), 0);
  };
  const sum = sums.get(geometry) ?? add(geometry);
  sums.set(geometry, sum);
  return sum;
}

/** A tuning that was stored before one of its fields existed has that field's default, so its best times carry on. */
function storedCourse(json: string): Course {
  const course: Course = JSON.parse(json);
  return { ...course, tuning: course.tuning && tuningSchema.parse(course.tuning) };
}

/** The row of this course as it is now. One that has changed gets a new row, and so best times of its own. */
export function courseIdOf(database: Database, course: Course): number {
  const sum = course.geometry ? sumOf(course.geometry) : 0;
  const known = database.all<{ id: number; revision: number; outline: string; sum: number }>(
    'SELECT id, revision, outline, geometry_sum AS sum FROM courses WHERE name = ? ORDER BY revision DESC LIMIT ?',
    course.name,
    REVISIONS_COMPARED,
  );
  const same = known.find(
    (row) =>
      Math.abs(row.sum - sum) <= SUM_TOLERANCE + SUM_PRECISION * sum &&
      !courseDifference(storedCourse(row.outline), course),
  );
  if (same) return same.id;
  return database.run(
    'INSERT INTO courses (name, revision, outline, geometry_sum) VALUES (?, ?, ?, ?)',
    course.name,
    (known[0]?.revision ?? 0) + 1,
    JSON.stringify({ ...course, geometry: null }),
    sum,
  );
}
