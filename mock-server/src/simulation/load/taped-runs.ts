import type { Course } from '../../course/course.js';
import type { State } from '../../protocol/state.js';
import type { Stepper } from '../bot/bot.js';
import { Run } from '../bot/run.js';
import { createDriver } from '../cheats/cheats.js';
import type { Random } from '../random.js';

/** Longer than a race goes on after any racer's finish. */
const PAST_FINISH_SECONDS = 40;

/** What one honest run sent after each frame. Playing it costs next to nothing, whatever it took to find. */
export type Tape = (State[] | null)[];

export function tapeRun(course: Course, random: Random): Tape {
  const run = new Run(course, createDriver(course, null, random));
  const tape = [run.takeStates()];
  while (run.sim < (run.simTime ?? course.timeLimitSeconds) + PAST_FINISH_SECONDS) {
    run.frame(run.sim + 1 / course.tickRate);
    tape.push(run.takeStates());
  }
  return tape;
}

/** It carries out no correction, as a strike has failed the load already. */
export function playTape(tape: Tape): Stepper {
  let frames = 0;
  return { frame: () => void frames++, takeStates: () => tape[frames] ?? null, correct: () => false };
}
