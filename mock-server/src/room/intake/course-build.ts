import type { Course } from '../../course/course.js';
import type { Chore, CourseHelper, Steps } from '../../course/steps.js';
import { Refusal } from '../../protocol/errors.js';
import type { Seat } from '../../seats/seat.js';
import type { RoomOptions } from '../options.js';

/** Of each of the host's ticks, for all of its rooms. A step that has begun runs to its end. */
const TURN_SECONDS = 0.01;
/** For a room whose turn comes when that is spent. */
const SHORTEST_TURN_SECONDS = 0.001;

/** A course whose geometry is read and indexed a turn at a time, so that other rooms race on meanwhile. */
export class CourseBuild {
  private isWaiting = false;

  /** With no `stopwatch`, the first turn does it all. */
  constructor(
    private readonly steps: Steps<Course>,
    private readonly sender: Seat,
    private readonly options: Pick<RoomOptions, 'stopwatch' | 'courseHelper' | 'onError'>,
  ) {}

  /** The sender of a course that is `refused` loses its seat at the host's next tick. */
  takeTurn(now: number): Course | 'unfinished' | 'refused' {
    const { stopwatch = () => now, courseHelper } = this.options;
    const endsAt = Math.max(now + TURN_SECONDS, stopwatch() + SHORTEST_TURN_SECONDS);
    try {
      while (!this.isWaiting) {
        const step = this.steps.next();
        if (step.done) return step.value;
        if (step.value && courseHelper) void this.handOut(step.value, courseHelper);
        if (stopwatch() >= endsAt) break;
      }
      return 'unfinished';
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.sender.refusal = error;
      return 'refused';
    }
  }

  /** What the helper fails at, the next step does itself. */
  private async handOut(chore: Chore, helper: CourseHelper): Promise<void> {
    this.isWaiting = true;
    await chore(helper).catch(this.options.onError);
    this.isWaiting = false;
  }
}
