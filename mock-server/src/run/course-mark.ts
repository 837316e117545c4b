import { courseForClass } from '../course/classes.js';
import type { Course } from '../course/course.js';
import type { Mover } from '../course/geometry.js';

/**
 * A few measures of a course, named `part.what`. Unlike a hash they bear the rounding between platforms, and the addon
 * takes the same ones of its scene, in `sdk/src/runs/course_mark.ts`.
 */
export type CourseMark = Record<string, number>;

export const MARK_RULES = {
  MARK_TOLERANCE: 0.02,
  /** Of a measure, for the rounding of its 32-bit terms. */
  MARK_PRECISION: 1e-6,
  /** Irrational, so that no two terms have the same weight and a swap of gates shows. */
  MARK_WEIGHT_STEP: 0.6180339887,
  /** Of each mover's, evenly spread. */
  MARKED_POSES: 7,
};

/** Only these keys count, in this order, so that a course format with more of them keeps its marks. */
export const MARKED_KEYS =
  'x y z center forward up width height respawn size gravityScale acceleration velocity seconds exit alternatives'.split(
    ' ',
  );

function sumOf(whole: unknown): number {
  let count = 0;
  const add = (value: unknown): number => {
    if (typeof value === 'number') return value * (1 + ((++count * MARK_RULES.MARK_WEIGHT_STEP) % 1));
    if (typeof value !== 'object' || !value) return 0;
    const parts = Array.isArray(value) ? value : MARKED_KEYS.map((key) => (value as Record<string, unknown>)[key]);
    return parts.reduce((sum: number, part) => sum + add(part), 0);
  };
  return add(whole);
}

function markedPoses({ poses }: Mover): unknown[] {
  const length = MARK_RULES.MARKED_POSES;
  return Array.from({ length }, (_, at) => poses[Math.floor((at * poses.length) / length)]);
}

/** The parts that matter most to a run come first. */
export function markOf(whole: Course, className = ''): CourseMark {
  const { laps, gates, start, zones, tickRate, geometrySummary: solids, tuning } = courseForClass(whole, className);
  const movers = whole.geometry?.movers ?? [];
  const limits = Object.entries(tuning ?? {}).filter(([, value]) => typeof value === 'number');
  return {
    'gates.count': gates.length,
    'gates.sum': sumOf(gates),
    'laps.count': laps,
    'start.sum': sumOf(start),
    'zones.count': zones.length,
    'zones.sum': sumOf(zones),
    ...(solids && {
      'solids.count': solids.solids,
      'solids.places': sumOf(solids.originSum),
      'solids.sizes': solids.sizeSum,
      'movers.count': solids.movers,
    }),
    ...(movers.length > 0 && { 'movers.paths': sumOf(movers.map(markedPoses)) }),
    'physics.rate': tickRate,
    'tuning.count': tuning ? 1 + (tuning.moves?.length ?? 0) : 0,
    ...Object.fromEntries(limits.map(([key, value]) => [`tuning.${key}`, value])),
  };
}

/**
 * The parts in which two courses differ: gates, laps, start, zones, solids, movers, physics or tuning. A measure that
 * only one has is from another release, and does not count.
 */
export function partsThatDiffer(ours: CourseMark, theirs: CourseMark): string[] {
  const { MARK_TOLERANCE, MARK_PRECISION } = MARK_RULES;
  const differing = Object.entries(ours).filter(
    ([name, value]) => Math.abs(value - (theirs[name] ?? value)) > MARK_TOLERANCE + MARK_PRECISION * Math.abs(value),
  );
  return [...new Set(differing.map(([name]) => name.split('.')[0] as string))];
}
