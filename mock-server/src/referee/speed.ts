import { horizontalLength } from '../course/vector.js';
import { VELOCITY_STEPS_PER_METER } from '../protocol/state.js';
import { copyOf } from './copy.js';
import type { Move } from './move.js';
import { type Limits, Overrun } from './overrun.js';
import type { Fault } from './violation.js';

const ROUNDING = 1 / VELOCITY_STEPS_PER_METER;

function check(overrun: Overrun, verb: string, speed: number, limit: number, seconds: number): Fault | null {
  if (!overrun.exceeds((speed - ROUNDING) * seconds, limit, seconds)) return null;
  const reason = `${verb} at ${speed.toFixed(1)} m/s, where the limit is ${limit.toFixed(1)} m/s.`;
  return { check: 'speed', measured: speed, limit, reason };
}

/** A racer's velocity keeps to its horizontal, rising and falling limits. */
export class SpeedCheck {
  private horizontal = new Overrun();
  private rise = new Overrun();
  private fall = new Overrun();

  copy(): SpeedCheck {
    const copy = copyOf(this);
    copy.horizontal = copyOf(this.horizontal);
    copy.rise = copyOf(this.rise);
    copy.fall = copyOf(this.fall);
    return copy;
  }

  /** One step's velocity spikes on every stair, so the slower end of a move counts, and on a surface only across it. */
  judge({ previous, next, seconds }: Move, limits: Limits, isSupported: boolean): Fault | null {
    const horizontal = Math.min(horizontalLength(previous.velocity), horizontalLength(next.velocity));
    const rise = isSupported ? 0 : Math.min(previous.velocity.y, next.velocity.y);
    const fall = isSupported ? 0 : Math.min(-previous.velocity.y, -next.velocity.y);
    return (
      check(this.horizontal, 'Moved', horizontal, limits.horizontal, seconds) ??
      check(this.rise, 'Rose', rise, limits.rise, seconds) ??
      check(this.fall, 'Fell', fall, limits.fall, seconds)
    );
  }
}
