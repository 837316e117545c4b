import { inflateSync } from 'node:zlib';
import type { ZodType } from 'zod';
import { courseDifference } from '../course/compare.js';
import { type Course, courseSchema } from '../course/course.js';
import { geometrySchema } from '../course/geometry.js';
import { solidsOf } from '../course/solids.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_GEOMETRY_BYTES, MAX_OUTLINE_BYTES } from '../protocol/limits.js';
import type { RoomOptions } from './options.js';

const MAX_CAUSE_LENGTH = 300;

function invalid(cause: string): Refusal {
  return new Refusal('course_invalid', `The course cannot be raced: ${cause.slice(0, MAX_CAUSE_LENGTH)}.`);
}

function inflateJson(deflated: Uint8Array, maxBytes: number): unknown {
  try {
    return JSON.parse(inflateSync(deflated, { maxOutputLength: maxBytes }).toString());
  } catch (error) {
    throw invalid(error instanceof RangeError ? `it is over ${maxBytes / 1024} KiB` : 'it is not deflated JSON');
  }
}

function parse<T>(schema: ZodType<T>, json: unknown): T {
  const { data, error } = schema.safeParse(json);
  const issue = error?.issues[0];
  if (!issue) return data as T;
  const [section, index, key] = issue.path;
  if (section === 'zones' && key === 'kind') {
    const zone = (json as { zones: { name?: unknown; kind?: unknown }[] }).zones[Number(index)];
    const [name, kind] = [zone?.name, zone?.kind].map((value) => JSON.stringify(value));
    throw invalid(`zone ${name} is of kind ${kind}, which this server does not know. Update the server`);
  }
  if (section === 'version') throw invalid('its format is newer than this server. Update the server');
  throw invalid(`${issue.path.join('.') || 'it'}: ${issue.message}`);
}

export function readOutline(deflated: Uint8Array): Course {
  return { ...parse(courseSchema, inflateJson(deflated, MAX_OUTLINE_BYTES)), geometry: null };
}

export function withGeometry(course: Course, deflated: Uint8Array): Course {
  const complete = { ...course, geometry: parse(geometrySchema, inflateJson(deflated, MAX_GEOMETRY_BYTES)) };
  try {
    solidsOf(complete);
  } catch (error) {
    throw invalid(error instanceof Error ? error.message : 'its geometry is broken');
  }
  return complete;
}

/** A trusted course keeps its own tuning, so that a server can tighten it without a new build of the game. */
function differenceFrom(course: Course, outline: Course, { courses }: RoomOptions): string | null {
  if (!courses) return courseDifference(course, outline);
  // A game with no tuning of its own does not describe its solids.
  const geometrySummary = outline.tuning ? outline.geometrySummary : course.geometrySummary;
  return courseDifference(course, { ...outline, tuning: course.tuning, geometrySummary });
}

export function checkSameCourse(course: Course, outline: Course, options: RoomOptions): void {
  const difference = differenceFrom(course, outline, options);
  if (!difference) return;
  const owner = options.courses ? "server's" : "room's";
  const cure = outline.name === course.name ? 'Update your build.' : `This room races "${course.name}".`;
  throw new Refusal('course_mismatch', `Course "${outline.name}" differs from the ${owner}: ${difference}. ${cure}`);
}

/** The course of a new room, whose first client sent `outline`. */
export function chooseCourse(outline: Course, options: RoomOptions): Course {
  const { courses, mode } = options;
  if (!courses) {
    if (mode !== 'enforce' || outline.tuning) return outline;
    throw invalid('it has no tuning, and this server enforces one. Give the GhostlineCourse a GhostlineTuning');
  }
  const named = courses.filter(({ name }) => name === outline.name);
  const course = [...named, ...courses].find((trusted) => !differenceFrom(trusted, outline, options)) ?? named[0];
  if (!course) throw invalid(`this server does not have "${outline.name}". Export it to the server's --courses folder`);
  checkSameCourse(course, outline, options);
  return course;
}
