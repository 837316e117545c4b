import { gateAfter } from '../../course/course.js';
import { add, horizontalLength, scale, subtract, type Vector } from '../../course/vector.js';
import type { Body, Step } from '../bodies/body.js';
import { depthPast } from '../bodies/gate-aim.js';
import { BEST_PACE } from '../bodies/hops.js';
import { cruiseSpeed } from '../bodies/pace-body.js';
import { bodyOf, type Entry, HONEST_SECONDS } from './entry.js';

/** The next rising speed of a racer that is `shortMeters` below the height that it wants. */
export type Lift = (now: { riseSpeed: number; shortMeters: number; seconds: number; gravity: number }) => number;

const HOVER_RISE_SPEED = 2;
const FLAP_SECONDS = 0.12;
const AIR_JUMP_SECONDS = 0.7;
/** Above the next gate's centre, while that gate is far. */
const CRUISE_METERS = 3;
const DESCENT_SLOPE = 0.25;
const USUAL_GRAVITY = 20;

const within = (most: number, value: number): number => Math.max(-most, Math.min(most, value));

/** Gravity is off. */
export const hover: Lift = ({ riseSpeed, shortMeters, seconds }) =>
  riseSpeed + within(HOVER_RISE_SPEED * seconds, within(HOVER_RISE_SPEED, shortMeters) - riseSpeed);

/** Ballistic, with a kick upwards about every `period`. */
function kicks(period: number): Lift {
  return ({ riseSpeed, shortMeters, seconds, gravity }) => {
    const level = (gravity * period) / 2;
    const climb = within(HOVER_RISE_SPEED, shortMeters);
    return riseSpeed < climb - level ? climb + level : riseSpeed - gravity * seconds;
  };
}

export const flap = kicks(FLAP_SECONDS);
/** Seldom enough for the impulse budget to pay, so that only the lack of a surface gives it away. */
export const airJump = kicks(AIR_JUMP_SECONDS);

/** Leaves the ground, and takes the straight line to each gate at a legal speed. */
export class AirborneBody implements Body {
  private readonly honest: Body;
  private position: Vector;
  private velocity: Vector = { x: 0, y: 0, z: 0 };
  private honestTicks = 0;
  private aloft = false;

  constructor(
    private readonly entry: Entry,
    private readonly lift: Lift,
  ) {
    this.honest = bodyOf(entry);
    this.position = entry.course.start;
  }

  place(position: Vector): void {
    this.honest.place(position);
    this.position = position;
    this.honestTicks = 0;
    this.aloft = false;
  }

  step(tick: number, passed: number): Step | 'fallen' {
    if (this.aloft) return this.glide(passed);
    const { tickRate } = this.entry.course;
    const step = this.honest.step(tick, passed);
    if (step === 'fallen') return step;
    const velocity = step.cut ?? scale(subtract(step.position, this.position), tickRate);
    const isAtApex = this.velocity.y >= 0 && velocity.y <= 0;
    this.aloft = ++this.honestTicks > HONEST_SECONDS * tickRate && isAtApex;
    this.velocity = velocity;
    this.position = step.position;
    return step;
  }

  private glide(passed: number): Step {
    const { course } = this.entry;
    const { tuning } = course;
    const seconds = 1 / course.tickRate;
    const gate = gateAfter(course, passed);
    const target = add(gate.center, scale(gate.forward, depthPast(gate, this.position) < 0 ? 0.1 : -3));
    const way = subtract(target, this.position);
    const meters = horizontalLength(way) || 1;
    const speed = tuning ? BEST_PACE * tuning.maxHorizontalSpeed : cruiseSpeed(course);
    const steer = subtract(scale(way, speed / meters), this.velocity);
    const share = Math.min(1, ((tuning?.airControl || speed) * seconds) / (horizontalLength(steer) || 1));
    const shortMeters = way.y + Math.max(0, Math.min(CRUISE_METERS, DESCENT_SLOPE * (meters - speed)));
    const gravity = tuning?.gravity ?? USUAL_GRAVITY;
    const riseSpeed = this.lift({ riseSpeed: this.velocity.y, shortMeters, seconds, gravity });
    this.velocity = {
      ...add(this.velocity, scale(steer, share)),
      y: Math.min(riseSpeed, BEST_PACE * (tuning?.maxRiseSpeed ?? Infinity)),
    };
    this.position = add(this.position, scale(this.velocity, seconds));
    return { position: this.position, grounded: false };
  }
}
