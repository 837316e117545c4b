import { Box3, Vector3 } from 'three';
import type { Body } from '../course/body.js';
import type { MovingSolid } from '../course/moving-solid.js';
import { dot, length, lerp, scale, type Vector } from '../course/vector.js';
import { type Move, meanVelocityOf, upOf } from './move.js';
import { includePose } from './reach.js';
import type { Surplus } from './surplus.js';

/** A mover's pose in the game may be this many ticks from its pose at the state's sim. */
const MOVER_TICKS = 2;
const SAMPLE_SECONDS = 0.06;
const MOST_SAMPLES = 6;
/** Velocities from sampled poses miss the true peaks. */
const SPEED_ROOM = 1.15;
/** A racer that bounces off a mover gains up to twice its velocity. */
const BOUNCE = 2;
/** In m/s. A smaller change of velocity is no hit. */
const JOLT = 1;

const nearby = new Box3();
const stretch = new Vector3();

/** Finds the movers that a racer touched, and grants the velocity that each could have given it. */
export class MoverContact {
  private readonly spreadSeconds: number;
  /** At the start of the move before. A hit's first step shows only a part of it. */
  private earlierVelocity: Vector = { x: 0, y: 0, z: 0 };

  constructor(
    private readonly movers: MovingSolid[],
    private readonly body: Body,
    tickSeconds: number,
    private readonly surplus: Surplus,
  ) {
    this.spreadSeconds = MOVER_TICKS * tickSeconds;
  }

  /** Whether any mover met the racer, whose body stayed within `reach`. */
  find(move: Move, reach: Box3): boolean {
    const { previous, next } = move;
    let hasMet = false;
    for (const mover of this.movers) {
      const isClose = mover.mayMeet(reach, previous.sim - this.spreadSeconds, next.sim + this.spreadSeconds);
      if (isClose && this.meets(mover, move)) hasMet = true;
    }
    this.earlierVelocity = previous.velocity;
    return hasMet;
  }

  /** Whether both ends of a move are where the mover could be. */
  mayHold(index: number, { previous, next }: Move): boolean {
    return [previous, next].every(({ position, rotation, sim }) => {
      includePose(this.body, position, rotation, nearby.makeEmpty());
      return this.movers[index]?.mayMeet(nearby, sim - this.spreadSeconds, sim + this.spreadSeconds);
    });
  }

  private meets(mover: MovingSolid, move: Move): boolean {
    const { previous, next, seconds } = move;
    const isClaimed = next.mover?.index === mover.index;
    if (isClaimed && (mover.isLoose || mover.hasRunOut(next.sim))) {
      this.surplus.carry(move);
      return true;
    }
    const spread = this.spreadSeconds;
    const samples = Math.min(MOST_SAMPLES, Math.ceil(seconds / SAMPLE_SECONDS));
    for (let sample = samples; sample >= 0; sample--) {
      const point = lerp(previous.position, next.position, sample / samples);
      const sim = previous.sim + (seconds * sample) / samples;
      const { rotation } = 2 * sample > samples ? next : previous;
      const velocity = mover.velocityAt(point, sim - spread, 2 * spread);
      stretch.set(Math.abs(velocity.x), Math.abs(velocity.y), Math.abs(velocity.z)).multiplyScalar(spread);
      if (!mover.touches(includePose(this.body, point, rotation, nearby.makeEmpty()).expandByVector(stretch), sim)) {
        continue;
      }
      const isRide = (isClaimed || previous.mover?.index === mover.index) && this.isUnderfoot(mover, move, point, sim);
      if (isRide && sample > 0 && mover.throws) {
        this.surplus.shove(move, scale(mover.velocityAt(previous.position, previous.sim - spread, spread), SPEED_ROOM));
      }
      this.grant(move, velocity, isRide, mover.throws);
      return true;
    }
    return false;
  }

  /** A claim to ride agrees with the pose: the mover is at the racer's feet, or below a body that rolls. */
  private isUnderfoot(mover: MovingSolid, { next }: Move, point: Vector, sim: number): boolean {
    if (upOf(next.rotation).y < 1 - 1e-3) return true;
    const feet = { ...this.body, above: -this.body.below };
    return mover.touches(includePose(feet, point, next.rotation, nearby.makeEmpty()).expandByVector(stretch), sim);
  }

  /** A ride adds the mover's velocity. Otherwise the mover must catch the racer up, and gives what the racer shows. */
  private grant(move: Move, velocity: Vector, isRide: boolean, throws: boolean): void {
    const speed = length(velocity);
    if (speed === 0) return;
    const way = scale(velocity, 1 / speed);
    const { previous, next } = move;
    const before = Math.min(dot(previous.velocity, way), dot(this.earlierVelocity, way));
    const after = Math.max(dot(next.velocity, way), dot(meanVelocityOf(move), way));
    const isCaught = before <= SPEED_ROOM * speed + JOLT;
    const shown = isCaught ? Math.max(Math.min(after, speed), Math.min(after - before, BOUNCE * speed)) : 0;
    const hit = scale(way, SPEED_ROOM * shown);
    if (!throws)
      this.surplus.push(move, scale(way, SPEED_ROOM * (isRide ? speed : Math.max(0, Math.min(shown, speed)))));
    else if (isRide) {
      // What is underfoot can only hit upward.
      const ride = scale(velocity, SPEED_ROOM);
      this.surplus.shove(move, { ...ride, y: ride.y > 0 ? Math.max(ride.y, hit.y) : ride.y });
    } else if (shown > 0) {
      this.surplus.shove(move, hit);
      if (after - before > JOLT) this.surplus.glance(move, speed);
    }
  }
}
