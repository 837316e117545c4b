import { type Limits, Overrun } from './limits.js';
import type { Move } from './move.js';
import type { Fault } from './violation.js';

function check(overrun: Overrun, verb: string, moved: number, limit: number, move: Move): Fault | null {
  if (!overrun.exceeds(moved, limit, move.seconds)) return null;
  const { meters, allowedMeters, seconds } = overrun.evidence;
  const reason = `${verb} ${meters.toFixed(1)} m in ${seconds.toFixed(2)} s, where the limit is ${allowedMeters.toFixed(1)} m.`;
  return { check: 'distance', measured: meters, limit: allowedMeters, reason };
}

/** A racer gets no farther than its limits allow in the sim that passed, whatever velocity it reports. */
export class DistanceCheck {
  readonly #horizontal: Overrun;
  readonly #rise = new Overrun();
  readonly #fall = new Overrun();

  constructor(overrunMeters: number) {
    this.#horizontal = new Overrun(overrunMeters);
  }

  get overrunMeters(): number {
    return this.#horizontal.meters;
  }

  judge(move: Move, limits: Limits): Fault | null {
    return (
      check(this.#horizontal, 'Moved', move.horizontalMeters, limits.horizontal, move) ??
      check(this.#rise, 'Rose', move.riseMeters, limits.rise, move) ??
      check(this.#fall, 'Fell', -move.riseMeters, limits.fall, move)
    );
  }
}
