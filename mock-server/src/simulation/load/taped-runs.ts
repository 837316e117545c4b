import type { Course } from '../../course/course.js';
import type { Body, Step } from '../bodies/body.js';
import { Run } from '../bot/run.js';
import { createDriver } from '../cheats/cheats.js';
import type { Random } from '../random.js';

/** Longer than a race goes on after any racer's finish. */
const PAST_FINISH_SECONDS = 40;

/** Every physics step of one honest run. Playing it costs next to nothing, whatever it took to find. */
export type Tape = (Step | 'fallen')[];

export function tapeRun(course: Course, random: Random): Tape {
  const { body } = createDriver(course, null, random);
  const tape: Tape = [];
  const run = new Run(course, {
    body: {
      place: (position) => body.place(position),
      step(tick, passed) {
        const step = body.step(tick, passed);
        tape.push(step === 'fallen' ? step : { ...step, position: { ...step.position } });
        return step;
      },
    },
  });
  while (run.sim < (run.simTime ?? course.timeLimitSeconds) + PAST_FINISH_SECONDS) run.frame(run.sim);
  return tape;
}

export function playTape(tape: Tape): Body {
  return { place: () => {}, step: (tick) => tape[Math.min(tick, tape.length) - 1] ?? 'fallen' };
}
