import { Box3, Vector3 } from 'three';
import type { Body } from '../course/body.js';
import type { MovingSolid } from '../course/moving-solid.js';
import type { Solids } from '../course/solids.js';
import { createWitness } from '../course/surface-index.js';
import { horizontalLength, lerp, type Vector } from '../course/vector.js';
import type { Limits } from './limits.js';
import { type Lean, leanOf, type Move } from './move.js';
import type { Surplus } from './surplus.js';

/** What could have held the racer up, or hit it, during a move. */
export type Support = 'none' | 'surface' | 'mover' | 'stray';

/** Beyond the body: floor snapping, suspension, and the curve of the path between two states. */
const REACH_METERS = 0.4;
/** Beyond where a loose solid is expected, it may carry its rider this much farther. */
const LONGEST_LOOSE_RIDE_METERS = 50;
const DEEPEST_BOUNCE_METERS = 1;
/** A mover's pose in the game may be this many ticks from its pose at the state's sim. */
const MOVER_TICKS = 2;
const MOVER_SAMPLE_SECONDS = 0.06;
const MOST_MOVER_SAMPLES = 6;
/** Velocities from sampled poses miss the true peaks. */
const MOVER_SPEED_ROOM = 1.15;
/** A racer that bounces off a mover leaves at up to twice its speed. */
const BOUNCE = 2;
/** For a solid whose path the course does not have. */
const UNKNOWN_CARRY: Limits = { horizontal: 10, rise: 10, fall: 10 };

/** Past a drop of this much for each metre, a controller slides, and its fall adds to its run. */
const SLIDING_GRADE = 0.6;
/** In m/s, beyond what gravity explains. */
const FALL_ROOM = 1;

const swept = new Box3();
const nearby = new Box3();
const widened = new Box3();
const stretch = new Vector3();

/** How far past both ends of a move a racer got, if it turned back on this axis. Negative on the low side. */
function overshoot(before: number, after: number, seconds: number): number {
  if (before * after >= 0) return 0;
  const meters = (seconds * Math.abs(before * after)) / (Math.abs(before) + Math.abs(after));
  return Math.sign(before) * Math.min(DEEPEST_BOUNCE_METERS, meters);
}

/** A bounce between two states lies off the straight line between them. Its depth needs a fall that really took place. */
function includeBounce(move: Move, fallSpeed: number, riseSpeed: number, box: Box3): void {
  const { seconds } = move;
  const a = move.previous.velocity;
  const b = move.next.velocity;
  const x = overshoot(a.x, b.x, seconds);
  const z = overshoot(a.z, b.z, seconds);
  (x < 0 ? box.min : box.max).x += x;
  (z < 0 ? box.min : box.max).z += z;
  const y = overshoot(Math.max(a.y, -fallSpeed), Math.min(b.y, riseSpeed), seconds);
  (y < 0 ? box.min : box.max).y += y;
}

/** A push-off, or a claim to be grounded, needs a surface within the racer's reach. */
export class SupportFinder {
  readonly #witness = createWitness();
  /** Where the racer last stood on a loose solid, which may carry it on from there. */
  readonly #lastLoose = new Box3();
  #looseMeters = 0;
  /** The fastest that the racer can be falling, going by its last move. */
  #fallSpeed = 0;

  constructor(
    private readonly solids: Solids | null,
    private readonly body: Body,
    private readonly tickSeconds: number,
    private readonly gravity: number,
    private readonly surplus: Surplus,
  ) {}

  /** Also grants the speed of whatever moving thing the racer met. */
  find(move: Move, hasPushedOff: boolean): Support {
    const { solids } = this;
    const { previous, next } = move;
    if (!solids) {
      if (next.mover) this.surplus.grant(UNKNOWN_CARRY, next.sim);
      return next.grounded ? 'surface' : 'none';
    }
    const lean = leanOf(previous.rotation, next.rotation);
    this.#reachAround(previous.position, next.position, lean, swept);
    includeBounce(move, this.#fallSpeed, this.surplus.maxRiseSpeed, swept);
    this.#fallSpeed = Math.max(0, this.gravity * move.seconds - move.riseMeters / move.seconds) + FALL_ROOM;
    const isTouching = next.grounded || hasPushedOff;
    const spread = MOVER_TICKS * this.tickSeconds;
    let support: Support = 'none';
    for (const mover of solids.movers) {
      const isClose = mover.mayMeet(swept, previous.sim - spread, next.sim + spread);
      if (isClose && this.#meets(mover, move, lean)) support = 'mover';
    }
    if (support !== 'none' || !isTouching) return support;
    if (solids.carriers.touches(swept)) {
      this.surplus.grant(UNKNOWN_CARRY, next.sim);
      return 'stray';
    }
    if (solids.still.touches(swept, this.#witness)) return 'surface';
    if (!next.grounded) return 'none';

    if (this.#ridesLoose(solids, move)) {
      this.surplus.grant(UNKNOWN_CARRY, next.sim);
      return 'stray';
    }
    if (move.riseMeters <= 0 && solids.mayHoldFallen(swept)) return 'stray';
    widened.copy(swept).min.y -= solids.crateMeters;
    return solids.crateMeters > 0 && solids.still.touches(widened) ? 'stray' : 'none';
  }

  /** Whether the move that `find` last saw went down a steep face. Bobbing over a level floor is no slide. */
  isSliding({ riseMeters, horizontalMeters }: Move, support: Support): boolean {
    if (-riseMeters <= SLIDING_GRADE * horizontalMeters) return false;
    return !this.solids || support === 'mover' || this.solids.still.hasSteepSlope(swept);
  }

  /** Whether both ends of a move claim the same mover, and are where it could be. */
  isRide({ previous, next }: Move): boolean {
    if (!next.mover || next.mover.index !== previous.mover?.index) return false;
    if (!this.solids) return true;
    const mover = this.solids.movers[next.mover.index];
    const spread = MOVER_TICKS * this.tickSeconds;
    return [previous, next].every(({ position, rotation, sim }) => {
      this.#reachAround(position, position, leanOf(rotation, rotation), nearby);
      return mover?.mayMeet(nearby, sim - spread, sim + spread);
    });
  }

  #ridesLoose(solids: Solids, { horizontalMeters, riseMeters }: Move): boolean {
    if (solids.mayHoldLoose(swept)) this.#looseMeters = 0;
    else if (this.#looseMeters < LONGEST_LOOSE_RIDE_METERS && this.#lastLoose.intersectsBox(swept)) {
      this.#looseMeters += horizontalMeters + Math.max(0, riseMeters);
    } else return false;
    this.#lastLoose.copy(swept);
    return true;
  }

  #reachAround(from: Vector, to: Vector, { upright, tilt }: Lean, box: Box3): void {
    const { radius, below, above } = this.body;
    const sideways = radius + Math.max(below, above) * tilt + REACH_METERS;
    const leaning = radius * tilt + REACH_METERS;
    // Only past its side does a racer's head reach down, or its feet up.
    const overturned = Math.max(0, -upright);
    box.min
      .copy(from)
      .min(to)
      .sub(stretch.set(sideways, Math.max(below, above * overturned) + leaning, sideways));
    box.max
      .copy(from)
      .max(to)
      .add(stretch.set(sideways, Math.max(above, below * overturned) + leaning, sideways));
  }

  #meets(mover: MovingSolid, { previous, next, seconds }: Move, lean: Lean): boolean {
    if ((mover.isLoose || mover.hasRunOut(next.sim)) && next.mover?.index === mover.index) {
      this.surplus.grant(UNKNOWN_CARRY, next.sim);
      return true;
    }
    const spread = MOVER_TICKS * this.tickSeconds;
    const samples = Math.min(MOST_MOVER_SAMPLES, Math.ceil(seconds / MOVER_SAMPLE_SECONDS));
    for (let sample = samples; sample >= 0; sample--) {
      const point = lerp(previous.position, next.position, sample / samples);
      const sim = previous.sim + (seconds * sample) / samples;
      const velocity = mover.velocityAt(point, sim - spread, 2 * spread);
      this.#reachAround(point, point, lean, nearby);
      nearby.expandByVector(
        stretch.set(Math.abs(velocity.x), Math.abs(velocity.y), Math.abs(velocity.z)).multiplyScalar(spread),
      );
      if (!mover.touches(nearby, sim)) continue;
      this.#carry(velocity, next.mover?.index === mover.index, next.sim);
      if (sample > 0) this.#carry(mover.velocityAt(previous.position, previous.sim - spread, spread), true, next.sim);
      return true;
    }
    return false;
  }

  /** A ride adds the mover's velocity. A hit can send the racer any way. */
  #carry(velocity: Vector3, isRide: boolean, sim: number): void {
    velocity.multiplyScalar(MOVER_SPEED_ROOM);
    const hit = BOUNCE * velocity.length();
    const ride = { horizontal: horizontalLength(velocity), rise: velocity.y, fall: -velocity.y };
    this.surplus.grant(isRide ? ride : { horizontal: hit, rise: hit, fall: hit }, sim);
  }
}
