import type { Tuning } from '../course/tuning.js';
import type { State } from '../protocol/state.js';
import type { Move } from './move.js';
import type { Fault } from './violation.js';

export const HEIGHT_TOLERANCE_METERS = 0.25;
/** A racer that runs off an edge may still jump for this long. */
export const COYOTE_SECONDS = 0.2;
/** A racer that rises at this share of its limit has had its jump. */
const JUMPED_SHARE = 0.75;
/** A push-off shows in the measured velocity within this many ticks of the touch. */
const PUSH_TICKS = 2;
const VELOCITY_TOLERANCE = 0.08;
/** Godot damps a rigid body by 0.1 of its velocity each second. */
const DRAG_PER_SECOND = 0.12;
/** Games cap their falls. One this fast need not speed up. */
const TERMINAL_SPEED = 12;
const TERMINAL_SHARE = 0.8;

/** What acts on a racer during one move. */
export interface Air {
  tuning: Tuning;
  gravity: number;
  maxRiseSpeed: number;
  /** How much a tumbling racer's origin can differ in velocity from its centre of mass. */
  wobble: number;
  /** Set where a move holds the racer up: gravity slows its rise no further than to this. */
  heldRise?: number | undefined;
}

/**
 * In the air, a racer is never higher than gravity lets it be. Falling sooner or faster is free, because games cut
 * jumps and bump ceilings. The prediction runs on from the take-off, and a reported velocity can only lower it.
 */
export class FlightCheck {
  /** The fastest that the racer can be rising. */
  riseSpeed = 0;
  /** Until this sim, the last touch can still push the racer off. */
  pushUntil = 0;
  private excessMeters = 0;

  constructor(private readonly tickSeconds: number) {}

  /** Starts a new flight from a surface. */
  leaveSurface(state: State, air: Air): void {
    this.pushOff(state, air);
    if (state.velocity.y < JUMPED_SHARE * air.maxRiseSpeed)
      this.pushUntil = Math.max(this.pushUntil, state.sim + COYOTE_SECONDS);
  }

  /** Starts a new flight from a jump. */
  pushOff(state: State, air: Air): void {
    this.excessMeters = 0;
    this.riseSpeed = Math.min(air.maxRiseSpeed, state.velocity.y) + VELOCITY_TOLERANCE + air.wobble;
    this.pushUntil = state.sim + PUSH_TICKS * this.tickSeconds;
  }

  /** Starts a new flight from rest, with nothing to push off. */
  drop(): void {
    this.excessMeters = 0;
    this.riseSpeed = VELOCITY_TOLERANCE;
    this.pushUntil = 0;
  }

  /** The most that the racer can rise in this move, and the fastest that it can be rising at each end. */
  predict({ previous, seconds }: Move, air: Air): { meters: number; launch: number; arrival: number } {
    const held = (air.heldRise ?? Number.NEGATIVE_INFINITY) + VELOCITY_TOLERANCE;
    const terminalSpeed = Math.min(TERMINAL_SPEED, TERMINAL_SHARE * air.tuning.maxFallSpeed, -held);
    const pushSeconds = Math.min(seconds, Math.max(0, this.pushUntil - previous.sim));
    const fallSeconds = seconds - pushSeconds;
    const launch = pushSeconds > 0 ? Math.max(this.riseSpeed, air.maxRiseSpeed + VELOCITY_TOLERANCE) : this.riseSpeed;
    const gravity = air.gravity - DRAG_PER_SECOND * Math.max(0, -launch);
    const arrival = Math.max(launch - gravity * fallSeconds, -terminalSpeed);
    const meters =
      Math.max(launch, held) * pushSeconds + ((Math.max(launch, -terminalSpeed) + arrival) / 2) * fallSeconds;
    return { meters, launch, arrival };
  }

  judge(move: Move, air: Air): Fault | null {
    const { next, riseMeters } = move;
    const { meters: predictedMeters, arrival } = this.predict(move, air);
    this.riseSpeed = Math.min(arrival, next.velocity.y + VELOCITY_TOLERANCE + air.wobble);
    this.excessMeters = Math.max(0, this.excessMeters + riseMeters - predictedMeters);
    if (this.excessMeters <= HEIGHT_TOLERANCE_METERS) return null;
    const measured = this.excessMeters;
    const reason = `Stayed ${measured.toFixed(2)} m higher in the air than gravity allows, where the limit is ${HEIGHT_TOLERANCE_METERS} m.`;
    return { check: 'flight', measured, limit: HEIGHT_TOLERANCE_METERS, reason };
  }
}
