import type { Course } from '../../course/course.js';
import type { State } from '../../protocol/state.js';
import type { Choice } from '../../room/choice.js';
import type { Run } from '../../run/run.js';
import { InputError } from '../../text/input-error.js';
import type { Stepper } from '../bot/bot.js';
import { Drive } from '../bot/drive.js';
import type { Driver } from '../bot/driver.js';
import { createDriver } from '../cheats/cheats.js';
import type { Random } from '../random.js';
import { RunBody } from '../runs/run-body.js';
import { choiceOf, courseFor, trackFrom, withBodyOf } from '../runs/start.js';
import { firstViolationOn } from '../runs/track.js';

/** Longer than a race goes on after any racer's finish. */
const PAST_FINISH_SECONDS = 40;

/** What one honest run sent after each frame. Playing it costs next to nothing, whatever it took to find. */
export interface Tape {
  frames: (State[] | null)[];
  /** What the game of a recorded run said of its racer. */
  racer?: { choice: Choice; course: Course };
}

function framesOf(course: Course, driver: Driver): Tape['frames'] {
  const run = new Drive(course, driver);
  const tape = [run.takeStates()];
  while (run.sim < (run.simTime ?? course.timeLimitSeconds) + PAST_FINISH_SECONDS) {
    run.frame(run.sim + 1 / course.tickRate);
    tape.push(run.takeStates());
  }
  return tape;
}

export const tapeRun = (course: Course, random: Random): Tape => ({
  frames: framesOf(course, createDriver(course, null, random)),
});

/** It sets off from the start, which a server allows whatever slot it gave. A strike would be blamed on the server. */
export function tapeRecordedRun(whole: Course, run: Run): Tape {
  const course = courseFor(whole, run, whole.start);
  const track = trackFrom(whole, run, whole.start);
  const violation = course.tuning && firstViolationOn(course, track);
  if (violation) {
    const when = `The run of ${run.name} would be struck at ${violation.sim.toFixed(2)} s, with no load at all.`;
    throw new InputError(`${when} ${violation.reason} Use another run.`);
  }
  return {
    frames: framesOf(course, { opening: track[0], body: new RunBody(course, track) }),
    racer: { choice: choiceOf(run), course: withBodyOf(whole, run) },
  };
}

/** It carries out no correction, as a strike has failed the load already. */
export function playTape(tape: Tape): Stepper {
  let frames = 0;
  return { frame: () => void frames++, takeStates: () => tape.frames[frames] ?? null, correct: () => false };
}
