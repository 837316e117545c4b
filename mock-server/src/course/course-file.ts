import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import * as z from 'zod';
import {
  conform,
  DOCUMENT_EXTENSIONS,
  errorIn,
  expectFormat,
  formatOf,
  readDocument,
  type Source,
} from '../text/document.js';
import { InputError } from '../text/input-error.js';
import { readTextFile, unreadable } from '../text/text-file.js';
import { COURSE_VERSION, type Course, courseSchema } from './course.js';
import { perTuningField, type Tuning, tuningSchema } from './tuning.js';
import { TUNING_FIELDS, UNSET } from './tuning-fields.js';
import { resourceSource } from './tuning-resource.js';

export const COURSE_FORMAT = 'ghostline-course';
export const TUNING_FORMAT = 'ghostline-tuning';
const MAX_RESOURCE_BYTES = 2 ** 20;

const tuningFileSchema = z.strictObject({
  format: z.literal(TUNING_FORMAT),
  version: z.literal(1),
  ...tuningSchema.shape,
});

/** Keyed as the file is, so that a suggestion is spelled as Godot needs it. */
const resourceSchema = z.strictObject(
  Object.fromEntries(
    TUNING_FIELDS.map((field) => [field.property, z.number().default(field.startsUnset ? UNSET : field.default)]),
  ),
);

export function courseFrom(source: Source): Course {
  expectFormat(source, COURSE_FORMAT, COURSE_VERSION);
  return conform(source, courseSchema);
}

export function readCourseFile(path: string): Course {
  return courseFrom(readDocument(path));
}

function documentsIn(directory: string): string[] {
  try {
    return readdirSync(directory, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => join(directory, name))
      .filter((path) => DOCUMENT_EXTENSIONS.includes(extname(path).toLowerCase()))
      .sort();
  } catch (error) {
    throw unreadable(directory, error);
  }
}

/** The courses that a server is to trust. Each needs a tuning, and its geometry if it has any; tunings are skipped. */
export function readCourseDirectory(directory: string): Course[] {
  const courses: Course[] = [];
  for (const path of documentsIn(directory)) {
    const source = readDocument(path);
    if (formatOf(source, [TUNING_FORMAT])) continue;
    const course = courseFrom(source);
    const refuse = (key: string, cause: string): Error => errorIn(source, [key], `course "${course.name}" ${cause}`);
    if (!course.tuning)
      throw refuse('tuning', 'has no tuning to enforce. Give its GhostlineCourse one, and export it again.');
    if (course.geometrySummary && !course.geometry) throw refuse('geometry', 'lacks its geometry. Export it again.');
    courses.push(course);
  }
  if (courses.length > 0) return courses;
  throw new InputError(`${directory}: it holds no course. Export one with addons/ghostline/export_course.gd.`);
}

export function tuningFrom(source: Source): Tuning {
  expectFormat(source, TUNING_FORMAT, 1);
  const { format: _format, version: _version, ...tuning } = conform(source, tuningFileSchema);
  return tuning;
}

/** A tuning as its JSON or YAML file has it. */
export function tuningFile(tuning: Tuning): z.infer<typeof tuningFileSchema> {
  return { format: TUNING_FORMAT, version: 1, ...tuning };
}

export const isResourceFile = (path: string): boolean => extname(path).toLowerCase() === '.tres';

/** A tuning in metres. Only a `.tres` is in the scene's own units, and so needs the scale of a 2D course. */
export function readTuningFile(path: string, pixelsPerMeter: number | null = null): Tuning {
  if (!isResourceFile(path)) return tuningFrom(readDocument(path));
  const source = resourceSource(readTextFile(path, MAX_RESOURCE_BYTES), path);
  const written = conform(source, resourceSchema);
  const unitsPerMeter = pixelsPerMeter ?? 1;
  const value = perTuningField((field) => {
    const number = written[field.property] ?? 0;
    return field.startsUnset && number < 0 ? field.default : number / (field.scales ? unitsPerMeter : 1);
  });
  return conform({ ...source, value }, tuningSchema);
}
