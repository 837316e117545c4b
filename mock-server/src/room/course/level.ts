import type { Course } from '../../course/course.js';
import { differenceFrom } from '../intake/course-intake.js';
import type { RoomOptions } from '../options.js';

const LAYOUT_TOLERANCE = 0.01;
const LAYOUT_TOLERANCE_PER_SOLID = 1e-4;

/** A course as somebody has it loaded. All who have the same one share this object. */
export interface Level {
  course: Course;
  /** A sum over the fixed solids, which changes when two of them swap places. 0 where no game has told it. */
  layout: number;
}

/** How a game's `outline` and `layout` differ from `level`, as a clause, or null. */
export function levelDifference(level: Level, outline: Course, layout: number, options: RoomOptions): string | null {
  const difference = differenceFrom(level.course, outline, options);
  if (difference || options.courses || level.layout === 0 || layout === 0) return difference;
  const slack = LAYOUT_TOLERANCE + LAYOUT_TOLERANCE_PER_SOLID * (outline.geometrySummary?.solids ?? 0);
  return Math.abs(level.layout - layout) > slack ? 'its solids are laid out in another way' : null;
}
