import { type Course, respawnPoint } from '../course/course.js';
import { distance, horizontalLength, subtract, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import type { Fault } from './violation.js';
import { isBuried } from './walls.js';

/** A game that places its own racer seldom hits the marker exactly. */
const MAX_OFFSET_METERS = 4;
const FREE_OFFSET_METERS = 0.25;

export interface Checkpoint {
  passed: number;
  /** When the racer crossed it. */
  sim: number;
  /** Those that the racer took, by the gates passed then. */
  alternatives?: ReadonlyMap<number, number>;
}

export function markerOf(course: Course, last: Checkpoint, passed = last.passed): Vector {
  return respawnPoint(course, passed, last.alternatives?.get(passed));
}

/** The marker that `passedAfterRespawn` went by. A lap may also be taken again from the start. */
export function markerNear(course: Course, last: Checkpoint, passed: number, { position }: State): Vector {
  const marker = markerOf(course, last, passed);
  const isLapStart = passed % course.gates.length === 0;
  return isLapStart && distance(course.start, position) < distance(marker, position) ? course.start : marker;
}

function coveredSince(course: Course, checkpoint: Checkpoint, sim: number): number {
  return course.tuning ? course.tuning.maxHorizontalSpeed * (sim - checkpoint.sim) : Number.POSITIVE_INFINITY;
}

/** The slack is only what the racer could have covered since the crossing. */
function allowedOffset(course: Course, checkpoint: Checkpoint, sim: number): number {
  return Math.min(MAX_OFFSET_METERS, FREE_OFFSET_METERS + coveredSince(course, checkpoint, sim));
}

function isNear(course: Course, checkpoint: Checkpoint, marker: Vector, state: State): boolean {
  const offset = subtract(state.position, marker);
  return (
    Math.abs(offset.y) <= MAX_OFFSET_METERS &&
    horizontalLength(offset) <= allowedOffset(course, checkpoint, state.sim) &&
    !isBuried(course, marker, state)
  );
}

export function isAtCheckpoint(course: Course, checkpoint: Checkpoint, state: State): boolean {
  return isNear(course, checkpoint, markerOf(course, checkpoint), state);
}

/** The gates that still count for a racer who comes back at `state`, or null if nobody may come back there. */
export function passedAfterRespawn(course: Course, last: Checkpoint, state: State): number | null {
  const lapStart = last.passed - (last.passed % course.gates.length);
  const away = (point: Vector): number => distance(point, state.position);
  let best = isAtCheckpoint(course, last, state) ? last.passed : null;
  let bestMeters = best === null ? MAX_OFFSET_METERS : away(markerOf(course, last));
  const consider = (passed: number, point: Vector): void => {
    if (away(point) >= bestMeters || isBuried(course, point, state)) return;
    best = passed;
    bestMeters = away(point);
  };
  for (let passed = last.passed - 1; passed >= lapStart; passed--) consider(passed, markerOf(course, last, passed));
  // Just after a lap the start gives up no gate, so it is no freer than the last checkpoint.
  const mayRestartLap = lapStart < last.passed || isNear(course, last, course.start, state);
  if (lapStart > 0 && mayRestartLap) consider(lapStart, course.start);
  return best;
}

export function respawnFault(course: Course, checkpoint: Checkpoint, state: State): Fault {
  const measured = distance(state.position, markerOf(course, checkpoint));
  const limit = allowedOffset(course, checkpoint, state.sim);
  const place = checkpoint.passed === 0 ? 'the start' : 'your last checkpoint';
  const isUnderground = measured <= limit && isBuried(course, markerOf(course, checkpoint), state);
  const flaw = isUnderground ? ', inside a solid or under the floor' : `; the limit is ${limit.toFixed(1)} m`;
  const reason = `You appeared ${measured.toFixed(1)} m from ${place}${flaw}.`;
  return { check: 'respawn', measured, limit, reason };
}
