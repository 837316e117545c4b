import { copyOf } from './copy.js';
import type { Move } from './move.js';
import { type Limits, Overrun } from './overrun.js';
import type { Fault } from './violation.js';

function check(overrun: Overrun, verb: string, moved: number, limit: number, move: Move): Fault | null {
  if (!overrun.exceeds(moved, limit, move.seconds)) return null;
  const { meters, allowedMeters, seconds } = overrun.evidence;
  const reason = `${verb} ${meters.toFixed(1)} m in ${seconds.toFixed(2)} s, where the limit is ${allowedMeters.toFixed(1)} m.`;
  return { check: 'distance', measured: meters, limit: allowedMeters, reason };
}

/** A racer gets no farther than its limits allow in the sim that passed, whatever velocity it reports. */
export class DistanceCheck {
  private horizontal: Overrun;
  private rise = new Overrun();
  private fall = new Overrun();

  constructor(overrunMeters: number) {
    this.horizontal = new Overrun(overrunMeters);
  }

  get overrunMeters(): number {
    return this.horizontal.meters;
  }

  copy(): DistanceCheck {
    const copy = copyOf(this);
    copy.horizontal = copyOf(this.horizontal);
    copy.rise = copyOf(this.rise);
    copy.fall = copyOf(this.fall);
    return copy;
  }

  /** Going down pays for no rise, or the two slacks would pay for each other with every state. */
  judge(move: Move, limits: Limits): Fault | null {
    return (
      check(this.horizontal, 'Moved', move.horizontalMeters, limits.horizontal, move) ??
      check(this.rise, 'Rose', Math.max(0, move.riseMeters), limits.rise, move) ??
      check(this.fall, 'Fell', Math.max(0, -move.riseMeters), limits.fall, move)
    );
  }
}
