import { inflateSync } from 'node:zlib';
import type { ZodType } from 'zod';
import { bodyProblem } from '../../course/body.js';
import { classOf } from '../../course/classes.js';
import { courseDifference } from '../../course/compare.js';
import { type Course, courseSchema } from '../../course/course.js';
import { type Geometry, geometrySchema } from '../../course/geometry.js';
import { buildSolids } from '../../course/solids.js';
import type { Steps } from '../../course/steps.js';
import { Refusal } from '../../protocol/errors.js';
import { FIRST_ISSUE_ONLY } from '../../text/first-issue.js';
import type { RoomOptions } from '../options.js';

const MAX_CAUSE_LENGTH = 300;
/** Above what the largest legal geometry needs. Each takes two bytes to send and about sixty to hold. */
const MAX_CONTAINERS = 1_000_000;
const QUICK_JSON_BYTES = 128 * 1024;
const OPEN_LIST = 0x5b;
const OPEN_OBJECT = 0x7b;

function invalid(cause: string): Refusal {
  return new Refusal('course_invalid', `The course cannot be raced: ${cause.slice(0, MAX_CAUSE_LENGTH)}.`);
}

export function inflate(deflated: Uint8Array, maxBytes: number, tooLarge?: () => Refusal): Buffer {
  try {
    return inflateSync(deflated, { maxOutputLength: maxBytes });
  } catch (error) {
    if (!(error instanceof RangeError)) throw invalid('it is not deflated JSON');
    throw tooLarge?.() ?? invalid(`it is over ${maxBytes / 1024} KiB`);
  }
}

/** Whether it takes more than a few milliseconds to read. */
export function isSlowToRead(deflated: Uint8Array): boolean {
  try {
    inflateSync(deflated, { maxOutputLength: QUICK_JSON_BYTES });
    return false;
  } catch (error) {
    return error instanceof RangeError;
  }
}

function parseJson(bytes: Buffer): unknown {
  let containers = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === OPEN_LIST || bytes[at] === OPEN_OBJECT) containers++;
  if (containers > MAX_CONTAINERS) throw invalid(`it has over ${MAX_CONTAINERS} lists and objects`);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw invalid('it is not deflated JSON');
  }
}

function parse<T>(schema: ZodType<T>, json: unknown): T {
  const { data, error } = schema.safeParse(json, FIRST_ISSUE_ONLY);
  const issue = error?.issues[0];
  if (!issue) return data as T;
  const [section, index, key] = issue.path;
  if (section === 'zones' && key === 'kind') {
    const zone = (json as { zones: { name?: unknown; kind?: unknown }[] }).zones[Number(index)];
    const [name, kind] = [zone?.name, zone?.kind].map((value) =>
      typeof value === 'string' ? JSON.stringify(value) : '?',
    );
    throw invalid(`zone ${name} is of kind ${kind}, which this server does not know. Update the server`);
  }
  if (section === 'version') throw invalid('its format is newer than this server. Update the server');
  throw invalid(`${issue.path.join('.') || 'it'}: ${issue.message}`);
}

export function outlineFrom(json: Buffer): Course {
  return { ...parse(courseSchema, parseJson(json)), geometry: null };
}

export function* geometryFrom(json: Buffer): Steps<Geometry> {
  const parsed = parseJson(json);
  yield;
  return parse(geometrySchema, parsed);
}

/** Done in the lobby, so that no race waits for it. */
export function* prepareSolids(course: Course): Steps<void> {
  try {
    yield* buildSolids(course);
  } catch (error) {
    throw invalid(error instanceof Error ? error.message : 'its geometry is broken');
  }
}

/** A trusted course keeps its own tuning, so that a server can tighten it without a new build of the game. */
export function differenceFrom(course: Course, outline: Course, { courses }: RoomOptions): string | null {
  if (!courses) return courseDifference(course, outline);
  // A game with no tuning of its own may not describe its solids.
  const geometrySummary = outline.tuning ? outline.geometrySummary : course.geometrySummary;
  const classes = outline.classes?.map((own) => classOf(course, own.name) ?? own);
  return courseDifference(course, { ...outline, tuning: course.tuning, classes, geometrySummary });
}

export function checkSameCourse(course: Course, outline: Course, options: RoomOptions): void {
  const difference = differenceFrom(course, outline, options);
  if (!difference) return;
  const owner = options.courses ? "server's" : "room's";
  const cure = outline.name === course.name ? 'Update your build.' : `This room races "${course.name}".`;
  throw new Refusal('course_mismatch', `Course "${outline.name}" differs from the ${owner}: ${difference}. ${cure}`);
}

/** Refuses a racer whose body no tuning of the course admits. */
export function checkBody(course: Course, { body }: Course, { mode }: RoomOptions): void {
  const problem = mode === 'watch' ? null : bodyProblem(body, course.tuning);
  if (!problem || course.classes?.some(({ tuning }) => !bodyProblem(body, tuning))) return;
  throw new Refusal('course_invalid', problem);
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
