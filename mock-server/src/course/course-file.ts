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
import { unreadable } from '../text/text-file.js';
import { COURSE_VERSION, type Course, courseSchema } from './course.js';
import { type Tuning, tuningSchema } from './tuning.js';
import { TUNING_FIELDS } from './tuning-fields.js';
import { readTuningResource } from './tuning-resource.js';
import { COURSE_1_KEYS } from './version-1.js';

export const COURSE_FORMAT = 'ghostline-course';
export const TUNING_FORMAT = 'ghostline-tuning';
const TUNING_VERSION = 2;

const tuningFileSchema = z.strictObject({
  format: z.literal(TUNING_FORMAT),
  version: z.literal([1, TUNING_VERSION]),
  ...tuningSchema.shape,
});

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
  expectFormat(source, TUNING_FORMAT, TUNING_VERSION);
  const { format: _format, version: _version, ...tuning } = conform(source, tuningFileSchema);
  return tuning;
}

/** A tuning as its JSON or YAML file has it. It is version 1 unless it uses something newer. */
export function tuningFile(tuning: Tuning): z.infer<typeof tuningFileSchema> {
  const newer = TUNING_FIELDS.filter(({ key }) => !COURSE_1_KEYS.tuning?.includes(key));
  const isOld = !tuning.moves?.length && newer.every((field) => tuning[field.key] === field.default);
  return { format: TUNING_FORMAT, version: isOld ? 1 : TUNING_VERSION, ...tuning };
}

export const isResourceFile = (path: string): boolean => extname(path).toLowerCase() === '.tres';

/** A tuning in metres. Only a `.tres` is in the scene's own units, and so needs the scale of a 2D course. */
export function readTuningFile(path: string, pixelsPerMeter: number | null = null): Tuning {
  return isResourceFile(path) ? readTuningResource(path, pixelsPerMeter ?? 1) : tuningFrom(readDocument(path));
}
