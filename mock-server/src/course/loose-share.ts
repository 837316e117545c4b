import type { Course } from './course.js';
import { solidsOf } from './solids.js';

/** As in the addon, which can also name the nodes. Release 0.1.0's addon says nothing. */
const MUCH_SHARE = 0.33;
const MUCH_METERS = 30;

/** A sentence for the developer when the referee cannot rely on much of a course. */
export function looseWarning(course: Course): string | null {
  if (!course.geometry?.solids.some(({ kind }) => kind === 'loose')) return null;
  const { looseMeters = 0, totalMeters = 0 } = solidsOf(course) ?? {};
  if (looseMeters < MUCH_METERS || looseMeters < MUCH_SHARE * totalMeters) return null;
  const percent = Math.round((100 * looseMeters) / totalMeters);
  const effect = `stops no cheat and may add ${course.tuning?.maxCarrySpeed ?? 0} m/s`;
  const cause =
    'Scripts, animations or physics may move it; exporting the course with the current addon names the nodes.';
  return `${percent}% of course "${course.name}" is loose, and so ${effect}. ${cause}`;
}
