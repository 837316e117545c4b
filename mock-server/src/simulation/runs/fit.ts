import { classOf } from '../../course/classes.js';
import type { Course } from '../../course/course.js';
import { markOf, partsThatDiffer } from '../../run/course-mark.js';
import type { Run } from '../../run/run.js';
import { InputError } from '../../text/input-error.js';
import { type Cheat, createRunDriver } from '../cheats/cheats.js';
import { Random } from '../random.js';
import { startOf } from './start.js';

export const HOW_TO_RECORD =
  'To record a run, finish a race in your game against "ghostline serve", and then use "ghostline runs --save FILE".';

/** As far as a game may place its racer from a marker. */
const MAX_START_METERS = 4;

/** A sentence on how the course has changed since the run, or "". */
export function changesSince(course: Course, run: Run): string {
  const parts = partsThatDiffer(run.course.mark, markOf(course, run.className));
  return parts.length > 0 ? `Since the run was recorded, the course has changed in its ${parts.join(', ')}.` : '';
}

function misfit(course: Course, run: Run): string | null {
  const { offMeters } = startOf(course, run);
  const shared = partsThatDiffer(run.course.mark, markOf(course));
  if (run.course.name !== course.name && shared.includes('gates'))
    return `it is of the course "${run.course.name}", and the race is on "${course.name}". Name that course's file too`;
  if (offMeters > MAX_START_METERS) return `it sets off ${offMeters.toFixed(1)} m from the start. Record it again`;
  if (run.course.tickRate !== course.tickRate)
    return `it has ${run.course.tickRate} physics steps a second, and the course ${course.tickRate}. Record it again`;
  if (run.course.laps < course.laps)
    return `it ends after lap ${run.course.laps}, and the course has ${course.laps}. Record it again`;
  if (run.className && !classOf(course, run.className))
    return `the course lacks its class "${run.className}". Export the course again`;
  return null;
}

/** Refuses a run that cannot be raced here, with this cheat. One of an older revision can: that is what QA is for. */
export function checkRun(course: Course, run: Run, cheat: Cheat | null = null): void {
  const cause = misfit(course, run);
  if (cause) throw new InputError(`The run does not fit: ${cause}.`);
  if (cheat) createRunDriver(course, run, cheat, new Random(0));
}
