import type { Course } from '../../course/course.js';
import type { Steps } from '../../course/steps.js';
import { Refusal } from '../../protocol/errors.js';
import type { Seat } from '../../seats/seat.js';

/** Of each of the host's ticks. A step that has begun runs to its end. */
const TURN_SECONDS = 0.01;

/** A course whose geometry is read and indexed a turn at a time, so that other rooms race on meanwhile. */
export class CourseBuild {
  /** With no `stopwatch`, the first turn does it all. */
  constructor(
    private readonly steps: Steps<Course>,
    private readonly sender: Seat,
    private readonly stopwatch: () => number = () => 0,
  ) {}

  /** The sender of a course that is `refused` loses its seat at the host's next tick. */
  takeTurn(): Course | 'unfinished' | 'refused' {
    const endsAt = this.stopwatch() + TURN_SECONDS;
    try {
      do {
        const step = this.steps.next();
        if (step.done) return step.value;
      } while (this.stopwatch() < endsAt);
      return 'unfinished';
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.sender.refusal = error;
      return 'refused';
    }
  }
}
