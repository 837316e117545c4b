import type { Tuning } from '../course/tuning.js';
import type { State } from '../protocol/state.js';
import { copyOf } from './copy.js';
import { type Air, FlightCheck } from './flight.js';
import { ImpulseCheck } from './impulses.js';
import type { Move } from './move.js';
import { Steering } from './steering.js';
import type { Fault } from './violation.js';

/** In m/s. A racer whose rise speeds up by more has pushed off something. */
const PUSH_OFF_SPEED = 1;
/** A shorter hop is a bump or a stair, and costs no token. */
const SHORTEST_JUMP_SECONDS = 0.25;
/** A game may freeze a racer in the air for this long in one flight: a hit stop, or a fade before a respawn. */
const LONGEST_FREEZE_SECONDS = 0.5;

/** Whether the racer's reported rise sped up by more than the air can explain. */
export function isPushOff({ previous, next, seconds }: Move, gravity: number, wobble: number): boolean {
  const gained = next.velocity.y - previous.velocity.y + Math.min(0, gravity) * seconds;
  return gained > PUSH_OFF_SPEED + wobble;
}

/** Follows a racer from one touch to the next: its flight, its air jumps, and the tokens that its jolts cost. */
export class AirTime {
  private flight: FlightCheck;
  private steering = new Steering();
  private impulses: ImpulseCheck;
  private airJumps = 0;
  private touchSim = 0;
  private isJumpPaid = false;
  private frozenSeconds = 0;

  constructor(tuning: Tuning, tickSeconds: number) {
    this.flight = new FlightCheck(tickSeconds);
    this.impulses = new ImpulseCheck(tuning);
  }

  copy(): AirTime {
    const copy = copyOf(this);
    copy.flight = copyOf(this.flight);
    copy.steering = copyOf(this.steering);
    copy.impulses = copyOf(this.impulses);
    return copy;
  }

  touch(state: State, air: Air): void {
    this.flight.leaveSurface(state, air);
    this.steering.clear();
    this.airJumps = 0;
    this.touchSim = state.sim;
    this.isJumpPaid = false;
    this.frozenSeconds = 0;
  }

  /** What `judge` would let the racer do in this move. */
  forecast(move: Move, air: Air): ReturnType<FlightCheck['predict']> & { airJumpsLeft: number } {
    return { ...this.flight.predict(move, air), airJumpsLeft: air.tuning.airJumps - this.airJumps };
  }

  /** The racer is let go in the air, with the air jumps that it had left. */
  drop(): void {
    this.flight.drop();
    this.steering.clear();
    this.frozenSeconds = 0;
  }

  /** Judges a move in which nothing held the racer up. */
  judge(move: Move, air: Air, addedControl: number): Fault | null {
    const { previous, next } = move;
    const { flight } = this;
    const { tuning, gravity, wobble } = air;
    if (move.horizontalMeters === 0 && move.riseMeters === 0) {
      this.frozenSeconds += move.seconds;
      if (this.frozenSeconds <= LONGEST_FREEZE_SECONDS) return null;
    }
    const canPush = previous.sim < flight.pushUntil || Number.isFinite(air.heldRise);
    const isJump = !canPush && isPushOff(move, gravity, wobble) && next.velocity.y > flight.riseSpeed + PUSH_OFF_SPEED;
    const tooHigh = flight.judge(move, air);
    // A jump that the velocities hide still shows in the height.
    if (isJump || tooHigh) return this.jumpInAir(move, air, isJump ? null : tooHigh);
    if (!canPush && this.steering.isJolt(move, tuning.airControl, addedControl, wobble)) {
      return this.impulses.spend(next.sim, tuning);
    }

    const hasJumped = next.sim - this.touchSim >= SHORTEST_JUMP_SECONDS && move.riseMeters > 0;
    if (!hasJumped || this.isJumpPaid) return null;
    this.isJumpPaid = true;
    return this.impulses.spend(next.sim, tuning);
  }

  private jumpInAir({ next, seconds }: Move, air: Air, tooHigh: Fault | null): Fault | null {
    const limit = air.tuning.airJumps;
    const measured = ++this.airJumps;
    if (tooHigh && (measured > limit || seconds > LONGEST_FREEZE_SECONDS)) {
      if (!next.grounded) return tooHigh;
      return {
        ...tooHigh,
        check: 'surfaces',
        reason: `Claimed to be grounded with no surface near. ${tooHigh.reason}`,
      };
    }
    if (measured > limit) {
      const reason = `Pushed off with no surface near: air jump ${measured}, where the limit is ${limit}.`;
      return { check: 'surfaces', measured, limit, reason };
    }
    this.flight.pushOff(next, air);
    this.isJumpPaid = true;
    return this.impulses.spend(next.sim, air.tuning);
  }
}
