import type { Course } from '../../../course/course.js';
import { type Solids, solidsOf } from '../../../course/solids.js';
import type { Tuning } from '../../../course/tuning.js';
import { lerp, scale, subtract, type Vector } from '../../../course/vector.js';
import { zonesAt } from '../../../course/zone-effects.js';
import { raise, SKIN_METERS } from '../../bodies/terrain.js';
import type { Style } from './style.js';

const STEP_UP_METERS = 0.4;
/** How far above its foot the cheat looks for the floor ahead. */
const LOOK_UP_METERS = 1.5;
const FLOOR_NORMAL = 0.3;

/** Where the cheat really is, whatever it claims. */
export interface Pose {
  sim: number;
  position: Vector;
  velocity: Vector;
  isAirborne: boolean;
  /** How long it has run with no floor under it. */
  overhangSeconds: number;
  /** It has come to the point that it was making for. */
  hasArrived: boolean;
}

/** One way to take the next step at a given speed across the ground, or null if that cannot be done. */
export type Stride = (speed: number) => Pose | null;

/** Proposes steps. Only the referee says which of them may be taken. */
export class Gait {
  private readonly solids: Solids | null;
  private readonly tickSeconds: number;
  /** From the floor to the racer's origin. */
  private readonly standMeters: number;

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning,
    private readonly style: Style,
  ) {
    this.solids = solidsOf(course);
    this.tickSeconds = 1 / course.tickRate;
    this.standMeters = (course.body?.below ?? 0) + SKIN_METERS + style.hoverMeters;
  }

  /** The boldest first. */
  stridesFrom(from: Pose, target: Vector): Stride[] {
    const { style, tuning } = this;
    if (style.gait === 'float' || !this.solids || tuning.gravity === 0)
      return [(speed) => this.float(from, target, speed)];
    const jumps = [...new Set([style.riseShare, 1])].map(
      (share): Stride =>
        (speed) =>
          this.fly(from, target, speed, share * tuning.maxRiseSpeed, 0, this.tickSeconds),
    );
    if (!from.isAirborne) {
      const run: Stride = (speed) => this.run(from, target, speed);
      return style.gait === 'hop' ? [...jumps, run] : [run, ...jumps];
    }
    const falls = [...new Set([style.gravityShare, 1])].map(
      (share): Stride =>
        (speed) =>
          this.fly(from, target, speed, from.velocity.y, share * this.gravityAt(from.position)),
    );
    return style.jumpsInAir && from.velocity.y < -tuning.maxRiseSpeed / 2 ? [...jumps, ...falls] : falls;
  }

  /** The pose of one who appears at `position`. */
  placed(position: Vector, velocity: Vector, sim: number): Pose {
    const floor = this.floorBetween(
      raise(position, STEP_UP_METERS),
      raise(position, -this.standMeters - STEP_UP_METERS),
      sim,
    );
    return { sim, position, velocity, isAirborne: floor === null, overhangSeconds: 0, hasArrived: false };
  }

  /** A level step, cut short to the physics step in which it reaches `target`. */
  private advance(from: Pose, target: Vector, speed: number, longestSeconds: number = this.style.strideSeconds): Pose {
    const { x, y, z } = from.position;
    const meters = Math.hypot(target.x - x, target.z - z);
    const ticksLeft = meters === 0 ? 0 : Math.ceil(meters / speed / this.tickSeconds);
    const ticks = Math.max(1, Math.min(ticksLeft, Math.floor(longestSeconds / this.tickSeconds + 1e-6)));
    const seconds = ticks * this.tickSeconds;
    const share = meters === 0 ? 0 : speed / meters;
    const velocity = { x: (target.x - x) * share, y: 0, z: (target.z - z) * share };
    const position = { x: x + velocity.x * seconds, y, z: z + velocity.z * seconds };
    return {
      sim: from.sim + seconds,
      position,
      velocity,
      isAirborne: false,
      overhangSeconds: 0,
      hasArrived: ticks >= ticksLeft,
    };
  }

  private run(from: Pose, target: Vector, speed: number): Pose | null {
    const next = this.advance(from, target, speed);
    const seconds = next.sim - from.sim;
    const reach = Math.max(STEP_UP_METERS, speed * seconds);
    const foot = raise(next.position, -this.standMeters);
    const top = raise(foot, Math.max(reach, LOOK_UP_METERS) + this.style.hoverMeters);
    const floor = this.floorBetween(top, raise(foot, -reach), next.sim);
    if (floor === null) {
      next.overhangSeconds = from.overhangSeconds + seconds;
      return next.overhangSeconds <= this.style.overhangSeconds + 1e-6 ? next : null;
    }
    if (floor.y - foot.y > reach + this.style.hoverMeters) return null;
    const rise = Math.min(reach, floor.y - foot.y);
    next.position.y += rise;
    next.velocity.y = rise / seconds;
    return next;
  }

  private fly(
    from: Pose,
    target: Vector,
    speed: number,
    riseSpeed: number,
    gravity: number,
    longestSeconds?: number,
  ): Pose {
    const next = this.advance(from, target, speed, longestSeconds ?? Math.min(this.style.strideSeconds, 0.15));
    const seconds = next.sim - from.sim;
    next.velocity.y = Math.max(-this.tuning.maxFallSpeed, riseSpeed - gravity * seconds);
    next.position.y += ((riseSpeed + next.velocity.y) / 2) * seconds;
    const foot = raise(next.position, -this.standMeters);
    const top = {
      ...foot,
      y: Math.max(foot.y, from.position.y - this.standMeters) + STEP_UP_METERS + this.style.hoverMeters,
    };
    const floor = this.floorBetween(top, foot, next.sim);
    next.isAirborne = floor === null || next.velocity.y > 0;
    if (floor && !next.isAirborne) {
      next.position.y = floor.y + this.standMeters;
      next.velocity.y = (next.position.y - from.position.y) / seconds;
    }
    return next;
  }

  private float(from: Pose, target: Vector, speed: number): Pose | null {
    if (speed === 0) return null;
    const { position } = from;
    const goal = raise(target, this.style.hoverMeters);
    const way = subtract(goal, position);
    const { maxHorizontalSpeed, maxRiseSpeed, maxFallSpeed } = this.tuning;
    const verticalSpeed = ((way.y > 0 ? maxRiseSpeed : maxFallSpeed) * speed) / maxHorizontalSpeed || speed;
    const secondsLeft = Math.max(Math.hypot(way.x, way.z) / speed, Math.abs(way.y) / verticalSpeed, 1e-6);
    const ticksLeft = Math.ceil(secondsLeft / this.tickSeconds);
    const ticks = Math.max(1, Math.min(ticksLeft, Math.floor(this.style.strideSeconds / this.tickSeconds + 1e-6)));
    const seconds = ticks * this.tickSeconds;
    return {
      sim: from.sim + seconds,
      position: lerp(position, goal, seconds / secondsLeft),
      velocity: scale(way, 1 / secondsLeft),
      isAirborne: false,
      overhangSeconds: 0,
      hasArrived: ticks >= ticksLeft,
    };
  }

  /** A mover is a floor only where there is no other, since a path may go through one. */
  private floorBetween(top: Vector, bottom: Vector, sim: number): Vector | null {
    const hit = this.solids?.still.raycast(top, bottom) ?? this.solids?.raycast(top, bottom, sim);
    return hit && hit.normal.y > FLOOR_NORMAL ? hit.point : null;
  }

  private gravityAt(position: Vector): number {
    let { gravity } = this.tuning;
    for (const zone of zonesAt(this.course, position)) {
      if (zone.kind === 'gravity') gravity *= zone.gravityScale;
      else if (zone.kind === 'wind') gravity -= zone.acceleration.y;
    }
    return gravity;
  }
}
