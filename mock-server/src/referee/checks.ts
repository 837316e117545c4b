import type { Tuning } from '../course/tuning.js';
import type { State } from '../protocol/state.js';
import { AirTime } from './air-time.js';
import { copyOf } from './copy.js';
import { DistanceCheck } from './distance.js';
import type { Air } from './flight.js';
import { airFor, limitsFor } from './limits.js';
import type { Move } from './move.js';
import type { Situation } from './situation.js';
import { SpeedCheck } from './speed.js';
import type { Fault } from './violation.js';

/** The checks that depend on a racer's limits, with what they remember. To try other limits, judge with a copy. */
export class Checks {
  private speed = new SpeedCheck();
  private distance: DistanceCheck;
  private airTime: AirTime;

  constructor(tuning: Tuning, tickSeconds: number, start: State, overrunMeters: number) {
    this.distance = new DistanceCheck(overrunMeters);
    this.airTime = new AirTime(tuning, tickSeconds);
    this.airTime.touch(start, { tuning, gravity: tuning.gravity, maxRiseSpeed: tuning.maxRiseSpeed, wobble: 0 });
  }

  get overrunMeters(): number {
    return this.distance.overrunMeters;
  }

  copy(): Checks {
    const copy = copyOf(this);
    copy.speed = this.speed.copy();
    copy.distance = this.distance.copy();
    copy.airTime = this.airTime.copy();
    return copy;
  }

  forecast(move: Move, air: Air): ReturnType<AirTime['forecast']> {
    return this.airTime.forecast(move, air);
  }

  /** The racer has gone back to `state`, and has no more of any budget than it had. */
  goBack(state: State, tuning: Tuning, isOnGround: boolean): void {
    if (!isOnGround) this.airTime.drop();
    else this.airTime.touch(state, { tuning, gravity: tuning.gravity, maxRiseSpeed: tuning.maxRiseSpeed, wobble: 0 });
  }

  /** `tuning` is what the racer can do by itself in this move. One that `isHeld` is still where it was put. */
  judge(situation: Situation, tuning: Tuning, isHeld: boolean): Fault | null {
    const { move, support, forces } = situation;
    const isSupported = support !== 'none';
    const limits = limitsFor(situation, tuning);
    const tooFast = this.speed.judge(move, limits, isSupported) ?? this.distance.judge(move, limits);
    if (tooFast) return tooFast;

    const air = airFor(situation, tuning);
    // With no gravity, as in a top-down game, there is no flight to predict.
    const isFlight = !isSupported && !forces.isBoosted && !isHeld && tuning.gravity > 0;
    if (isFlight) return this.airTime.judge(move, air, forces.airControl);
    this.airTime.touch(move.next, air);
    return null;
  }
}
