import { ASSUMED_BODY } from '../course/body.js';
import { type Course, type Gate, gateAfter, waysThrough } from '../course/course.js';
import { depth, isThrough, outsideMeters } from '../course/gates.js';
import { add, scale, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import { canRun, runSeconds } from './footing.js';
import type { MovementJudge } from './movement-judge.js';

/** A game's goal fires on the racer's nose, and stops its origin up to this far from the line. It is the same for every body. */
export const GOAL_METERS = 5;
/** From here the line is at arm's length, also for a racer that hangs on a flagpole. */
const TOUCH_METERS = 1.5;
/** One that comes to rest this near has probably been stopped, and thinks that it has finished. */
const SHORT_METERS = 2;

function gateAhead(course: Course, point: Vector, meters: number): Gate | undefined {
  return waysThrough(gateAfter(course, course.gates.length - 1)).find((gate) => {
    const before = -depth(gate, point);
    return before >= 0 && before <= meters && isThrough({ share: 0, outsideMeters: outsideMeters(gate, point) });
  });
}

/** For a racer that the game has stopped at its own goal: the least time that the rest of the way takes, or null. */
export function secondsToFinish(
  course: Course,
  { position, rotation, sim }: State,
  movement: MovementJudge | null,
): number | null {
  const gate = gateAhead(course, position, GOAL_METERS);
  if (!gate) return null;
  const meters = -depth(gate, position);
  const line = add(position, scale(gate.forward, meters));
  if (movement && !movement.walls.isOpenWay(movement.walls.middle, { position: line, rotation })) return null;
  const body = movement?.body.near ?? ASSUMED_BODY;
  const isFree = meters <= TOUCH_METERS || canRun(course, body, position, line, sim);
  const seconds = runSeconds(course, position, line);
  return isFree && Number.isFinite(seconds) ? seconds : null;
}

export function restsShortOfFinish(course: Course, { position, resting }: State): boolean {
  const meters = Math.min(GOAL_METERS, SHORT_METERS + (course.body?.radius ?? 0));
  return resting && gateAhead(course, position, meters) !== undefined;
}
