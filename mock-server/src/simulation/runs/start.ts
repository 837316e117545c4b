import { courseForClass } from '../../course/classes.js';
import type { Course } from '../../course/course.js';
import { add, distance, length, scale, subtract, type Vector } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import type { Choice } from '../../room/choice.js';
import type { Run } from '../../run/run.js';
import { gatesPassedAlong, isCutAt, metersAlong, type Track } from './track.js';

/** A bot on another slot joins the run's line over this many times the gap. */
const MERGE_SLOPE = 8;

export const choiceOf = ({ playerData, className }: Run): Choice => ({ playerData, racerClass: className });

/** Where on the course a run set off: slot 0 is the start. */
export function startOf(course: Course, run: Run): { slot: number; point: Vector; offMeters: number } {
  const { position } = run.states[0] as State;
  const starts = [course.start, ...(course.grid ?? [])].map((point, slot) => ({
    slot,
    point,
    offMeters: distance(point, position),
  }));
  return starts.reduce((best, each) => (each.offMeters < best.offMeters ? each : best));
}

/** The course as the run's game sent it: with its own racer's body. */
export const withBodyOf = (course: Course, { body }: Run): Course => ({ ...course, body: body ?? course.body });

/** The course as the referee has it for this run's racer. */
export const courseFor = (course: Course, run: Run, start = startOf(course, run).point): Course => ({
  ...courseForClass(withBodyOf(course, run), run.className),
  start,
});

/** A run moved so that it sets off from `start`, and is on its own line by the first gate. */
export function trackFrom(course: Course, run: Run, start: Vector): Track {
  const { states } = run;
  const offset = subtract(start, startOf(course, run).point);
  if (length(offset) === 0) return states;
  const meters = metersAlong(states);
  const passed = gatesPassedAlong(course, states);
  const toGate = meters[passed.indexOf(1) - 1] ?? Number.POSITIVE_INFINITY;
  const mergeMeters = Math.min(MERGE_SLOPE * length(offset), toGate) || 1;
  let setOffAt = 0;
  return states.map((state, index) => {
    const covered = meters[index] ?? 0;
    if (passed[index] !== 0) return state;
    // Before the first gate, a respawn is at the slot.
    if (isCutAt(states, index)) setOffAt = covered;
    const weight = 1 - (covered - setOffAt) / mergeMeters;
    return weight > 0 ? { ...state, position: add(state.position, scale(offset, weight)) } : state;
  });
}
