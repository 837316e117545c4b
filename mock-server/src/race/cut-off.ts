import { type Course, gateAfter } from '../course/course.js';
import { distance } from '../course/vector.js';
import type { Entrant } from './entrant.js';

/** After the first finish the others have `share` of that racer's time, and at least `leastSeconds`. */
export interface CutOffRule {
  leastSeconds: number;
  share: number;
}

export const DEFAULT_CUT_OFF: CutOffRule = { leastSeconds: 30, share: 0.5 };
/** A recording without a rule was made when any finish left the others this long. */
const UNRULED_SECONDS = 30;
/** Stands for the top speed on a course that has no tuning. */
const UNTUNED_METERS_PER_SECOND = 100;

function metersThroughGates(course: Course): number {
  let meters = 0;
  let from = course.start;
  for (let passed = 0; passed < course.gates.length * course.laps; passed++) {
    const { center } = gateAfter(course, passed);
    meters += distance(from, center);
    from = center;
  }
  return meters;
}

/** A run that the referee passed is possible. Any other must at least be no faster than straight lines at top speed. */
function isBelievable({ violations }: Entrant, seconds: number, course: Course): boolean {
  if (course.tuning && violations.every(({ struck }) => struck)) return true;
  return seconds * (course.tuning?.maxHorizontalSpeed ?? UNTUNED_METERS_PER_SECOND) >= metersThroughGates(course);
}

/** How long those who are still out have from now, or null while no finish starts the cut-off. */
export function cutOffSeconds(entrants: Entrant[], course: Course, rule: CutOffRule | undefined): number | null {
  if (!entrants.some(({ referee }) => referee.finish)) return null;
  if (!rule) return UNRULED_SECONDS;
  const people = entrants.filter(({ registration }) => !registration.bot);
  // Once no person is out, only bots can be cut off, and one that is stuck must not keep the room waiting.
  const counted = people.some(({ referee }) => referee.outcome === 'racing') ? people : entrants;
  const finishes = counted.flatMap((entrant) =>
    entrant.referee.finish ? [{ entrant, seconds: entrant.referee.finish.seconds }] : [],
  );
  // What most racers do is possible, whatever a wrong tuning says.
  const isCommon = finishes.length > counted.length / 2;
  const times = finishes
    .filter(({ entrant, seconds }) => isCommon || isBelievable(entrant, seconds, course))
    .map(({ seconds }) => seconds);
  return times.length === 0 ? null : Math.max(rule.leastSeconds, rule.share * Math.max(...times));
}
